"""Giving the system back the memory that the hub no longer uses."""

import ctypes
import gc
import sys


def give_memory_back() -> None:
    """It holds up every table, so it is for when none is open."""
    gc.collect()
    # glibc keeps what is freed in the middle of its heap until it is asked. musl has no such call.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
