"""A replay over HTTP, for which the journal is read once."""

import json
import pickle
from unittest.mock import Mock, patch

import pytest

from companion.encoding import encode
from companion.workers.pool import Workers
from tests.tables.evening import OPTIONS, Evening


@pytest.fixture
def evening(tmp_path, monkeypatch):
    """Bots have played a game to its end. Jobs are run in this process."""
    monkeypatch.setitem(OPTIONS, "henry", {"quick": True, "bots": "easy", "guide": False})
    monkeypatch.setattr(
        Workers, "run", lambda _self, _owner, job: pickle.loads(pickle.dumps(job))()
    )
    with Evening(tmp_path, "henry") as running:
        (ann,) = running.begin("Ann")
        ann.play("step_out")
        running.wait(3600)
        ann.disconnect()
        with patch("gevent.spawn_later"):
            yield running


def test_a_whole_viewing_reads_the_journal_once_even_if_the_table_is_put_away(evening):
    history, http = evening.table.history(None), evening.http()
    game = history.game()
    steps = [json.loads(encode(game.replay(each), "en")) for each in game.stills(history.journal)]
    evening.store.journal = Mock(wraps=evening.store.journal)
    path = f"/api/tables/{evening.code}/replay"
    for step in (0, 1, len(steps) // 2, len(steps) - 1):
        assert http.get(f"{path}?step={step}").json == steps[step]
        assert evening.put_away()
    past_the_end = http.get(f"{path}?step={len(steps)}").json["error"]
    assert past_the_end["message"].endswith(f"from 0 to {len(steps) - 1}.")
    assert evening.store.journal.call_count == 1
    assert http.get(f"{path}?game=2").status_code == 404
