"""Which sentences a page can show, read from its scripts, so that it is sent only those."""

import json
import re
from collections.abc import Iterator
from functools import cache

from companion.web.page_scripts import scripts_of

# Babel's reader of JavaScript loses its way in nested template literals.
_STRING = r'("(?:[^"\\]|\\.)*")'
_CALL = re.compile(rf"\b(?:t\(\s*{_STRING}|tn\(\s*{_STRING},\s*{_STRING})")


def sentences_in(source: str) -> Iterator[str | tuple[str, str]]:
    """Each is one text, or a singular and its plural."""
    for single, one, many in _CALL.findall(source):
        yield json.loads(single) if single else (json.loads(one), json.loads(many))


@cache
def sentences_of(page: str) -> frozenset[str]:
    """The keys of its sentences in a catalogue."""
    return frozenset(
        sentence if isinstance(sentence, str) else sentence[0]
        for path, source in scripts_of(page, on_demand=True).items()
        if path.parent.name != "vendor"
        for sentence in sentences_in(source)
    )
