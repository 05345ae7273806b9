"""Table talk: the moves by which people speak, and the moments at which bots do.

A remark goes to the log and the journal, but is no event of the game. It leaves alone the state,
the undo, the count of public events and the clock that paces the bots.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random

from companion.game import Move
from companion.i18n import Text, _
from companion.refusal import invalid
from companion.strategy.bots import table_talk
from companion.strategy.bots.table_talk import Remark
from companion.strategy.content import remarks
from companion.strategy.core.board import Figure
from companion.strategy.core.events import EVERYONE, Event, EventType
from companion.strategy.rules.turns import TURN
from companion.strategy.session.foretelling import prophecies
from companion.strategy.session.hearsay import REMARKS_A_ROUND, Prediction
from companion.strategy.session.journal import Line
from companion.strategy.session.session import Session


class Conversation:
    def __init__(self, session: Session, write: Callable[[Line], None]) -> None:
        """`write` takes each line for the journal."""
        self._session, self._write = session, write
        self._board, self._hearsay = session.state.board, session.hearsay

    def moves(self, place: int) -> Iterator[Move]:
        me = self._board.figures[place]
        if self._board.verdict:
            return
        if self._hearsay.remarks_left(me.place, self._board):
            yield from self._openings(me) if me.alive else self._cries(me)
        yield from self._answers(me) if me.alive else self._predictions(me)

    def follow(self, lines: Sequence[Line]) -> None:
        """After a move of the game. It waits for a new turn, which no undo can take back."""
        board, place = self._board, self._board.turn.who
        if board.verdict or not any(line.event.kind == TURN.key for line in lines):
            return
        self._tell_of_betrayals()
        if self._is_talker(place) and board.figures[place].alive:
            seen, claims = self._session.state.observe(place), self._hearsay.names_claimed()
            partners = self._hearsay.truces_of(place, board)
            self._say(place, table_talk.on_own_turn(seen, claims, partners, self._chance(place)))
        fallen = [f.place for f in board.figures if not f.alive and self._is_talker(f.place)]
        if fallen and place == board.henry.place:
            rng = self._chance(fallen[0])
            self._say(rng.choice(fallen), table_talk.from_the_grave(rng))

    # People

    def _openings(self, me: Figure) -> Iterator[Move]:
        """Each takes a value, since a move for every seat and name would treble the view."""
        if not me.face:
            yield Move("claim", _("Claim a name"), partial(self._claim, me), takes="identity")
        if any(self._suspects(me)):
            yield Move("accuse", _("Accuse someone"), partial(self._accuse, me), takes="accusation")
        if any(self._unsworn(me)):
            yield Move("offer_truce", _("Propose a truce"), partial(self._offer, me), takes="seat")

    def _answers(self, me: Figure) -> Iterator[Move]:
        for other, truce in self._hearsay.truces_of(me.place, self._board).items():
            reply = partial(self._reply, me, other)
            if truce.agreed:
                yield reply("break_truce", _("End the truce with {name}"), remarks.BREAK_TRUCE)
            elif truce.proposer == other:
                yield reply("accept_truce", _("Accept a truce with {name}"), remarks.ACCEPT_TRUCE)
                yield reply("refuse_truce", _("Refuse a truce with {name}"), remarks.REFUSE_TRUCE)

    def _reply(self, me: Figure, other: int, kind: str, label: Text, said: EventType) -> Move:
        return Move(
            kind,
            label.given(name=self._session.name(other)),
            partial(self._say, me.place, Remark(said, other)),
            about={"target": self._session.seat(other)},
        )

    def _cries(self, me: Figure) -> Iterator[Move]:
        """The fallen name nobody, so that what they have learnt stays with them."""
        for kind in remarks.CRIES:
            cry, item = remarks.LAMENTS[kind.key], kind.key.removeprefix(remarks.PREFIX)
            yield Move("cry", cry, partial(self._say, me.place, Remark(kind)), about={"item": item})

    def _predictions(self, me: Figure) -> Iterator[Move]:
        made = self._hearsay.predictions.get(me.place)
        for place, label in prophecies(self._session).items():
            if not made or made.target != place:
                predict = partial(self._predict, me, place)
                yield Move("predict", label, predict, about={"target": self._session.seat(place)})

    def _claim(self, me: Figure, name: object) -> None:
        self._say(me.place, Remark(remarks.CLAIM, name=self._name(name)))

    def _accuse(self, me: Figure, value: object) -> None:
        if not isinstance(value, dict):
            raise invalid(_("An accusation needs a “target” and an “identity”."))
        refusal = _("You can accuse only another living courtier whose identity is hidden.")
        target = self._place(value.get("target"), self._suspects(me), refusal)
        self._say(me.place, Remark(remarks.ACCUSE, target, self._name(value.get("identity"))))

    def _offer(self, me: Figure, seat: object) -> None:
        refusal = _("A truce needs another living player, with no truce or offer between you yet.")
        target = self._place(seat, self._unsworn(me), refusal)
        self._say(me.place, Remark(remarks.OFFER_TRUCE, target))

    def _predict(self, me: Figure, heir: int) -> None:
        self._hearsay.predictions[me.place] = Prediction(heir, self._board.round)

    def _name(self, value: object) -> str:
        for each in remarks.names(self._board):
            if each.key == value:
                return each.key
        raise invalid(_("Nobody in this game could have that identity."))

    def _place(self, seat: object, among: Iterable[Figure], refusal: Text) -> int:
        for figure in among:
            if self._session.seat(figure.place) == seat:
                return figure.place
        raise invalid(refusal)

    def _other_players(self, me: Figure) -> Iterator[Figure]:
        return (f for f in self._board.figures if f.alive and f.role != "guard" and f is not me)

    def _suspects(self, me: Figure) -> Iterator[Figure]:
        return (figure for figure in self._other_players(me) if not figure.face)

    def _unsworn(self, me: Figure) -> Iterator[Figure]:
        sworn = self._hearsay.truces_of(me.place, self._board)
        return (figure for figure in self._other_players(me) if figure.place not in sworn)

    # Speaking, and the bots' replies

    def _say(self, place: int, remark: Remark | None) -> None:
        if remark is None:
            return
        session, pieces = self._session, (remark.name,) if remark.name else ()
        event = Event(EVERYONE, remark.kind.key, self._board.round, place, remark.target, pieces, 0)
        self._hearsay.hear(event, self._board)
        session.log.append(Line(session.public_events, event))
        self._write(session.log[-1])
        self._let_bots_reply(self._board.figures[place], remark)

    def _let_bots_reply(self, speaker: Figure, remark: Remark) -> None:
        observe, claims = self._session.state.observe, self._hearsay.names_claimed()
        if (target := remark.target) is not None:
            seen, rng = observe(target), self._chance(target)
            if remark.kind is remarks.OFFER_TRUCE and self._session.played_by_bot(target):
                self._say(target, table_talk.on_truce_offered(seen, speaker, rng))
            elif remark.kind is remarks.ACCUSE and self._is_talker(target):
                self._say(target, table_talk.on_being_accused(seen, claims, rng))
        elif remark.kind is remarks.CLAIM:
            for rival in self._suspects(speaker):
                if claims.get(rival.place) == remark.name and self._is_talker(rival.place):
                    seen, rng = observe(rival.place), self._chance(rival.place)
                    self._say(
                        rival.place, table_talk.on_its_name_claimed(seen, speaker, claims, rng)
                    )

    def _tell_of_betrayals(self) -> None:
        for truce in self._hearsay.truces.copy():
            if truce.struck and (blows := truce.blows(self._board)) != truce.struck:
                pair = (truce.proposer, truce.other)
                traitor, victim = pair if blows[0] > truce.struck[0] else pair[::-1]
                self._say(traitor, Remark(remarks.BETRAYAL, victim))

    def _is_talker(self, place: int) -> bool:
        """A bot speaks once a round, never for someone who is away, and never over the guide."""
        return (
            self._board.figures[place].role != "guard"
            and self._session.person(place) is None
            and not self._board.options.guide
            and self._hearsay.remarks_left(place, self._board) == REMARKS_A_ROUND
        )

    def _chance(self, place: int) -> Random:
        """Apart from the bots' chance, so that they play the same whatever is said."""
        session = self._session
        moment = (session.public_events, len(self._hearsay.speakers), place)
        return Random(f"{session.bot_chance.seed}:talk:{moment}")
