"""A table's saved record: people, tokens and options."""

from dataclasses import dataclass, field
from typing import Literal

from companion.game import Player, Viewer
from companion.i18n import SOURCE_LANGUAGE
from companion.options import Options
from companion.tables.move_ids import MoveIds

PETITION_SECONDS = 180


@dataclass
class Seat:
    id: str
    name: str
    token_digest: str
    arms: int
    """Which of the ten coats of arms it bears."""
    away: bool = False
    wish: str = "play"
    arrival: int = 0
    """How many had joined the table before."""
    newcomer: bool = True
    """No game has begun since they joined."""
    phoneless: bool = False
    screen: str | None = None
    """The digest of the token with which their device shows the public view, if it has one."""
    screenless: bool = False
    """They have no phone, and the screen that they shared has gone."""
    excused: bool = False
    """They are away only for want of a screen."""

    @property
    def device(self) -> str:
        """The same for all who share one."""
        return self.screen or self.token_digest

    def came_before(self, other: "Seat") -> bool:
        """Those who began a game together are equals."""
        return other.newcomer and self.arrival < other.arrival


@dataclass
class Petition:
    """A request for a seat back, or for the host's role."""

    wants: Literal["seat", "host"]
    seat: str
    pin: str
    expires_at: float
    token_digest: str | None = None
    granted_at: float | None = None
    agreed: list[str] = field(default_factory=list)
    approved: bool = False
    """A host, or the hub's owner, has agreed."""
    held: bool = False
    """It would have been granted, but for the seat's holder being there."""
    arrivals: int = 0
    """How many had joined the table when it was made."""
    made_by: str | None = None
    """The digest of the token that the request carried."""
    phoneless: bool = False
    screen: str | None = None
    """What the seat's `screen` will be, unless the asking device has another by then."""


@dataclass
class Facilitator:
    token_digest: str
    sponsor: str | None
    """The host who handed out this console, unless the table's screen or the hub's owner did."""
    opened: bool = False

    @property
    def viewer(self) -> Viewer:
        return Viewer(host=True, screen=self.token_digest, facilitator=True)


@dataclass
class RoomPlace:
    """Which of a room's tables this is."""

    code: str
    number: int
    moved: dict[str, str] = field(default_factory=dict)
    """The table that each token was moved to, by its digest, so that its phone can follow."""


@dataclass
class Message:
    """From a facilitator, to one seat or else to the TV."""

    seat: str | None
    text: str
    number: int = 0
    """How many it has replaced, so that a late tap cannot put it away unread."""


@dataclass
class TableRecord:
    code: str
    mode: str
    options: Options
    format: Literal[2] = 2
    language: str = SOURCE_LANGUAGE
    other_options: dict[str, Options] = field(default_factory=dict)
    """By mode: those that the table had when it switched to another game."""
    seats: list[Seat] = field(default_factory=list)
    arrivals: int = 0
    host_seat: str | None = None
    caretaker: bool = False
    """Nobody chose the host, who so has little power over those who came before."""
    screen_digests: list[str] = field(default_factory=list)
    by_owner: bool = False
    """The hub's owner made this table, or has opened it."""
    locked: bool = False
    petitions: list[Petition] = field(default_factory=list)
    calling: bool = False
    x_card_withheld: bool = False
    """From watchers and the audience."""
    games: int = 0
    familiar: list[str] = field(default_factory=list)
    """The modes that this table has played or been taught."""
    in_lobby: bool = True
    clock: float = 0
    break_at: float | None = None
    """During a break, where the game's clock stands."""
    break_seconds: float = 0
    """How far earlier breaks have put the game's clock behind the table's."""
    facilitators: list[Facilitator] = field(default_factory=list)
    room: RoomPlace | None = None
    messages: list[Message] = field(default_factory=list)
    table_move_ids: MoveIds = field(default_factory=MoveIds)
    game_move_ids: MoveIds = field(default_factory=MoveIds)

    @property
    def on_break(self) -> bool:
        return self.break_at is not None

    @property
    def game_clock(self) -> float:
        return self.clock - self.break_seconds if self.break_at is None else self.break_at

    def become_familiar(self) -> None:
        if self.mode not in self.familiar:
            self.familiar.append(self.mode)

    def facilitator(self, token_digest: str | None) -> Facilitator | None:
        return next((f for f in self.facilitators if f.token_digest == token_digest), None)

    def seat(self, seat_id: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def players(self) -> list[Player]:
        return [Player(s.id, s.name, s.away, s.id == self.host_seat, s.wish) for s in self.seats]

    def viewers(self) -> list[Viewer]:
        seated = [Viewer(seat.id, seat.id == self.host_seat) for seat in self.seats]
        screens = map(self._screen_viewer, self._screens())
        consoles = (facilitator.viewer for facilitator in self.facilitators)
        return [Viewer(), Viewer(host=True), *screens, *consoles, *seated]

    def viewer(self, token_digest: str | None) -> Viewer | None:
        """Who holds this token: a watcher if there is none, and nobody if it is wrong."""
        if token_digest is None:
            return Viewer()
        if seat := self.holder(token_digest):
            return Viewer(seat.id, seat.id == self.host_seat)
        if facilitator := self.facilitator(token_digest):
            return facilitator.viewer
        if token_digest in self._screens():
            return self._screen_viewer(token_digest)
        return Viewer(host=True) if token_digest in self.screen_digests else None

    def holder(self, token_digest: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.token_digest == token_digest), None)

    def device(self, token_digest: str | None) -> str | None:
        seat = self.holder(token_digest)
        return seat.device if seat else token_digest

    def device_of(self, viewer: Viewer) -> str | None:
        seat = self.seat(viewer.seat)
        return seat.device if seat else viewer.screen

    def seats_on(self, device: str | None) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def is_table_screen(self, viewer: Viewer) -> bool:
        """Whether it has the host's powers in its own right, and not through a player."""
        if facilitator := self.facilitator(viewer.screen):
            return facilitator.sponsor is None
        return viewer.host and not viewer.seat and viewer.screen in (None, *self.screen_digests)

    def petition(self, token_digest: str | None) -> Petition | None:
        pending = (p for p in self.petitions if p.token_digest and p.token_digest == token_digest)
        return next(pending, None)

    def _screens(self) -> list[str]:
        """Those that have players, or have asked for one. The rest all see the same."""
        shared = [seat.screen for seat in self.seats if seat.screen]
        asking = [p.made_by for p in self.petitions if p.made_by in self.screen_digests]
        return list(dict.fromkeys(filter(None, [*shared, *asking])))

    def _screen_viewer(self, screen: str) -> Viewer:
        hosts = any(seat.id == self.host_seat for seat in self.seats_on(screen))
        return Viewer(None, hosts or screen in self.screen_digests, screen)
