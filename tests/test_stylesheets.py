"""A page keeps one game's stylesheets when its table turns to the other game."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parent.parent / "static"


def classes_drawn_by(game: str) -> set[str]:
    code = "".join(path.read_text("utf-8") for path in (STATIC / "js/games" / game).rglob("*.js"))
    lists = re.findall(r'class=(?:\$\{classes\()?"([^"]*)"', code)
    return {name for names in lists for name in names.split()}


def classes_styled_anywhere_by(game: str) -> set[str]:
    """Those with a rule that asks for nothing but the class."""
    css = "".join(path.read_text("utf-8") for path in (STATIC / "css").glob(f"{game}*.css"))
    return set(re.findall(r"(?m)^\s*\.([\w-]+)(?: \{|,)", css))


@pytest.mark.parametrize(("game", "other"), [("story", "henry"), ("henry", "story")])
def test_one_game_does_not_style_the_other(game: str, other: str) -> None:
    assert not classes_styled_anywhere_by(game) & classes_drawn_by(other)
