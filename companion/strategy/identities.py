"""Who a player can be, and how each wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.i18n import Text, _
from companion.strategy.deeds import Deed
from companion.strategy.pieces import Piece, register

WIFE_NUMBERS = range(1, 7)
COVERS = (1.5, 2.5, 3.5, 4.5, 5.5)


@dataclass(eq=False)
class Identity(Piece):
    key: str
    name: Text
    emblem: str
    text: Text
    goal: Text
    triumph: Text
    """Why `who`, who is this `identity`, has won."""
    claim: int | None = None
    """When Henry dies, the lowest among the living is crowned. A wife's is her number."""
    serves: str | None = None
    """Whose victory is also this player's."""
    abilities: Sequence[Deed] = ()
    known_to_henry: bool = False

    kind = "identity"

    def __post_init__(self) -> None:
        self.is_wife = self.claim in WIFE_NUMBERS

    def enrol(self) -> None:
        super().enrol()
        IDENTITIES[self.key] = self


IDENTITIES: dict[str, Identity] = {}
identity = IDENTITIES.__getitem__


def _wife(number: int, key: str, name: Text, emblem: str, text: Text) -> Identity:
    goal = (
        _("You win if Henry dies while you live. Nobody comes before you.")
        if number == 1
        else _("You win if Henry dies while you are the earliest wife alive.")
    )
    triumph = _("{who} is {identity}, the earliest wife alive when Henry died.")
    return register(Identity(key, name, emblem, text, goal, triumph, number))


HENRY = register(
    Identity(
        "henry",
        _("Henry VIII"),
        "old-king",
        _("The King. Every blow against him is doubled."),
        _("You win when nobody is left who could take your crown."),
        _("Henry has outlived everyone who could take his crown."),
    )
)
WIVES = (
    _wife(1, "aragon", _("Catherine of Aragon"), "castle", _("The first wife.")),
    _wife(2, "boleyn", _("Anne Boleyn"), "pearl-necklace", _("The second wife.")),
    _wife(3, "seymour", _("Jane Seymour"), "dove", _("The third wife.")),
    _wife(4, "cleves", _("Anne of Cleves"), "galleon", _("The fourth wife.")),
    _wife(5, "howard", _("Catherine Howard"), "handheld-fan", _("The fifth wife.")),
    _wife(6, "parr", _("Catherine Parr"), "quill-ink", _("The sixth wife.")),
)
