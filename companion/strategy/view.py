"""What each client is sent: the board, and for a player what their `Sight` adds."""

from companion.encoding import Shared
from companion.game import View
from companion.i18n import Text, _
from companion.strategy import narration, purse, ring
from companion.strategy.hand_view import hand_view
from companion.strategy.memo import Memo
from companion.strategy.narration import piece
from companion.strategy.news import EVERYONE
from companion.strategy.odds import known_identities
from companion.strategy.pieces import PIECES
from companion.strategy.sitting import Sitting
from companion.strategy.state import Figure, Sight
from companion.strategy.steps import Prompt


class Stage:
    """One moment of a game. What several viewers see of it is built once."""

    def __init__(self, sitting: Sitting, earlier: Memo | None = None) -> None:
        self._sitting, figures = sitting, sitting.court.board.figures
        self.memo = Memo(sitting, earlier)
        self._public = _public(sitting)
        self._log = [
            (event.audience, self.memo.part(narration.retold, event, event_id))
            for event, event_id in narration.with_ids(sitting.log)
        ]
        self._players = [(f, _player(sitting, f)) for f in figures if f.role != "guard"]
        self._guards = [(f, _guard(sitting, f)) for f in figures if f.role == "guard"]

    def view(self, sight: Sight | None) -> View:
        sitting, heard = self._sitting, (EVERYONE, sight and sight.me.place)
        shown = self._public | {
            "seats": self.seats(sight),
            "guards": [shown | {"distance": _distance(sight, f)} for f, shown in self._guards],
            "log": [event for audience, event in self._log if audience in heard],
        }
        if sight and sight.prompt:
            shown |= _asking(_prompt(sitting, sight.prompt, own=True))
        return shown | hand_view(sitting, sight, self.memo) if sight else shown

    def seats(self, sight: Sight | None) -> list[View]:
        board, known = self._sitting.court.board, known_identities(sight) if sight else {}
        seats = []
        for figure, shown in self._players:
            identity = figure.face or known.get(figure.place)
            seen = piece(board, identity) if identity else None
            seats.append({**shown, "identity": seen, "distance": _distance(sight, figure)})
        return seats


def _distance(sight: Sight | None, figure: Figure) -> int | None:
    if sight and sight.me.health and figure.health and figure is not sight.me:
        return ring.distance(sight, figure)
    return None


def _public(sitting: Sitting) -> View:
    board, prompt = sitting.court.board, sitting.court.prompt
    result = narration.result(sitting, board.verdict) if board.verdict else None
    shown: View = {
        "headline": result and result["title"],
        "waiting": [],
        "result": result,
        "prompt": None,
        "guided": board.options["guide"],
        "replay": board.options["replay"],
        "round": board.round,
        "turn": sitting.seat(board.turn.who),
        "ring": [chair.seat for chair in sitting.chairs],
        "piles": {
            "deck": board.deck_size,
            "discards": len(board.discards),
            "top": piece(board, board.discards[-1]) if board.discards else None,
        },
        "banquet": [
            {"piece": piece(board, dish.card), "taker": sitting.seat(dish.taker)}
            for dish in board.banquet
        ],
    }
    if prompt:
        shown |= _asking(_prompt(sitting, prompt.as_others_see_it(), own=False))
    return shown


def _asking(prompt: View) -> View:
    return {"headline": prompt["text"], "waiting": [prompt["seat"]], "prompt": Shared(prompt)}


def _figure(sitting: Sitting, figure: Figure) -> View:
    chair = sitting.chairs[figure.place]
    return {
        "seat": chair.seat,
        "name": chair.name or sitting.name(figure.place),
        "role": figure.role,
        "alive": figure.alive,
        "health": figure.health,
        "most_health": figure.most_health,
        "doses": len(figure.doses),
    }


def _guard(sitting: Sitting, figure: Figure) -> View:
    return _figure(sitting, figure) | {"protection": figure.protection}


def _player(sitting: Sitting, figure: Figure) -> View:
    board, person = sitting.court.board, sitting.person(figure.place)
    shown = _figure(sitting, figure) | {
        "away": bool(person and person.away),
        "host": bool(person and person.host),
        "bot": sitting.played_by_bot(figure.place),
        "cards": figure.hand_size,
        "talent": piece(board, figure.talent) if figure.talent else None,
        "front": [piece(board, key) for key in figure.front],
        "statuses": [_status(sitting, key, other) for key, other in figure.statuses.items()],
        "face_up": bool(figure.face),
    }
    if figure.role == "henry":
        shown["authority"], shown["revenue"] = board.authority, purse.next_revenue(board)
        shown["most_authority"] = board.terms.most_authority
    return shown


def _status(sitting: Sitting, key: str, other: int | None) -> View:
    status, name = PIECES[key], sitting.name(other)
    worded = {"name": status.name.given(other=name), "text": status.text.given(other=name)}
    return Shared(piece(sitting.court.board, key) | worded)


def _prompt(sitting: Sitting, prompt: Prompt, *, own: bool) -> View:
    board = sitting.court.board
    details = prompt.details(board)
    text = prompt.headline(own=own).given(
        who=_awaited(sitting, prompt.who),
        source=sitting.name(details.source),
        piece=PIECES[details.piece].name if details.piece else "",
        damage=details.damage,
        n=details.n,
    )
    shown: View = {"kind": prompt.screen, "seat": sitting.seat(prompt.who), "text": text}
    if details.piece:
        shown["source"], shown["damage"] = sitting.seat(details.source), details.damage
        shown["piece"] = piece(board, details.piece)
    if details.given is not None:
        shown["given"] = [{"piece": piece(board, a.piece), "item": a.item} for a in details.given]
    return shown


def _awaited(sitting: Sitting, place: int) -> Text | str:
    if place == sitting.court.board.henry.place and not sitting.played_by_bot(place):
        return _("King {name}", name=sitting.chairs[place].name)
    return sitting.name(place)
