"""A view as JSON, and the RFC 6902 patch that leads to it from an earlier one.

patchdiff finds the differences. It is shown only the fields and items that have changed, and each
change only once however many clients see it, since whole views would take it longer than the move.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from operator import ne

import orjson
from patchdiff.apply import iapply
from patchdiff.diff import diff
from patchdiff.pointer import escape
from patchdiff.types import Operation

from companion.encoding import Field, joined

SMALL_BYTES = 128
"""A value no longer than this is sent whole: two operations on it would be as long."""
_REPLACE_KEY = "add"
"""To add a key that is there is to replace it, in fewer letters."""

Changes = dict[tuple[str, Field | None, Field], bytes]
"""The operations for each path, old value and new value."""


@dataclass(frozen=True, slots=True)
class EncodedView:
    fields: dict[str, Field]
    changes: Changes = field(default_factory=dict, compare=False)
    """Shared by the views of one moment. It only saves work, so none can tell of another."""

    def whole(self) -> bytes:
        named = [b'"%b":%b' % (key.encode(), joined(new)) for key, new in self.fields.items()]
        return b"{%b}" % b",".join(named)

    def patch_from(self, earlier: "EncodedView") -> bytes:
        old, new = earlier.fields, self.fields
        changed = _changed(old, new)
        ops = []
        if copy := _find_copy(old, new, changed):
            # First, while its source is as it was.
            ops.append(b'{"op":"copy","from":"/%b","path":"/%b"}' % tuple(map(str.encode, copy)))
            changed.remove(copy[1])
        ops += [self._change("/" + key, old.get(key), new[key]) for key in changed]
        ops += [_removal("/" + key) for key in old.keys() - new.keys()]
        return b"[%b]" % b",".join(ops)

    def _change(self, path: str, old: Field | None, new: Field) -> bytes:
        if ops := self.changes.get((path, old, new)):
            return ops
        if isinstance(old, tuple) and isinstance(new, tuple):
            ops = self._in_list(path, old, new)
        elif isinstance(old, bytes) and isinstance(new, bytes) and len(new) > SMALL_BYTES:
            ops = _in_object(path, old, new)
        if not ops or len(ops) > len(joined(new)):
            whole = _setting("replace" if path.rfind("/") else _REPLACE_KEY, path, joined(new))
            ops = min(ops or whole, whole, key=len)
        self.changes[path, old, new] = ops
        return ops

    def _in_list(self, path: str, old: tuple[bytes, ...], new: tuple[bytes, ...]) -> bytes:
        places = {item: place for place, item in enumerate(old)}
        ops = []
        for index, was, now in _edits(len(old), tuple([places.get(item) for item in new])):
            if now is None:
                ops.append(_removal(f"{path}/{index}"))
            elif was is None:
                ops.append(_setting("add", f"{path}/{index}", new[now]))
            else:
                ops.append(self._change(f"{path}/{index}", old[was], new[now]))
        return b",".join(ops)


def _find_copy(
    old: dict[str, Field], new: dict[str, Field], changed: list[str]
) -> tuple[str, str] | None:
    """A field that takes over another's value, as `previous` does that of a story's `card`."""
    for key in changed:
        if len(new[key]) > SMALL_BYTES and new[key] in old.values():
            return next(source for source in old if old[source] == new[key]), key
    return None


@lru_cache(maxsize=1024)
def _edits(length: int, places: tuple[int | None, ...]) -> list[tuple[int, int | None, int | None]]:
    """How a list of this length becomes one whose items were at these places, or are new.

    Each edit has its index, the old place of the item that goes, and the new place of the one that
    comes. Lists change in the same few ways again and again, whatever is in them.
    """
    items = list(range(length))
    wanted = [-1 - index if place is None else place for index, place in enumerate(places)]
    edits = []
    for op in diff(items, wanted)[0]:
        (token,) = op["path"].tokens
        index = token if isinstance(token, int) else len(items)
        was = None if op["op"] == "add" else items[index]
        edits.append((index, was, None if op["op"] == "remove" else wanted.index(op["value"])))
        iapply(items, [op])
    return edits


def _in_object(path: str, old: bytes, new: bytes) -> bytes | None:
    if not (old.startswith(b"{") and new.startswith(b"{")):
        return None
    value, wanted = orjson.loads(old), orjson.loads(new)
    changed = {key: wanted[key] for key in _changed(value, wanted)}
    small = all(len(orjson.dumps(each)) <= SMALL_BYTES // 2 for each in changed.values())
    # To Python, true is 1 and the order of keys is nothing, so each result is checked.
    if small and orjson.dumps(value | changed) == new:
        ops = [
            {"op": _REPLACE_KEY, "path": f"{path}/{escape(key)}", "value": each}
            for key, each in changed.items()
        ]
        return orjson.dumps(ops)[1:-1]
    found, _back = diff(value, wanted)
    if orjson.dumps(iapply(value, found)) != new:
        return None
    return orjson.dumps([_under(path, op) for op in found])[1:-1]


def _changed(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """The keys of `new` whose values differ, found without a loop in Python."""
    return list(compress(new, map(ne, new.values(), map(old.get, new))))


def _under(path: str, op: Operation) -> dict[str, object]:
    of_a_key = op["op"] == "replace" and isinstance(op["path"].tokens[-1], str)
    return {**op, "op": _REPLACE_KEY if of_a_key else op["op"], "path": f"{path}{op['path']}"}


def _setting(op: str, path: str, value: bytes) -> bytes:
    return b'{"op":"%b","path":"%b","value":%b}' % (op.encode(), path.encode(), value)


def _removal(path: str) -> bytes:
    return b'{"op":"remove","path":"%b"}' % path.encode()
