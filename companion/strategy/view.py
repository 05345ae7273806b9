"""What each client is sent: the board, and for a player what their `Sight` adds."""

from companion.game import Shared, View
from companion.i18n import Text, _
from companion.strategy import narration, purse, ring
from companion.strategy.hand_view import hand_view
from companion.strategy.narration import piece
from companion.strategy.odds import known_identities
from companion.strategy.pieces import PIECES
from companion.strategy.sitting import Sitting
from companion.strategy.state import Figure, Sight
from companion.strategy.steps import Prompt


class Stage:
    """One moment of a game. What several viewers see of it is built once."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._public = _public(sitting)
        self._log = narration.Retelling(sitting, sitting.log)
        self._figures: dict[tuple[int, int | None, str], Shared] = {}

    def view(self, sight: Sight | None) -> View:
        sitting, figures = self._sitting, self._sitting.court.board.figures
        shown = self._public | {
            "seats": self.seats(sight),
            "guards": [self._seen(guard, sight) for guard in figures if guard.role == "guard"],
            "log": self._log.events(sight.me.place if sight else None),
        }
        if sight and sight.prompt:
            shown |= _asking(_prompt(sitting, sight.prompt, own=True))
        return shown | hand_view(sitting, sight) if sight else shown

    def seats(self, sight: Sight | None) -> list[View]:
        known = known_identities(sight) if sight else {}
        return [
            self._seen(figure, sight, known.get(figure.place, ""))
            for figure in self._sitting.court.board.figures
            if figure.role != "guard"
        ]

    def _seen(self, figure: Figure, sight: Sight | None, known: str = "") -> View:
        """A figure looks the same to all who are as far from it, and know as much of it."""
        measured = sight and sight.me.alive and figure.alive and figure is not sight.me
        distance = ring.distance(sight, figure) if sight and measured else None
        identity = figure.face or known
        if (key := (figure.place, distance, identity)) not in self._figures:
            shown = self._figures[key] = Shared(_figure(self._sitting, figure), distance=distance)
            if figure.role == "guard":
                shown["protection"] = figure.protection
            else:
                shown.update(_player(self._sitting, figure, identity))
        return self._figures[key]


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
    return {"headline": prompt["text"], "waiting": [prompt["seat"]], "prompt": prompt}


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


def _player(sitting: Sitting, figure: Figure, identity: str) -> View:
    board, person = sitting.court.board, sitting.person(figure.place)
    shown: View = {
        "away": bool(person and person.away),
        "host": bool(person and person.host),
        "bot": sitting.played_by_bot(figure.place),
        "cards": figure.hand_size,
        "talent": piece(board, figure.talent) if figure.talent else None,
        "front": [piece(board, key) for key in figure.front],
        "statuses": [_status(sitting, key, other) for key, other in figure.statuses.items()],
        "face_up": bool(figure.face),
        "identity": piece(board, identity) if identity else None,
    }
    if figure.role == "henry":
        shown["authority"], shown["revenue"] = board.authority, purse.next_revenue(board)
        shown["most_authority"] = board.terms.most_authority
    return shown


def _status(sitting: Sitting, key: str, other: int | None) -> View:
    status, name = PIECES[key], sitting.name(other)
    worded = {"name": status.name.given(other=name), "text": status.text.given(other=name)}
    return piece(sitting.court.board, key) | worded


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
