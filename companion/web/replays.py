"""A replay's steps. A worker reads the journal once into a reel, and each step is cut from that.

`saved` is a pickled `History`. A reel is one block of bytes, so that the hub can keep it among its
results and take a step from it without unpacking the rest.
"""

import pickle
from itertools import accumulate
from struct import Struct

from companion.encoding import encode
from companion.i18n import _
from companion.refusal import invalid
from companion.tables.history import History

_NUMBER = Struct("<Q")


def make_reel(saved: bytes) -> bytes:
    """The number of steps, then where each begins and the last ends, and then the steps."""
    history: History = pickle.loads(saved)
    stills = [pickle.dumps(still) for still in history.game().stills(history.journal)]
    bounds = accumulate(map(len, stills), initial=_NUMBER.size * (len(stills) + 2))
    return b"".join([*map(_NUMBER.pack, (len(stills), *bounds)), *stills])


def cut(reel: bytes, step: int) -> bytes:
    (steps,) = _NUMBER.unpack_from(reel)
    if not 0 <= step < steps:
        raise invalid(_("“step” must be from 0 to {last}.", last=steps - 1))
    (start,), (end,) = (_NUMBER.unpack_from(reel, _NUMBER.size * (step + n)) for n in (1, 2))
    return reel[start:end]


def show(history: History, still: bytes, language: str) -> bytes:
    """`history` needs no journal."""
    return encode(history.game().replay(pickle.loads(still)), language)
