"""Ready realms: choosing one with a tap, and reading back what a card would ask for (R22)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.decks.model.deck import Card, ReadyRealm
from companion.decks.story import languages, withdrawn
from companion.decks.story.state import NAME_FIELDS, Edit, RealmField, Scene, Story
from companion.decks.story.view_types import CardView, ReadyRealmView
from companion.game import Move

_TEXTS: tuple[RealmField, ...] = ("kingdom", "look", "society", "monarch", "portrait", "ailment")


def settle(story: Story) -> None:
    """Fill a new story's realm with what its deck has fixed."""
    story.sheet(None).update(story.deck.setting)


def on_offer(story: Story) -> dict[str, ReadyRealm]:
    """While a card of a first reign asks for the realm. A sequel's kingdom is already there."""
    scene = story.laid
    if story.phase != "opening" or story.pause or not scene or not _asked(scene.card):
        return {}
    if scene.card.opening == "sequel" or read_back(story, scene):
        return {}
    return {
        key: replace(realm, ailment="") if story.avoids_illness else realm
        for key, realm in story.ideas.realms.items()
        if not story.lines
        or not any(_crosses_a_line(story, text) for text in (realm.title, *_texts(realm).values()))
    }


def listed(story: Story) -> list[ReadyRealmView]:
    return [
        {"realm": key, "title": story.translated(_title(realm)), "fields": _as_read(story, realm)}
        for key, realm in on_offer(story).items()
    ]


def moves(story: Story, seat: str | None) -> Iterator[Move]:
    for key, realm in on_offer(story).items():
        label = languages.everywhere(story, _title(realm))
        choose = partial(_choose, story, seat, realm)
        yield Move("choose_realm", label, choose, about={"realm": key})


def chosen(story: Story) -> str | None:
    """The ready realm that the table has taken, while it could still take another."""
    for key, realm in on_offer(story).items():
        # Realms may share a name, or the deck fix it, so it is their descriptions that tell.
        texts = _as_read(story, realm)
        telling = [field for field in texts if field not in NAME_FIELDS] or list(texts)
        if 2 * sum(story.realm[field] == texts[field] for field in telling) > len(telling):
            return key
    return None


def _choose(story: Story, seat: str | None, realm: ReadyRealm) -> None:
    """It replaces another ready realm whole, but nothing that a player has written."""
    for field in _TEXTS:
        if field in story.deck.setting or (story.realm[field] and not _is_ready_made(story, field)):
            continue
        story.realm[field] = getattr(realm, field)
        story.edits = [edit for edit in story.edits if (edit.seat, edit.field) != (None, field)]
        story.edits.append(Edit(None, field, story.scenes_laid, seat, before=""))
        if field == "monarch" and realm.style and "style" not in story.deck.setting:
            story.realm["style"] = realm.style


def obey_the_lines(story: Story) -> None:
    """Erase what a ready realm has written that a line now leaves out."""
    for field in _TEXTS:
        crosses = field == "ailment" and story.avoids_illness
        if _is_ready_made(story, field) and (crosses or _crosses_a_line(story, story.realm[field])):
            story.realm[field] = ""
            story.erasures += 1


def read_back(story: Story, scene: Scene) -> list[RealmField]:
    """The fields that a card reads out, because they were all filled before it could ask."""
    asked = _asked(scene.card)
    if not asked or not set(scene.card.asks) <= {*asked, "style"}:
        return []
    written_here = {e.field for e in story.edits if e.seat is None and e.scene >= scene.number}
    answered = all(story.realm[field] and field not in written_here for field in asked)
    return asked if answered else []


def show_read_back(story: Story, scene: Scene, card: CardView) -> None:
    if fields := read_back(story, scene):
        card["asked"], card["text"] = card["text"], "\n\n".join(story.realm[f] for f in fields)
        card["rich"] = [
            [{"text": story.realm[field], "bold": field in NAME_FIELDS, "italic": False}]
            for field in fields
        ]


def without_answered(story: Story, card: Card) -> Card:
    """The card as the schedule should count it: what is filled takes no time to decide."""
    answered = [field for field in _asked(card) if story.realm[field]]
    return replace(card, asks=tuple(ask for ask in card.asks if ask not in answered))


def _asked(card: Card) -> list[RealmField]:
    return [field for field in _TEXTS if field in card.asks]


def _texts(realm: ReadyRealm) -> dict[RealmField, str]:
    return {field: text for field in _TEXTS if (text := getattr(realm, field))}


def _as_read(story: Story, realm: ReadyRealm) -> dict[RealmField, str]:
    return {field: story.translated(text) for field, text in _texts(realm).items()}


def _title(realm: ReadyRealm) -> str:
    return realm.title or realm.kingdom


def _is_ready_made(story: Story, field: RealmField) -> bool:
    text = story.realm[field]
    given = (_texts(realm).get(field) for realm in story.ideas.realms.values())
    ready_made = text in given or withdrawn.is_left_over(story, field, text)
    return ready_made and field not in story.deck.setting


def _crosses_a_line(story: Story, text: str) -> bool:
    return any(languages.mentions(story, text, topic) for topic in story.lines)
