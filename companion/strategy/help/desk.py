"""Where the kinds of help join a game: their options, their moves and their part of the view."""

from collections.abc import Iterator
from functools import partial

from companion.game import Move, View
from companion.i18n import _
from companion.options import Switch
from companion.strategy.help import advice, guide, notebook
from companion.strategy.memo import Memo
from companion.strategy.sitting import Sitting
from companion.strategy.state import Sight

HELP = _("Help")
OPTIONS = (
    Switch("guide", _("Guide"), _("Phones teach each rule as it comes up."), False, group=HELP),
    Switch("hints", _("Hints"), _("Anyone can ask for a good move."), True, group=HELP),
    Switch("notebook", _("Notebook"), _("Phones work out who may be who."), True, group=HELP),
    Switch("undo", _("Undo"), _("A move that showed nothing can be undone."), True, group=HELP),
    Switch("replay", _("Replay"), _("Afterwards, see every secret."), True, group=HELP),
)


def view(sitting: Sitting, sight: Sight, memo: Memo) -> View:
    options, lesson = sight.board.options, _lesson(sitting, sight)
    in_play = not sight.board.verdict
    return {
        "notebook": notebook.notebook(sight, memo) if options["notebook"] and in_play else None,
        "hint": advice.hint(sitting, sight) if _shows_hint(sitting, sight) else None,
        "lesson": lesson and {"key": lesson.key, "title": lesson.title, "text": lesson.text},
    }


def moves(sitting: Sitting, sight: Sight) -> Iterator[Move]:
    if sight.prompt and sight.board.options["hints"] and not _shows_hint(sitting, sight):
        yield Move("hint", _("Give me a hint"), partial(setattr, sitting, "hinted", True))
    if lesson := _lesson(sitting, sight):
        learnt = sitting.chairs[sight.me.place].learnt
        read, about = partial(learnt.append, lesson.key), {"lesson": lesson.key}
        yield Move("understood", _("Got it"), read, advances=lesson.opening, about=about)


def readers(sitting: Sitting) -> list[int]:
    """The places of those whom the bots wait for."""
    places = [place for place in range(len(sitting.chairs)) if not sitting.played_by_bot(place)]
    lessons = {place: _lesson(sitting, sitting.court.sight(place)) for place in places}
    return [place for place, lesson in lessons.items() if lesson and lesson.opening]


def _lesson(sitting: Sitting, sight: Sight) -> guide.Lesson | None:
    if not sight.board.options["guide"] or sight.board.verdict:
        return None
    return guide.lesson(sight, sitting.chairs[sight.me.place].learnt)


def _shows_hint(sitting: Sitting, sight: Sight) -> bool:
    options = sight.board.options
    return bool(sight.prompt and options["hints"] and (sitting.hinted or options["guide"]))
