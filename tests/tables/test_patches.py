"""A patched view is the whole one. The patches are applied by another library than made them."""

import json
import random

import jsonpatch
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.encoding import FieldEncoder
from companion.i18n import languages
from companion.refusal import Refusal
from companion.tables.client import Client
from companion.tables.patches import SMALL_BYTES, EncodedView
from companion.tables.tokens import digest
from tests.tables.evening import Evening

LEFT_ALONE = {"leave", "remove", "abandon", "step_out", "mark_away", "ask_host"}
LONG = "x" * SMALL_BYTES


def exactly(value):
    """Unlike `==`, this tells true from 1."""
    return json.dumps(value, sort_keys=True)


class Twins:
    """Two sockets on one token: one takes whole views, and the other patches over a bad line."""

    def __init__(self, evening, token, language=None):
        self.evening, self.token, self.language = evening, token and digest(token), language
        self.behind, self.clients, self.messages = False, [], []
        self.connect()

    def connect(self):
        for client in self.clients:
            self.evening.table.release(client)
        self.patched = self.base = None
        self.clients = [
            Client(self.token, self._take_whole, list, self.language),
            Client(self.token, self._take, list, self.language, True, lambda: self.behind),
        ]
        for client in self.clients:
            self.evening.table.admit(client)

    def catch_up(self):
        self.behind = False
        self.clients[1].catch_up()

    def play(self, kind, value=None):
        move = next(move for move in self.whole["moves"] if move["kind"] == kind)
        self.evening.table.play(self.token, move["id"], value)

    def _take_whole(self, event, body):
        assert event == "view"
        self.whole = json.loads(body)

    def _take(self, event, body):
        self.messages.append((event, body.decode()))
        message = json.loads(body)
        if event == "view":
            self.patched, self.base = message, 0
            return
        before = exactly(self.patched)
        assert (event, message["base"]) == ("patch", self.base)
        jsonpatch.apply_patch(self.patched, message["ops"], in_place=True)
        self.base += 1
        assert exactly(self.patched) != before, "even an empty patch would tell of a secret move"


def seated(evening, rng):
    tokens = [evening.join(name).token for name in ("Ann", "Bo", "Cy")]
    return [
        Twins(evening, token, rng.choice([None, *languages()]))
        for token in (evening.maker.token, None, *tokens)
    ]


def any_move(evening, everyone, rng):
    offers = [(twins, move) for twins in everyone for move in twins.whole["moves"]]
    onward = [offer for offer in offers if offer[1]["advances"]]
    others = [offer for offer in offers if offer[1]["kind"] not in LEFT_ALONE]
    if not onward:
        evening.ring(evening.now + 600)
        return
    twins, move = rng.choice(onward if rng.random() < 0.8 else others)
    value = f"Wörds ~/{rng.randrange(1000)}" if move.get("takes") == "text" else None
    if move["advances"] or value or "takes" not in move:
        try:
            evening.table.play(twins.token, move["id"], value)
        except Refusal:
            assert not move["advances"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", ["story", "henry"])
def test_over_a_random_game_the_patched_view_is_always_the_whole_one(tmp_path, mode, seed):
    rng = random.Random(seed)
    with Evening(tmp_path, mode, str(seed)) as evening:
        everyone = seated(evening, rng)
        everyone[0].play("start")
        while everyone[0].whole["status"] != "over":
            any_move(evening, everyone, rng)
            twins, luck = rng.choice(everyone), rng.random()
            if luck < 0.05:
                twins.connect()
            elif luck < 0.08:
                twins.clients[1].resync()
            elif luck < 0.09:
                evening.restart()
                for each in everyone:
                    each.connect()
            elif luck < 0.2:
                twins.behind = True
            else:
                twins.catch_up()
            for each in everyone:
                assert each.behind or exactly(each.patched) == exactly(each.whole)
        for twins in everyone:
            twins.catch_up()
            assert exactly(twins.patched) == exactly(twins.whole)
            events = [event for event, _body in twins.messages]
            assert events.count("patch") > 4 * events.count("view")


def test_the_lobby_is_patched_right_from_one_game_to_the_other(tmp_path, rng):
    with Evening(tmp_path) as evening:
        everyone = seated(evening, rng)
        for mode in ("henry", "story"):
            everyone[0].play("set_mode", mode)
            assert everyone[0].patched["mode"] == mode
            assert all(exactly(each.patched) == exactly(each.whole) for each in everyone)


def test_nothing_that_the_x_card_removed_is_in_a_later_patch(tmp_path, rng):
    with Evening(tmp_path) as evening:
        everyone = screen, watcher, ann, bo, cy = seated(evening, rng)

        def play_on(reached):
            while not reached(screen.whole):
                twins = next(t for t in everyone if any(m["advances"] for m in t.whole["moves"]))
                twins.play(next(m["kind"] for m in twins.whole["moves"] if m["advances"]))

        play_on(lambda view: view.get("step") == "draw")
        cy.behind = True
        play_on(lambda view: view["step"] == "tell")
        ann.play("note", "An unwelcome note")
        cards = [twins.whole["card"] for twins in everyone]
        traces = {"An unwelcome note", f'"{cards[0]["id"]}"', *(card["text"] for card in cards)}
        assert sum(trace in str(watcher.messages) for trace in traces) >= 2
        for twins in everyone:
            twins.messages.clear()
        bo.play("x_card")
        ann.play("x_remove")
        cy.catch_up()
        play_on(lambda view: view["status"] == "over")
        for twins in everyone:
            assert {event for event, _body in twins.messages} == {"patch"}
            assert [t for t in traces for _event, body in twins.messages if t in body] == []
            assert exactly(twins.patched) == exactly(twins.whole)


LEAVES = st.sampled_from([None, True, False, 0, 1, 1.0, "", "a", LONG])
KEYS = st.sampled_from(["a", "b", "-", "0", "~/é"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=5
)
OBJECTS = st.builds(lambda more: {"long": LONG, **more}, st.dictionaries(KEYS, VALUES, max_size=2))
ITEMS = st.sampled_from([{"n": n, "long": LONG} for n in range(4)]) | OBJECTS
VIEWS = st.dictionaries(st.sampled_from("xyz"), VALUES | OBJECTS | st.lists(ITEMS, max_size=6))


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(VIEWS, VIEWS)
@example({"x": {"long": LONG, "a": 1, "b": 0}}, {"x": {"long": LONG, "a": True, "b": 1}})
@example({"x": LONG + "a", "y": LONG + "b"}, {"x": LONG + "b", "y": LONG + "a"})
def test_any_view_can_be_patched_into_any_other(old, new):
    before, after = (EncodedView(FieldEncoder().fields(view, "en")) for view in (old, new))
    assert exactly(json.loads(after.whole())) == exactly(new)
    patched = jsonpatch.apply_patch(old, json.loads(after.patch_from(before)))
    assert exactly(patched) == exactly(new)
