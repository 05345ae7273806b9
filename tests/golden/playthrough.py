"""Plays a scenario at a real table, and writes down every move and what each client then saw."""

import json
import secrets
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from companion.app import modes
from companion.decks.formats.importers import import_deck
from companion.decks.library import Library, pack
from companion.encoding import encode
from companion.refusal import Refusal
from companion.tables import seating
from companion.tables.client import Client
from companion.tables.hub import Hub
from companion.tables.store import Store
from companion.tables.tokens import digest
from companion.workers.errands import Errands
from tests.golden.changes import Changes
from tests.golden.players import choose
from tests.golden.scenarios import SCENARIOS

RECORDS = Path(__file__).parent / "records"
DECKS = Path(__file__).parents[1] / "samples/decks"
NAMES = ["Ann", "Bea", "Cal", "Dot", "Eve"]
TV = "TV"
MOST_MOVES = 2000
SEED_BYTES = 16


def run_at_once(_errands, errand, _patience):
    errand.result = errand.job()


def record(name, folder):
    """The text of one golden game."""
    random_hex, rng = secrets.token_hex, Random(name)
    with (
        patch("secrets.token_hex", lambda size: name if size == SEED_BYTES else random_hex(size)),
        patch("secrets.choice", rng.choice),
        patch.object(Errands, "send", run_at_once),
        closing(Store(folder / f"{name}.sqlite3")) as store,
    ):
        return Playthrough(name, store).play()


class Playthrough:
    def __init__(self, name, store):
        self.name, self.scenario = name, SCENARIOS[name]
        self.now, self.changes, self.lines = 0.0, Changes(), []
        self.tokens, self.views, self.move_ids = {}, {}, {}
        self.last_seen = defaultdict(dict)
        self.aliases = {}
        """Readable names for the random ids of seats and decks."""
        library, options = Library(store), dict(self.scenario.options)
        if file := self.scenario.deck_file:
            options["deck"] = library.add(pack(import_deck((DECKS / file).read_bytes(), file).deck))
            self.aliases[options["deck"]] = "own-deck"
        hub = Hub(store, modes(library), lambda: self.now)
        self.table, token = hub.create(self.scenario.mode, options, self.scenario.language)
        self._connect(TV, token)

    def play(self):
        for name in NAMES[: self.scenario.people]:
            self._join(name)
        self._write("The lobby", self.views, self.last_seen)
        for number in range(1, MOST_MOVES):
            if self.views[TV]["status"] == "over":
                break
            self._write(f"{number}. {self._move(number)}", self.views, self.last_seen)
        else:
            raise AssertionError("the game does not end")
        self._write_afterwards()
        self.table.close()
        return self._aliased("\n".join(self.lines))

    def _move(self, number):
        if number == self.scenario.late_arrival:
            self._join("Zoe")
            return "Zoe joins"
        rng = Random(f"{self.name}:{number}")
        choice = choose(self.scenario, self.views, rng)
        if choice is None:
            self.now += 25
            self.table.tick()
            return "Time passes"
        who, move, value = choice
        self.now += 10
        said = f"{who}: {move['label']}" + (f" {self.changes.show(value)}" if value else "")
        try:
            self.table.play(self.tokens[who], self._id_of(who, move), value)
        except Refusal as refusal:
            return f"{said} (refused: {refusal})"
        return said

    def _join(self, name):
        with self.table.changing() as session:
            seat, token = seating.join(session.record, name, invited=False)
        self.aliases[seat] = name.lower()
        self._connect(name, token)

    def _connect(self, who, token):
        def receive(event, body):
            if event == "view":
                view = self.views[who] = json.loads(body)
                self.move_ids[who] = [move.pop("id") for move in view["moves"]]

        self.tokens[who] = digest(token)
        self.table.admit(Client(self.tokens[who], receive, lambda: self.views.pop(who)))

    def _id_of(self, who, move):
        return self.move_ids[who][self.views[who]["moves"].index(move)]

    def _write(self, heading, shown, earlier):
        """A change that several clients saw alike is written once, under all their names."""
        witnesses = defaultdict(list)
        for who, value in shown.items():
            named = json.loads(self._aliased(json.dumps(value)))
            repeats = Counter()
            for line in self.changes.between(earlier[who], named):
                repeats[line] += 1
                witnesses[line, repeats[line]].append(who)
            earlier[who] = named
        groups = defaultdict(list)
        for (line, _repeat), names in witnesses.items():
            groups["all" if len(names) == len(shown) else ", ".join(names)].append(line)
        self.lines.append(heading)
        for names, lines in groups.items():
            self.lines += [f"  {names}", *(f"    {line}" for line in lines)]
        self.lines.append("")

    def _aliased(self, text):
        for random_id, alias in self.aliases.items():
            text = text.replace(random_id, alias)
        return text

    def _write_afterwards(self):
        history = self.table.history(None)
        game, journal = history.game(), history.journal
        chronicles = {
            who: game.chronicle(self.table.viewer(self.tokens[who]), journal) for who in self.views
        }
        read = {
            who: self._sent(
                {
                    "title": chronicle.title,
                    "sections": [
                        {"heading": section.heading, "entries": list(map(vars, section.entries))}
                        for section in chronicle.sections
                    ],
                    "facts": chronicle.facts,
                }
            )
            for who, chronicle in chronicles.items()
        }
        self._write("The chronicle", read, defaultdict(dict))
        rules = [
            {"heading": heading, "entries": list(map(vars, entries))}
            for heading, entries in game.rulebook()
        ]
        self._write("The rules", {TV: {"sections": self._sent(rules)}}, defaultdict(dict))
        if self.views[TV].get("replay"):
            earlier, stills = defaultdict(dict), game.stills(journal)
            for still in stills[:: len(stills) // 3]:
                self._write("The replay", {TV: self._sent(game.replay(still))}, earlier)
        self.lines += ["The legend", *(f"  {line}" for line in self.changes.legend()), ""]

    def _sent(self, value):
        return json.loads(encode(value, self.scenario.language))
