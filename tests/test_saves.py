"""What the hub saves is what the schemas in docs/saves/ say, and older saves are upgraded."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest
from jsonschema import Draft202012Validator

from companion.saves import SaveFormat
from scripts.save_schemas import FORMATS, schema_of, schema_path

SAMPLES = Path(__file__).parent / "samples"
IN_THE_DATABASE = {
    "table": "SELECT party FROM tables",
    "member": "SELECT member FROM audience",
    "story": "SELECT snapshot FROM games WHERE mode = 'story'",
    "notes": "SELECT part FROM game_parts WHERE key GLOB '[0-9]*'",
    "cards": "SELECT part FROM game_parts WHERE key = 'cards'",
    "ideas": "SELECT part FROM game_parts WHERE key = 'ideas'",
    "memory": "SELECT memory FROM memories",
    "henry": "SELECT snapshot FROM games WHERE mode = 'henry'",
    "journal": "SELECT page FROM journal",
    "deck": "SELECT deck FROM decks",
    "venue": "SELECT value FROM settings WHERE key = 'venue'",
    "room": "SELECT plan FROM rooms",
}

each_format = pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)


def written(name, version):
    return json.loads(schema_path(name, version).read_text("utf-8"))


def shape(schema, definitions=None):
    """A schema without the names and comments of the classes that it was made from."""
    if definitions is None:
        definitions = schema.get("$defs", {})
    if isinstance(schema, list):
        return [shape(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    found = (
        shape(definitions[schema["$ref"].split("/")[-1]], definitions) if "$ref" in schema else {}
    )
    for key, value in schema.items():
        if key == "properties":
            found[key] = {name: shape(each, definitions) for name, each in value.items()}
        elif key == "required":
            found[key] = set(value)
        elif key not in ("$ref", "$defs", "title", "description"):
            found[key] = shape(value, definitions)
    return found


def samples(name, version):
    stem = f"{name}-{version}"
    files = [*SAMPLES.glob(f"{stem}*.json"), *SAMPLES.glob(f"{stem}/*.json")]
    found = [path.read_text("utf-8") for path in files]
    for path in SAMPLES.glob(f"*-{version}-{name}.jsonl"):
        found += path.read_text("utf-8").splitlines()
    for path in SAMPLES.glob("database-*.sql"):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(path.read_text("utf-8"))
            # A database that is older than this format has no table for it.
            database.execute("CREATE TABLE IF NOT EXISTS game_parts (key TEXT, part TEXT)")
            database.execute("CREATE TABLE IF NOT EXISTS rooms (plan TEXT)")
            database.execute("CREATE TABLE IF NOT EXISTS audience (member TEXT)")
            database.execute("CREATE TABLE IF NOT EXISTS memories (memory TEXT)")
            found += [row[0] for row in database.execute(IN_THE_DATABASE[name])]
    return [text for text in found if json.loads(text)["format"] == version]


@each_format
def test_the_code_saves_just_what_the_latest_schema_says(form):
    advice = "A change to what is saved is a new version: see docs/saves.md."
    assert shape(schema_of(form)) == shape(written(form.name, form.version)), advice


@each_format
def test_every_version_has_samples_that_fit_its_schema_and_load_as_the_latest(form):
    latest = Draft202012Validator(written(form.name, form.version))
    for version in range(1, form.version + 1):
        validator, found = (
            Draft202012Validator(written(form.name, version)),
            samples(form.name, version),
        )
        assert found, f"version {version} has no sample"
        for text in found:
            validator.validate(json.loads(text))
            saved_again = json.loads(form.dump(form.load(text)))
            latest.validate(saved_again)
            assert version < form.version or is_within(json.loads(text), saved_again)


def is_within(part, whole):
    """Saving again may spell out a default, but loses nothing."""
    if isinstance(part, dict):
        return all(key in whole and is_within(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(is_within, part, whole))
    return part == whole


@dataclass
class Score:
    format: Literal[3]
    points: int


def rename(saved):
    saved["points"] = saved.pop("score")


def double(saved):
    saved["points"] *= 2


SCORE = SaveFormat("score", Score, upgrades=[rename, double])


@pytest.mark.parametrize(
    "text", ['{"format":1,"score":2}', '{"format":2,"points":2}', '{"format":3,"points":4}']
)
def test_a_save_goes_through_each_later_upgrade_once(text):
    assert SCORE.dump(SCORE.load(text)) == '{"format":3,"points":4}'


@pytest.mark.parametrize(
    "text", ['{"format":4,"points":4}', '{"format":0}', '{"format":true}', '{"points":4}', "[]"]
)
def test_a_save_of_no_known_version_is_refused(text):
    with pytest.raises(ValueError, match="not in a format from 1 to 3"):
        SCORE.load(text)
