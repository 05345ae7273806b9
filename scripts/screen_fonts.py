# /// script
# dependencies = ["fonttools[woff]==4.69.1"]
# ///
"""Makes the fonts that pages load, from npm packages: `npm ci`, then `uv run` this file.

They are half of a phone's first load, so they keep every character but little else.
"""

# mypy: disable-error-code="import-untyped"

import shutil
from collections.abc import Callable
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).parent.parent
FONTS = ROOT / "static/fonts"
GARAMOND = ROOT / "node_modules/@fontsource-variable/eb-garamond"
FELL = ROOT / "node_modules/@fontsource/im-fell-english"
ACCENTED = range(0xC0, 0x370)


def slim(
    source: Path, name: str, weight: int | None = None, keep: Callable[[int], bool] | None = None
) -> None:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern", "lnum", "tnum"]))
    subsetter.populate(unicodes=filter(keep, font.getBestCmap()))
    subsetter.subset(font)
    if weight:
        instantiateVariableFont(font, {"wght": weight}, inplace=True)
    font.save(FONTS / f"{name}.woff2")


if __name__ == "__main__":
    slim(GARAMOND / "files/eb-garamond-latin-wght-normal.woff2", "eb-garamond")
    slim(GARAMOND / "files/eb-garamond-latin-wght-italic.woff2", "eb-garamond-italic", 400)
    # In two, so that accented letters are fetched only if a title has one. See base.css.
    titles = FELL / "files/im-fell-english-latin-400-normal.woff2"
    slim(titles, "im-fell-english", keep=lambda code: code not in ACCENTED)
    slim(titles, "im-fell-english-accented", keep=lambda code: code in ACCENTED)
    for package in (GARAMOND, FELL):
        shutil.copy(package / "LICENSE", FONTS / f"{package.name}.LICENSE.txt")
