"""Which scripts a page loads, found by following their imports."""

import re
from collections import deque
from functools import cache, lru_cache
from pathlib import Path

from companion.web.assets import STATIC

SCRIPTS = STATIC / "js"
TABLE_SCREEN = "table"

_IMPORT = re.compile(r'\b(?:from|import) "(\.[^"]+)"')
# In JSDoc, `import("./file.js").Type` loads nothing.
_LATE_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)"\s*\)(?!\.[A-Z])')


@cache
def page_names() -> list[str]:
    return sorted(path.stem for path in (SCRIPTS / "pages").glob("*.js"))


@lru_cache(maxsize=64)
def first_scripts(page: str, _version: str) -> list[str]:
    """Those that it needs before it can draw, by their paths under `static/`."""
    return [path.relative_to(STATIC).as_posix() for path in scripts_of(page, on_demand=False)]


def scripts_of(page: str, *, on_demand: bool) -> dict[Path, str]:
    """Each with its source. The vendored libraries are among them."""
    sources: dict[Path, str] = {}
    waiting = deque([SCRIPTS / "main.js", SCRIPTS / "pages" / f"{page}.js"])
    while waiting:
        path = waiting.popleft()
        if path in sources or not path.is_file():
            continue
        source = sources[path] = path.read_text(encoding="utf-8")
        waiting += _imported(_IMPORT, source, path)
        if on_demand:
            late = _imported(_LATE_IMPORT, source, path)
            waiting += (script for script in late if _may_load(page, script))
    return sources


def _imported(pattern: re.Pattern[str], source: str, path: Path) -> list[Path]:
    return [(path.parent / name).resolve() for name in pattern.findall(source)]


def _may_load(page: str, script: Path) -> bool:
    """A page never fetches another page, and only the table screen fetches the show."""
    folders = script.relative_to(SCRIPTS.parent).parent.parts
    return "pages" not in folders and (page == TABLE_SCREEN or "show" not in folders)
