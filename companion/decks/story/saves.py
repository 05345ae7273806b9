"""The saved form of a story game, and the upgrades from its earlier versions.

Each card's notes and letters are saved apart from the snapshot, and only when they change.
Otherwise every move would write all that the table has ever typed. So are the cards and the ideas.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import orjson

from companion.decks.story import sparks
from companion.decks.story.state import Ideas, Letter, Note, Story
from companion.decks.story.stock import Stock
from companion.game import NO_PARTS
from companion.saves import SaveFormat


@dataclass(frozen=True)
class CardNotes:
    format: Literal[1]
    notes: tuple[Note, ...]
    letters: tuple[Letter, ...]


def _story_1_to_2(story: dict[str, Any]) -> None:
    story["deck"]["format"] = 2
    seated = [each["player"] for each in story["contenders"] if not each.get("gone")]
    if story.get("phase") in ("claims", "vote", "epilogue"):
        story["voters"] = [player["seat"] for player in seated]
    if pause := story.get("pause"):
        pause["present"] = [player["seat"] for player in seated if not player.get("away")]
        pause["answers"] = dict.fromkeys(pause.pop("keepers", ()), "")
    edits = {}
    for scene in story.get("scenes", ()):
        speaker = scene["holder"] if scene.get("finished") else story["turn"]
        scene["notes"] = [{"text": text, "speaker": speaker} for text in scene.get("notes", ())]
        if writing := scene.pop("last_writing", None):
            for field in writing["fields"]:
                edit = {"seat": writing["seat"], "field": field, "scene": scene["number"]}
                edits[writing["seat"], field] = edit | {"author": None, "before": ""}
    story["edits"] = list(edits.values())


_SAVED_APART = {"ideas": True, "scenes": {"__all__": {"notes", "letters"}}}
STORY = SaveFormat("story", Story, upgrades=[_story_1_to_2], exclude=_SAVED_APART)
CARD_NOTES = SaveFormat("notes", CardNotes, upgrades=[])
IDEAS = SaveFormat("ideas", Ideas, upgrades=[])
CARDS = SaveFormat("cards", Stock, upgrades=[])


class Parts:
    """What is on disk apart from a story's snapshot. A story of version 1 has nothing there."""

    def __init__(self, saved: Mapping[str, str] = NO_PARTS) -> None:
        self.notes = {key: CARD_NOTES.load(part) for key, part in saved.items() if key.isdigit()}
        self.ideas = IDEAS.load(saved[IDEAS.name]) if IDEAS.name in saved else None
        self.stock = CARDS.load(saved[CARDS.name]) if CARDS.name in saved else Stock()

    def update(self, story: Story) -> dict[str, str | None]:
        """Return those that must be written, with None for any to delete."""
        notes, before = _card_notes(story), self.notes
        changed = dict.fromkeys(before.keys() - notes.keys()) | {
            key: CARD_NOTES.dump(each) for key, each in notes.items() if each != before.get(key)
        }
        self.notes = notes
        if not self.stock.is_just(cards := story.cards):
            sparks.forget_removed_cards(story)
            self.stock = Stock(cards=tuple(cards))
            changed[CARDS.name] = CARDS.dump(self.stock)
        if story.ideas is not self.ideas:
            self.ideas = story.ideas
            changed[IDEAS.name] = IDEAS.dump(story.ideas)
        return changed


def load(snapshot: str, saved: Mapping[str, str]) -> tuple[Story, Parts]:
    parts = Parts(saved)
    story = STORY.load(snapshot, parts.stock)
    story.ideas = parts.ideas = parts.ideas or story.ideas
    for scene in story.scenes:
        if found := parts.notes.get(str(scene.number)):
            scene.notes, scene.letters = list(found.notes), list(found.letters)
    return story, parts


def earlier_games(snapshot: str) -> list[int]:
    """Read without loading the story, which is a worker's job. Damage shows when it does."""
    try:
        return [int(number) for number in orjson.loads(snapshot)["sequel"]["earlier"]]
    except (KeyError, TypeError, ValueError):
        return []


def _card_notes(story: Story) -> dict[str, CardNotes]:
    return {
        str(scene.number): CardNotes(1, tuple(scene.notes), tuple(scene.letters))
        for scene in story.scenes
        if scene.notes or scene.letters
    }
