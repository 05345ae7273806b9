"""Building each client's view: the board, and for a player what their observation adds."""

from functools import partial
from typing import cast

from companion.encoding import reusable
from companion.i18n import Text, _
from companion.strategy.content.catalogue import CATALOGUE
from companion.strategy.core.board import Board, Figure
from companion.strategy.core.events import EVERYONE
from companion.strategy.core.state import Observation, Prompt
from companion.strategy.rules import authority, distance
from companion.strategy.rules.deduction import known_identities
from companion.strategy.session.session import Session
from companion.strategy.views import narration, talk
from companion.strategy.views.cache import ViewCache
from companion.strategy.views.epilogue import epilogue
from companion.strategy.views.goal import goal
from companion.strategy.views.hand import own_fields
from companion.strategy.views.narration import piece
from companion.strategy.views.types import (
    FigureView,
    GuardView,
    HenryFields,
    PieceView,
    PlayerView,
    PromptView,
)


class ViewBuilder:
    """Builds the views of one moment. What several viewers see of it is built once."""

    def __init__(self, session: Session, earlier: ViewCache | None = None) -> None:
        self._session, figures = session, session.state.board.figures
        self.cache = ViewCache(session, earlier)
        self._log = [
            (event.audience, self.cache.part(narration.retold, event, event_id))
            for event, event_id in narration.with_ids(session.log)
        ]
        versions, as_seen = self.cache.versions, partial(_player_as_seen, session.state.board)
        self._players = {
            f.place: versions(f.place, _player(session, f), as_seen)
            for f in figures
            if f.role != "guard"
        }
        self._guards = {
            f.place: versions(f.place, _guard(session, f), _guard_as_seen)
            for f in figures
            if f.role == "guard"
        }
        self._struck = self.cache.steady("struck", _struck(session))
        self._public = self._public_view()

    def view(self, seen: Observation | None) -> HenryFields:
        shown = self._public.copy()
        if seen is None:
            return shown
        heard, known = (EVERYONE, seen.me.place), known_identities(seen)
        away = distance.distances(seen) if seen.me.health else {}
        if seen.prompt:
            prompt = shown["prompt"] = _prompt(self._session, seen.prompt, own=True)
            shown["headline"] = prompt["text"]
        return {
            **shown,
            "seats": [each[known.get(at), away.get(at)] for at, each in self._players.items()],
            "guards": [each[away.get(at),] for at, each in self._guards.items()],
            "log": [event for audience, event in self._log if audience in heard],
            **own_fields(self._session, seen, self.cache, self._struck),
        }

    def _public_view(self) -> HenryFields:
        session, state = self._session, self._session.state
        board, result, prompt = state.board, None, None
        if state.prompt:
            prompt = reusable(_prompt(session, state.prompt.as_others_see_it(), own=False))
            headline = prompt["text"]
        else:
            assert board.verdict
            result = narration.result(session, board.verdict)
            headline = result["title"]
        return {
            "headline": headline,
            "waiting": [prompt["seat"]] if prompt else [],
            "result": result,
            "prompt": prompt,
            "goal": goal(board.options) if board.round == 1 else [],
            "guided": board.options.guide,
            "replay": board.options.replay,
            "round": board.round,
            "turn": session.seat(board.turn.who),
            "ring": [occupant.seat for occupant in session.occupants],
            "seats": [
                each[board.figures[at].face or None, None] for at, each in self._players.items()
            ],
            "guards": [each[None,] for each in self._guards.values()],
            "piles": {
                "deck": board.deck_size,
                "discards": len(board.spent),
                "top": piece(board, board.spent[-1]) if board.spent else None,
            },
            "banquet": [
                {"piece": piece(board, dish.card), "taker": session.seat(dish.taker)}
                for dish in board.banquet
            ],
            "log": [event for audience, event in self._log if audience == EVERYONE],
            "talk": self.cache.steady("talk", talk.talk(session)),
            "predictions": talk.predictions(session),
            "epilogue": (closing := epilogue(session)) and reusable(closing),
        }


def _player_as_seen(
    board: Board, player: PlayerView, identity: str | None, away: int | None
) -> PlayerView:
    return {**player, "identity": piece(board, identity) if identity else None, "distance": away}


def _guard_as_seen(guard: GuardView, away: int | None) -> GuardView:
    return {**guard, "distance": away}


def _struck(session: Session) -> dict[str, dict[str, int]]:
    return {
        session.seat(figure.place): {session.seat(place): n for place, n in figure.struck.items()}
        for figure in session.state.board.figures
        if figure.struck
    }


def _figure(session: Session, figure: Figure) -> FigureView:
    occupant = session.occupants[figure.place]
    return {
        "seat": occupant.seat,
        "name": occupant.name or session.name(figure.place),
        "role": figure.role,
        "alive": figure.alive,
        "health": figure.health,
        "most_health": figure.most_health,
        "doses": len(figure.doses),
        "distance": None,
    }


def _guard(session: Session, figure: Figure) -> GuardView:
    return {**_figure(session, figure), "protection": figure.protection}


def _player(session: Session, figure: Figure) -> PlayerView:
    board, person = session.state.board, session.person(figure.place)
    shown = cast("PlayerView", _figure(session, figure))
    shown |= {
        "away": bool(person and person.away),
        "host": bool(person and person.host),
        "bot": session.played_by_bot(figure.place),
        "cards": figure.hand_size,
        "talent": piece(board, figure.talent) if figure.talent else None,
        "front": [piece(board, key) for key in figure.front],
        "statuses": [_status(session, key, other) for key, other in figure.statuses.items()],
        "face_up": bool(figure.face),
        "identity": piece(board, figure.face) if figure.face else None,
    }
    if figure.role == "henry":
        shown["authority"], shown["revenue"] = board.authority, authority.next_revenue(board)
        shown["crest"] = CATALOGUE.pieces[figure.face].emblem
        shown["most_authority"] = board.numbers.most_authority
    return shown


def _status(session: Session, key: str, other: int | None) -> PieceView:
    status, name = CATALOGUE.pieces[key], session.name(other)
    title, text = status.name.given(other=name), status.text.given(other=name)
    shown: PieceView = {**piece(session.state.board, key), "name": title, "text": text}
    return reusable(shown)


def _prompt(session: Session, prompt: Prompt, *, own: bool) -> PromptView:
    board = session.state.board
    details = prompt.details(board)
    text = prompt.headline(own=own).given(
        who=_awaited(session, prompt.who),
        source=session.name(details.source),
        piece=CATALOGUE.pieces[details.piece].name if details.piece else "",
        damage=details.damage,
        n=details.n,
    )
    shown: PromptView = {"kind": prompt.screen, "seat": session.seat(prompt.who), "text": text}
    if details.piece:
        shown["source"], shown["damage"] = session.seat(details.source), details.damage
        shown["piece"] = piece(board, details.piece)
    if details.given is not None:
        shown["given"] = [{"piece": piece(board, a.piece), "item": a.item} for a in details.given]
    return shown


def _awaited(session: Session, place: int) -> Text | str:
    if place == session.state.board.henry.place and not session.played_by_bot(place):
        return _("King {name}", name=session.occupants[place].name)
    return session.name(place)
