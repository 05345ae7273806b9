"""Distance and reach (T3 to T6)."""

from functools import cache

from companion.i18n import Text, _
from companion.strategy.core.board import Board, Figure
from companion.strategy.core.catalogue import bonus
from companion.strategy.core.state import Observation


def seats_apart(board: Board, one: Figure, other: Figure) -> int:
    """The shorter way round, among the living."""
    ring = board.clockwise(one)
    steps = ring.index(other) + 1
    return min(steps, len(ring) - steps)


def neighbours(board: Board, figure: Figure) -> list[Figure]:
    others = board.clockwise(figure)[:-1]
    return others if len(others) <= 2 else [others[0], others[-1]]


def between(board: Board, start: Figure, other: Figure) -> int:
    shift = bonus(board, other, "further") - bonus(board, start, "closer")
    return max(1, seats_apart(board, start, other) + shift)


def distances_from(board: Board, start: Figure) -> dict[int, int]:
    ring, closer = board.clockwise(start), bonus(board, start, "closer")
    return {
        other.place: max(1, min(steps, len(ring) - steps) - closer + bonus(board, other, "further"))
        for steps, other in enumerate(ring[:-1], start=1)
    }


def distances(seen: Observation) -> dict[int, int]:
    """To each other living figure, by its place."""
    if not seen.distances:
        seen.distances = distances_from(seen.board, seen.me)
    return seen.distances


def distance(seen: Observation, target: Figure) -> int:
    return (seen.distances or distances(seen))[target.place]


def reach(board: Board, figure: Figure) -> int:
    return 1 + bonus(board, figure, "reach")


def beyond(seen: Observation, target: Figure, limit: int) -> Text | None:
    away = distance(seen, target)
    return _too_far(away, limit) if away > limit else None


def not_beside(seen: Observation, target: Figure) -> Text | None:
    far = seats_apart(seen.board, seen.me, target) > 1
    return _("This works only on someone next to you.") if far else None


@cache
def _too_far(away: int, limit: int) -> Text:
    return _("{away} seats away; this reaches {limit}.", away=away, limit=limit)
