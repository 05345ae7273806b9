"""One socket at a table, and what it has been sent."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.tables.patches import EncodedView


@dataclass(eq=False)
class Client:
    token_digest: str | None
    send: Callable[[str, bytes], None]
    """Takes an event's name, and its body as JSON."""
    hang_up: Callable[[], None]
    language: str | None = None
    """Its own, if it does not follow the table's."""
    takes_patches: bool = False
    is_behind: Callable[[], bool] = lambda: False
    """While it is, only its latest view is kept."""

    def __post_init__(self) -> None:
        self.view: EncodedView | None = None
        self._sent: EncodedView | None = None
        self._patches_sent = 0

    def show(self, view: EncodedView) -> None:
        self.view = view
        self.catch_up()

    def catch_up(self) -> None:
        if not (self._sent and self.is_behind()):
            self.flush()

    def flush(self) -> None:
        old, new, self._sent = self._sent, self.view, self.view
        if new is None or new == old:
            return
        if old and self.takes_patches:
            base, self._patches_sent = self._patches_sent, self._patches_sent + 1
            self.send("patch", b'{"base":%d,"ops":%b}' % (base, new.patch_from(old)))
        else:
            self._patches_sent = 0
            self.send("view", new.whole())

    def forget_unsent(self) -> None:
        self.view = self._sent

    def resync(self) -> None:
        self._sent = None
        self.flush()
