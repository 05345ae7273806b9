"""Where the client's files are, and each one as it is served."""

import gzip
import mimetypes
import os
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from companion.web.minifying import minify_script, minify_stylesheet

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds `static` and `templates` inside the package, and a checkout beside it.
ASSETS = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = ASSETS / "static"

# Windows takes these from its registry, which is often wrong; and a browser will not run a module
# of the wrong type. They need no charset: each is read as UTF-8, as the page is.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
}


@dataclass(frozen=True)
class Asset:
    content: bytes
    content_type: str

    @property
    def version(self) -> str:
        """Short, since a phone is sent it with each of a hundred files."""
        return f"{zlib.crc32(self.content):x}"

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


def static_version() -> str:
    """Changes within a second of any change to `static/`, so its addresses can be kept for good."""
    return _version_at(int(time.monotonic()))


@lru_cache(maxsize=1)
def _version_at(_second: int) -> str:
    return version_of(STATIC)


def version_of(folder: Path) -> str:
    return f"{zlib.crc32(repr(sorted(_stamps(str(folder)))).encode()):x}"


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _stamps(entry.path)
            elif entry.is_file():
                status = entry.stat()
                yield entry.name, status.st_mtime_ns, status.st_size


def asset(path: Path) -> Asset:
    """A file is read again only once it has changed, so an edit needs no restart."""
    status = path.stat()
    return _prepared(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _prepared(path: Path, _modified: int, _size: int) -> Asset:
    content = path.read_bytes()
    # Libraries are minified already, and keep their notices.
    if path.suffix == ".js" and path.parent.name != "vendor":
        content = minify_script(content)
    elif path.suffix == ".css":
        content = minify_stylesheet(content)
    content_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
    return Asset(content, content_type or "application/octet-stream")
