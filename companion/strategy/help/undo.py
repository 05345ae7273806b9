"""Which moves can be taken back: those that taught their maker nothing."""

from pydantic import TypeAdapter

from companion.i18n import _
from companion.strategy.news import EVERYONE, News
from companion.strategy.play import Play
from companion.strategy.sitting import Takeback
from companion.strategy.state import Court

UNDONE = News("undone", "note", _("{who} takes that move back."))

_COURT = TypeAdapter(Court)


class Mark:
    """A game as it was before a move. Most moves cannot be undone, so it is read back lazily."""

    def __init__(self, court: Court, mover: int) -> None:
        self._saved, self._mover = _COURT.dump_json(court), mover
        self._drawn = court.chance.uses, list(court.deck)
        self._figures = [(f.face, f.health, f.hand_size) for f in court.board.figures]

    def takeback(self, after: Court) -> Takeback | None:
        """`after` must still hold the move's events."""
        if after.events and self._is_harmless(after):
            return Takeback(self._mover, _COURT.validate_json(self._saved))
        return None

    def _is_harmless(self, after: Court) -> bool:
        prompt, board, mover = after.prompt, after.board, self._mover
        if (
            prompt is None
            or self._drawn != (after.chance.uses, after.deck)
            or any(event.audience != EVERYONE for event in after.events)
        ):
            return False
        # Another's turn has secret moves, which would show if they took the undo away. And
        # without a poker face, being asked shows what someone holds.
        if prompt.who != mover and (isinstance(prompt, Play) or not board.options["poker_face"]):
            return False
        for (face, health, held), now in zip(self._figures, board.figures, strict=True):
            tested = now.health < health or now.hand_size != held
            if face != now.face or (now.place != mover and held and tested):
                return False
        return True
