"""Write the JSON Schema of each saved format's latest version into docs/saves/, if it has none.

A schema that exists is never overwritten: it says what is on users' disks.
"""

import json
from pathlib import Path
from typing import Any

from companion.decks.library import KEPT_DECK
from companion.decks.story.past import PAST
from companion.decks.story.saves import CARD_NOTES, CARDS, IDEAS, STORY
from companion.rooms.plans import ROOM_PLAN
from companion.saves import SaveFormat
from companion.strategy.session.journal import PAGE
from companion.strategy.session.saves import HENRY_GAME
from companion.tables.audience import MEMBER
from companion.tables.saves import SETTINGS, TABLE
from scripts.schemas import Plain

FOLDER = Path(__file__).parents[1] / "docs/saves"
FORMATS: list[SaveFormat[Any]] = [
    TABLE,
    MEMBER,
    STORY,
    CARD_NOTES,
    CARDS,
    IDEAS,
    PAST,
    HENRY_GAME,
    PAGE,
    KEPT_DECK,
    SETTINGS,
    ROOM_PLAN,
]


def schema_path(name: str, version: int) -> Path:
    return FOLDER / f"{name}-{version}.schema.json"


def schema_of(form: SaveFormat[Any]) -> dict[str, Any]:
    return {"$schema": Plain.schema_dialect, **form.adapter.json_schema(schema_generator=Plain)}


def main() -> None:
    for form in FORMATS:
        if not (path := schema_path(form.name, form.version)).exists():
            path.write_bytes(json.dumps(schema_of(form), indent=1).encode() + b"\n")
            print(f"Wrote {path.name}.")


if __name__ == "__main__":
    main()
