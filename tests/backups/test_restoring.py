"""Backups, from the command line and from the owner's routes."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.backups import folder
from companion.backups.checking import check
from companion.refusal import Refusal
from companion.tables import joining
from companion.tables.files import DATABASE_NAME
from tests.commands.test_cli import companion
from tests.support.clients import RefusedError, http, refusal
from tests.support.hub import Hub
from tests.tables.evening import Evening
from tests.web.test_workers import LETTERS

SAMPLES = Path(__file__).parents[1] / "samples"


def owner(hub, method, path, **extra):
    return http(hub, method, f"/api{path}", token=hub.owner_key, **extra)


def sample(version=1, change=""):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((SAMPLES / f"database-{version}.sql").read_text("utf-8"))
        database.executescript(change)
        return database.serialize()


def another_programs():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE recipes (name); PRAGMA user_version = 70;")
        return database.serialize()


def codes(hub):
    return {table["code"] for table in owner(hub, "GET", "/tables").json()["tables"]}


def move_to(party, hub):
    party.hub = hub
    for client in party.clients:
        client.hub = hub
    party.reconnect()


def test_a_backup_made_in_mid_game_is_restored_in_another_folder_and_both_games_play_on(
    gather, own_hub, tmp_path, rng
):
    story = gather("Ann", "Bo", on=own_hub, length="short").start()
    story.play_until(lambda view: view["step"] == "tell", rng)
    henry = gather("Cy", "Di", on=own_hub, mode="henry", wives=1, henry="person").start()
    # Too few moves for anyone to have won.
    for _ in range(3):
        henry.advance(rng)
    views = [client.view for client in story.clients + henry.clients]

    saved = companion("backup", f"{tmp_path}/new/folder/", "--data-dir", own_hub.data_dir)
    assert saved.returncode == 0, saved.stderr
    (backup,) = (tmp_path / "new/folder").iterdir()
    for party in (story, henry):
        party.advance(rng)
    restored = companion("restore", backup, "--data-dir", tmp_path / "elsewhere")
    assert "Tables: 2 (2 in play)" in restored.stdout

    with Hub(tmp_path / "elsewhere") as elsewhere:
        for party in (story, henry):
            move_to(party, elsewhere)
        assert [client.view for client in story.clients + henry.clients] == views
        for party in (story, henry):
            assert party.finish(rng)


def test_the_command_waits_for_the_hub_to_stop_and_keeps_a_killed_hubs_last_move(
    gather, own_hub, tmp_path
):
    party, backup = gather("Ann", "Bo", on=own_hub).start(), tmp_path / "old.sqlite3"
    backup.write_bytes(sample())
    refused = companion("restore", backup, "--data-dir", own_hub.data_dir)
    (line,) = refused.stderr.splitlines()
    assert (refused.returncode, "A hub is running" in line) == (1, True)
    party.awaited().play("next")
    view = party.phones[0].view
    own_hub.kill()

    done = companion("restore", backup, "--data-dir", own_hub.data_dir)
    (kept,) = folder.kept(own_hub.data_dir)
    assert str(kept) in done.stdout
    assert sys.platform == "win32" or kept.stat().st_mode & 0o077 == 0
    assert party.code not in codes(own_hub.start())
    assert owner(own_hub, "POST", f"/restore?name=backups/{kept.name}").ok
    party.reconnect()
    assert party.phones[0].view == view


def test_a_running_hub_goes_back_to_a_backup_and_forward_again(gather, own_hub):
    deck = http(own_hub, "POST", "/api/decks", {"deck": LETTERS}, own_hub.owner_key).json()["id"]
    party = gather("Ann", "Bo", on=own_hub).start()
    ann, then = party.phones[0], party.phones[0].view
    backup = owner(own_hub, "GET", "/backup")
    assert backup.headers["Cache-Control"] == "no-store"
    party.awaited().play("next")
    owner(own_hub, "DELETE", f"/decks/{deck}")
    http(own_hub, "PATCH", "/api/venue", {"wifi_name": "Since"}, own_hub.owner_key)
    now, latecomers = ann.view, gather("Cyprian", on=own_hub)

    preview = owner(own_hub, "POST", "/restore/preview", data=backup.content).json()
    assert [preview[key] for key in ("tables", "playing", "decks", "connected")] == [1, 1, 1, 2]
    assert ann.view == now
    kept = owner(own_hub, "POST", "/restore", data=backup.content).json()["kept"]
    assert (ann.answer(), ann.dismissal) == (None, None)
    party.reconnect()
    assert ann.view == then
    with pytest.raises(RefusedError, match="no_table"):
        latecomers.reconnect()
    assert b"Cyprian" not in own_hub.on_disk()
    assert owner(own_hub, "GET", "/venue").json()["wifi_name"] == ""
    assert deck in [listed["id"] for listed in owner(own_hub, "GET", "/decks").json()["decks"]]
    assert gather(on=own_hub, deck=deck).screen.view["lobby"]["options"]["deck"] == deck

    assert owner(own_hub, "POST", "/restore", params={"name": kept}).ok
    own_hub.kill()
    own_hub.start()
    for each in (party, latecomers):
        each.reconnect()
    assert ann.view == now
    assert owner(own_hub, "DELETE", "/backups", params={"name": kept}).ok
    (left,) = owner(own_hub, "GET", "/backups").json()["backups"]
    assert (left["kind"], left["name"] != kept) == ("replaced", True)


def test_a_request_that_waited_through_a_restore_cannot_save_its_table_over_it(tmp_path):
    with Evening(tmp_path) as evening:
        evening.join("Ann")
        held = evening.table
        evening.hub.start_afresh(evening.hub.modes.values())
        with pytest.raises(Refusal, match="moved on"):
            joining.take_seat(held, "Bo", None)


def test_no_backup_holds_what_was_erased_or_any_key(gather, own_hub, tmp_path, rng):
    deck = http(own_hub, "POST", "/api/decks", {"deck": LETTERS}, own_hub.owner_key).json()["id"]
    party = gather("Ann", "Bo", "Cy", on=own_hub, deck=deck).start()
    party.play_until(lambda view: view["step"] == "tell", rng)
    next(phone for phone in party.phones if phone.moves("letter")).play("letter", "Eat this page")
    assert b"Eat this page" in owner(own_hub, "GET", "/backup").content
    party.phones[0].play("x_card")
    party.phones[0].play("x_remove")

    backup = owner(own_hub, "GET", "/backup").content
    companion("backup", tmp_path / "copy", "--data-dir", own_hub.data_dir)
    assert owner(own_hub, "POST", "/restore", data=backup).ok
    files = [p for p in tmp_path.rglob("*") if p.is_file() and not p.name.startswith("hub.")]
    assert {tmp_path / "copy", *folder.kept(own_hub.data_dir)} < set(files)
    everything = backup + b"".join(path.read_bytes() for path in files)
    for secret in ("Eat this page", own_hub.owner_key, party.phones[0].token):
        assert secret.encode() not in everything


REFUSED = {
    "empty": (lambda: b"", "invalid"),
    "text": (lambda: b"Who rang the bell?", "invalid"),
    "another program's": (another_programs, "invalid"),
    "cut in half": (lambda: sample()[: len(sample()) // 2], "damaged"),
    "one byte short": (lambda: sample()[:-1], "damaged"),
    "a blank page": (lambda: sample()[:4096] + bytes(4096) + sample()[8192:], "damaged"),
    "a table short": (lambda: sample(1, "DROP TABLE journal"), "damaged"),
    "bad settings": (lambda: sample(1, "REPLACE INTO settings VALUES ('venue', '{')"), "damaged"),
    "newer database": (lambda: sample(1, "PRAGMA user_version = 99"), "newer"),
    "newer game": (lambda: sample(1, """UPDATE games SET snapshot = '{"format":99}'"""), "newer"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_restored_is_refused_and_changes_nothing(gather, hub, case):
    make, code = REFUSED[case]
    party = gather("Ann")
    assert refusal(owner(hub, "POST", "/restore", data=make()))[1] == code
    assert party.phones[0].view
    assert not folder.kept(hub.data_dir)


@pytest.mark.parametrize(
    ("name", "words"),
    [("deck.txt", "not a Companion backup"), ("absent", "Cannot read"), ("", "folder")],
)
def test_the_command_refuses_in_one_line(tmp_path, name, words):
    (tmp_path / "deck.txt").write_text("Who?")
    done = companion("restore", tmp_path / name, "--data-dir", tmp_path / "data")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, words in line, (tmp_path / "data").exists()) == (1, True, False)


@pytest.mark.parametrize("name", [DATABASE_NAME, "hub.log", f"backups/../{DATABASE_NAME}", ""])
def test_only_a_listed_backup_can_be_named(hub, name):
    for method, path in (("POST", "/restore"), ("DELETE", "/backups")):
        assert refusal(owner(hub, method, path, params={"name": name})) == (404, "not_found")


def test_one_damaged_table_is_named_and_the_rest_are_restored():
    held = check(sample(1, "UPDATE games SET snapshot = '{' WHERE mode = 'story'")).contents
    assert (held["tables"], len(held["damaged"])) == (2, 1)


def test_a_damaged_database_is_replaced_and_kept_as_it_was(tmp_path):
    (tmp_path / DATABASE_NAME).write_bytes(b"ruins" * 999)
    assert folder.restore(tmp_path, sample()).read_bytes() == b"ruins" * 999
    assert (tmp_path / DATABASE_NAME).read_bytes() == sample()


def test_a_hub_that_cannot_keep_its_tables_restores_nothing_and_plays_on(gather, own_hub):
    party = gather("Ann", "Bo", on=own_hub).start()
    (own_hub.data_dir / folder.KEPT_FOLDER).write_text("A file is in the folder’s way.", "utf-8")
    assert refusal(owner(own_hub, "POST", "/restore", data=sample())) == (507, "storage")
    party.awaited().play("next")
    assert codes(own_hub) == {party.code}


def test_a_database_copied_with_its_log_loses_no_move(gather, own_hub, tmp_path):
    gather("Ann", "Bo", on=own_hub).start()
    own_hub.kill()
    copied = shutil.copytree(own_hub.data_dir, tmp_path / "copied")
    assert check(folder.read(copied / DATABASE_NAME)).contents["playing"] == 1


def test_a_backup_that_is_alone_in_the_data_folder_is_restored_once(tmp_path):
    (tmp_path / "companion-2026-01-02-030405.sqlite3").write_bytes(sample())
    with Hub(tmp_path) as hub:
        assert "Restored the backup companion-2026" in hub.log
        assert len(codes(hub)) == 2
        hub.stop()
        assert "backup" not in hub.start().log.replace(str(tmp_path), "")


def test_a_backup_beside_the_database_is_pointed_out_whatever_its_name(own_hub):
    own_hub.stop()
    strays = {"companion-2026-01-02-030405.sqlite3": b"damaged", "Friday": sample()}
    for name, content in {**strays, "recipes.sqlite3": another_programs()}.items():
        (own_hub.data_dir / name).write_bytes(content)
    doctor = companion("doctor", "--host", "127.0.0.1", "--port", 0, "--data-dir", own_hub.data_dir)
    for said in (doctor.stdout, own_hub.start().log):
        assert all(f"{name} is not in use" in said for name in strays)
        assert "recipes" not in said
    assert owner(own_hub, "POST", "/restore?name=Friday").json()["tables"] == 2
    listed = owner(own_hub, "GET", "/backups").json()["backups"]
    assert sorted(backup["kind"] for backup in listed) == ["kept", "replaced", "stray"]
