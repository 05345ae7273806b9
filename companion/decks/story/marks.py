"""How a scene left things: its mark, which is one tap, and its headline (R30)."""

from collections.abc import Iterator
from functools import partial
from typing import cast, get_args

from companion.decks.story import telling
from companion.decks.story.state import Mark, Scene, Story
from companion.decks.story.view_types import AftermathView
from companion.game import Move, Viewer
from companion.i18n import _
from companion.refusal import invalid, read_object, read_text

HEADLINE_LIMIT = 120


def moves(story: Story, viewer: Viewer) -> Iterator[Move]:
    if any(_may_mark(s, viewer) and s.finished and s.played for s in reversed(story.scenes)):
        yield Move("mark", _("Say how it left things"), partial(_mark, story, viewer), takes="mark")
    if story.last_played and (viewer.seat or viewer.host):
        write = partial(_write_headline, story, viewer.seat)
        yield Move("headline", _("Add a headline"), write, takes="headline")


def clear(scene: Scene) -> None:
    scene.mark, scene.marked_with, scene.mark_turned = None, None, False


def view(story: Story, scene: Scene) -> AftermathView:
    return {
        "scene": scene.number,
        "title": story.worded(scene.card.title),
        "holder": scene.holder,
        "cast": scene.cast,
        "mark": scene.mark,
        "parties": scene.parties if scene.mark else [],
        "text": telling.tie(story, scene.mark, scene.parties) if scene.mark else None,
        "headline": scene.headline,
    }


def latest(story: Story) -> AftermathView | None:
    """It stays on offer through the next card, so that nobody need hurry or wait."""
    scene = story.last_played if story.phase in ("play", "claims") else None
    return view(story, scene) if scene else None


def _may_mark(scene: Scene, viewer: Viewer) -> bool:
    return viewer.host or viewer.seat == scene.holder or viewer.seat in scene.cast


def _mark(story: Story, viewer: Viewer, value: object) -> None:
    given = read_object(value, ("scene", "mark", "with", "turned"))
    scene, mark, other = _scene(story, given.get("scene")), given.get("mark"), given.get("with")
    turned = given.get("turned", False)
    if not _may_mark(scene, viewer):
        raise invalid(_("Only the host, or someone who played that card, can mark it."))
    if mark is None:
        clear(scene)
        return
    if mark not in get_args(Mark):
        raise invalid(_("“mark” must be alliance, debt, betrayal, secret or null."))
    if not isinstance(turned, bool):
        raise invalid(_("“turned” must be true or false."))
    others = scene.cast or [each.seat for each in story.contenders if each.seat != scene.holder]
    if other is not None and other not in others:
        raise invalid(_("“with” must be another seat, and one of the cast if the card has one."))
    if other is None and not scene.cast and mark != "secret":
        raise invalid(_("Nobody else was in that scene, so choose whom it concerns."))
    scene.mark, scene.marked_with = cast("Mark", mark), other
    scene.mark_turned = turned and mark in telling.ONE_WAY


def _write_headline(story: Story, author: str | None, value: object) -> None:
    given = read_object(value, ("scene", "text"))
    scene = _scene(story, given.get("scene"))
    text = " ".join(read_text(given.get("text"), HEADLINE_LIMIT, required=False).split())
    if scene.headline and text != scene.headline:
        story.erasures += 1
    scene.headline, scene.headline_author = text, author if text else None


def _scene(story: Story, number: object) -> Scene:
    for scene in story.played_scenes:
        if type(number) is int and scene.number == number:
            return scene
    raise invalid(_("That is not a card that has been played to its end."))
