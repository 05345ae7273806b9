"""What three languages at a table cost, beside one: `python -m benchmarks.speed.languages`.

Two real tables on one database play the same game, move for move in turns. At one, the six phones
share the table's language. At the other, two each have English, French and Spanish.
"""

import json
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.games import table as markdown
from companion.app import modes
from companion.tables import joining
from companion.tables.client import Client
from companion.tables.hub import Hub
from companion.tables.store import Store
from companion.tables.tokens import digest

GAMES = 6
"""Of each kind. The first only warms the caches."""
PLAYERS = 6
MOST_MOVES = 300
OPTIONS: dict[str, dict[str, object]] = {"story": {}, "henry": {"wives": 5, "henry": "person"}}


class Party:
    def __init__(self, hub: Hub, mode: str, languages: list[str], seed: int) -> None:
        self._rng = random.Random(seed)
        self._table, screen = hub.create(mode, OPTIONS[mode])
        self._clients = [self._connect(screen, None)]
        for number, language in zip(range(PLAYERS), cycle(languages)):
            seated = joining.take_seat(self._table, f"Player {number}", None, phoneless=False)
            self._clients.append(self._connect(str(seated["token"]), language))
        start = next(move for move in _moves(self._clients[0]) if move["kind"] == "start")
        with patch("secrets.token_hex", lambda size: self._rng.randbytes(size).hex()):
            self._table.play(digest(screen), start["id"])

    def timed_moves(self) -> Iterator[tuple[float, float]]:
        """The seconds that each takes, on the clock and on the processor."""
        for _move in range(MOST_MOVES):
            onward = [(c, m) for c in self._clients[1:] for m in _moves(c) if m["advances"]]
            if not onward:
                return
            client, move = self._rng.choice(onward)
            start, cpu_start = time.perf_counter(), time.process_time()
            self._table.play(client.token_digest, move["id"])
            yield time.perf_counter() - start, time.process_time() - cpu_start

    def _connect(self, token: str, language: str | None) -> Client:
        client = Client(digest(token), lambda _event, _body: None, lambda: None, language)
        self._table.admit(client)
        return client


def _moves(client: Client) -> list[dict[str, Any]]:
    assert client.view
    moves: list[dict[str, Any]] = json.loads(client.view.whole())["moves"]
    return moves


def _row(hub: Hub, mode: str) -> list[str]:
    pairs = []
    for seed in range(GAMES):
        one, three = (Party(hub, mode, each, seed) for each in (["en"], ["en", "fr", "es"]))
        played = list(zip(one.timed_moves(), three.timed_moves(), strict=False))
        pairs += played if seed else []
    row = [mode, str(len(pairs))]
    for kind, average in enumerate((statistics.median, statistics.mean)):
        alone, mixed = (1000 * average(pair[side][kind] for pair in pairs) for side in (0, 1))
        row.append(f"{mixed / alone:.2f} times ({mixed:.2f} ms against {alone:.2f})")
    return row


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder) / "db")) as store:
        hub = Hub(store, modes(), time.monotonic)
        heading = ["game", "moves", "median time of a move", "mean processor time"]
        print(markdown(heading, *(_row(hub, mode) for mode in OPTIONS)))


if __name__ == "__main__":
    main()
