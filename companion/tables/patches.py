"""The RFC 6902 patch from one of a client's views to the next."""

import orjson
from patchdiff.diff import diff
from patchdiff.serialize import to_str_paths


def patch(old: bytes, new: bytes) -> bytes:
    return orjson.dumps(to_str_paths(diff(orjson.loads(old), orjson.loads(new))[0]))
