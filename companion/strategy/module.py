"""The hooks by which an option changes the game. The core never asks which options are on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from companion.i18n import Text, _
from companion.options import Option, Options

if TYPE_CHECKING:
    from companion.strategy.deeds import Deed
    from companion.strategy.identities import Identity
    from companion.strategy.pieces import Piece
    from companion.strategy.state import Board, Court, Figure, Sight
    from companion.strategy.tuning import Terms, Tuning


class Conflict(NamedTuple):
    """Why a module cannot go with the option `other`."""

    other: str
    reason: Text


MODULES: dict[str, Module] = {}

# Where the lobby files each option.
GENTLER = _("Shorter and gentler")
VARIANTS = _("Variants")
EXTRA_SEATS = _("Extra seats")
MORE_CARDS = _("Powers and more cards")


class Module:
    option: Option
    """The module is in the game whenever this is not at its default."""
    rule: Text
    ruling: Text | None = None

    def __init__(self) -> None:
        MODULES[self.option.key] = self

    # Setting up

    def conflict(self, options: Options, wives: int) -> Conflict | None:
        return None

    def extra_seats(self, options: Options) -> int:
        return 0

    def offers(self, options: Options) -> Iterable[tuple[Text, Options]]:
        """Changes that would seat more people."""
        return ()

    def modifier(self, options: Options) -> str:
        """The name of its line under `modifiers` in the tuning."""
        return self.option.key

    def adjust(self, terms: Terms, tuning: Tuning) -> None: ...

    def accepts(self, wives: Sequence[Identity]) -> bool:
        """Whether these wives may be dealt together."""
        return True

    def candidates(self, options: Options, wives: Sequence[Identity]) -> Sequence[Identity]:
        """Who may be drawn for its `extra_seats`."""
        return ()

    def begin(self, court: Court, rng: Random) -> None: ...

    # Play

    def opener(self, court: Court) -> Figure | None:
        """Called as each round starts: who opens it, if not the usual one."""
        return None

    def turn_of_the_fallen(self, court: Court, fallen: Figure) -> None: ...

    def abilities(self, sight: Sight) -> Iterable[Deed]:
        return ()

    def bar(self, sight: Sight, deed: Deed) -> Text | None:
        return None

    def refusal(self, sight: Sight, deed: Deed, target: Figure) -> Text | None:
        return None

    def spares(self, court: Court, victim: Figure) -> bool:
        """Save a courtier from a fatal blow, before her Last Stand (X5)."""
        return False

    def rescues(self, court: Court, victim: Figure) -> bool:
        """The same, after it."""
        return False

    def shares_crown(self, identity: Identity, crowned: Identity) -> bool:
        return False

    # What a player is told

    def rules(self, options: Options) -> Text:
        return self.rule

    def pieces(self, board: Board) -> Iterable[Piece]:
        """What the rules page lists under it, apart from the cards in the deck."""
        return ()

    def allowance(self, sight: Sight) -> Text | None:
        return None

    def fallen_note(self, identity: Identity) -> Text | None:
        """What is left for a fallen player to do."""
        return None

    def role_note(self, identity: Identity) -> Text | None:
        return None

    def ending_note(self, crowned: Identity) -> Text | None:
        return None
