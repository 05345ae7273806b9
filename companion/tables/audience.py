"""A table's audience. Each member is saved in a row of their own, and only when they change."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from companion.i18n import _
from companion.refusal import Refusal, read_name
from companion.saves import SaveFormat
from companion.tables.tokens import digest, new_id

AUDIENCE_LIMIT = 200


@dataclass
class SentRumour:
    id: str
    text: str
    order: int
    """Its place in the queue for the host."""


@dataclass
class Voice:
    """All that a member has said in one game."""

    game: int = 0
    prediction: str | None = None
    favourite: str | None = None
    rumours_sent: int = 0
    rumours: list[SentRumour] = field(default_factory=list)
    """Those that wait for the host."""
    uses: dict[str, int] = field(default_factory=dict)
    """How often they have made each move, so that its id works only once."""


@dataclass(kw_only=True)
class Member:
    format: Literal[1] = 1
    id: str
    name: str
    token_digest: str
    arrival: int
    called_up: bool = False
    """They get a seat once the table is in its lobby, and has one free."""
    voice: Voice = field(default_factory=Voice)

    def voice_in(self, game: int) -> Voice:
        """A new game silences the last one's voices, without saving anyone again."""
        return self.voice if self.voice.game == game else Voice(game)


MEMBER = SaveFormat("member", Member, upgrades=[])


class Tally(NamedTuple):
    game: int
    predictions: Counter[str | None]
    favourites: Counter[str | None]
    queue: list[tuple[Member, SentRumour]]


class Audience:
    def __init__(self, saved: Iterable[str] = ()) -> None:
        self.load(saved)

    def load(self, saved: Iterable[str]) -> None:
        members = sorted(map(MEMBER.load, saved), key=lambda member: member.arrival)
        self._by_token = {member.token_digest: member for member in members}
        self.unsaved: dict[str, Member | None] = {}
        """By id. None is someone who has gone."""
        self._tally: Tally | None = None

    def __len__(self) -> int:
        return len(self._by_token)

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._by_token.values()))

    def holder(self, token_digest: str | None) -> Member | None:
        return self._by_token.get(token_digest or "")

    def join(self, given_name: object, token: str) -> None:
        """Names may repeat, as a refusal would give one away."""
        name = read_name(given_name)
        if len(self) >= AUDIENCE_LIMIT:
            message = _("This table’s audience is full: it holds {limit}.", limit=AUDIENCE_LIMIT)
            raise Refusal("table_full", message)
        arrival = max((member.arrival + 1 for member in self), default=0)
        member = Member(id=new_id(), name=name, token_digest=digest(token), arrival=arrival)
        self._by_token[member.token_digest] = member
        self.mark_changed(member)

    def mark_changed(self, member: Member) -> None:
        self.unsaved[member.id], self._tally = member, None

    def remove(self, member: Member) -> None:
        del self._by_token[member.token_digest]
        self.unsaved[member.id], self._tally = None, None

    def unsaved_rows(self) -> dict[str, str | None]:
        return {key: MEMBER.dump(each) if each else None for key, each in self.unsaved.items()}

    def tally(self, game: int) -> Tally:
        if self._tally is None or self._tally.game != game:
            heard = [member for member in self if member.voice.game == game]
            queue = [(member, rumour) for member in heard for rumour in member.voice.rumours]
            self._tally = Tally(
                game,
                Counter(member.voice.prediction for member in heard),
                Counter(member.voice.favourite for member in heard),
                sorted(queue, key=lambda waiting: waiting[1].order),
            )
        return self._tally
