"""The moves that ask something of the TV: starting and skipping the teach, and reading a card."""

from collections.abc import Iterator
from functools import partial

from companion.game import Move, Viewer
from companion.i18n import _
from companion.tables.session import TableSession
from companion.tables.show import Show


def moves(session: TableSession, viewer: Viewer) -> Iterator[Move]:
    show = session.show
    if session.game:
        if show.has_herald and (viewer.seat or viewer.host):
            # Lasting, so that nobody learns who needed it.
            yield Move(
                "read_aloud",
                _("Have the TV read the card on the table"),
                partial(_read, show),
                lasting=True,
            )
    elif viewer.host and show.teaching:
        yield Move("skip_teach", _("Skip the lesson"), show.end_teach, host=True)
    elif viewer.host and show.has_tv:
        yield Move("teach", _("Watch how to play"), partial(_teach, session), host=True)


def _teach(session: TableSession) -> None:
    session.record.become_familiar()
    session.show.teaching = session.show.has_tv


def _read(show: Show) -> None:
    show.readings += 1
