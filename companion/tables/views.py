"""The whole of what one client is sent: the table's part, the game's part, and its moves."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from companion.encoding import FieldEncoder
from companion.game import Viewer
from companion.tables import (
    audience_part,
    banners,
    breaks,
    console,
    hosting,
    lobby,
    messages,
    petitions,
    sharing,
)
from companion.tables.legal_moves import LegalMoves
from companion.tables.patches import Changes, EncodedView
from companion.tables.session import TableSession
from companion.views import (
    FacilitationFields,
    GameFields,
    LanguageFields,
    NoticeView,
    PublicTableFields,
    View,
)


class Reader(NamedTuple):
    """All clients that are alike in these are sent the same view."""

    viewer: Viewer
    language: str


def views(
    session: TableSession,
    legal_moves: LegalMoves,
    notice: NoticeView | None,
    readers: Collection[Reader],
    stopwatch: console.Stopwatch,
) -> dict[Reader, View]:
    record = session.record
    public: PublicTableFields = {
        "code": record.code,
        "mode": record.mode,
        "title": session.mode.title,
        "language": record.language,
        "locked": record.locked,
        "status": session.status,
        "game": record.games,
        "people": [
            {
                **player.view(),
                "arms": seat.arms,
                "phoneless": seat.phoneless,
                "guest_of": owner.id if (owner := sharing.phone_owner(record, seat)) else None,
                "screenless": seat.screenless,
            }
            for player, seat in zip(record.players(), record.seats, strict=True)
        ],
        "petitions": [*petitions.view(session), *hosting.view(record)],
        "notice": notice,
        "calling": record.calling,
        "on_break": record.on_break,
    }
    if record.room:
        public["banner"] = banners.view(record.room.number)
    if session.show.has_tv or session.show.teaching:
        public["show"] = session.show.view(familiar=record.mode in record.familiar)
    if session.audience:
        public["audience"] = audience_part.view(session)
    consoles = [Reader(viewer, record.language) for viewer, _ in readers if viewer.facilitator]
    parts = _game_parts(session, {*readers, *consoles})
    if breaks.is_still(session):
        parts = {reader: breaks.announced(part) for reader, part in parts.items()}

    def facilitation(viewer: Viewer, language: str) -> FacilitationFields:
        if viewer.facilitator:
            shown = parts[Reader(viewer, record.language)]
            return {"console": console.view(session, stopwatch, shown, language)}
        message = messages.addressed_to(record, viewer.seat)
        return {"message": message.text} if message else {}

    def whole(reader: Reader) -> View:
        viewer, language = reader
        own: LanguageFields = {} if language == record.language else {"own_language": language}
        return {
            **public,
            **own,
            "seat": viewer.seat,
            "host": viewer.host,
            **parts[reader],
            **facilitation(viewer, language),
            "moves": legal_moves.shown(viewer),
        }

    return {reader: whole(reader) for reader in readers}


def encoded(shown: Mapping[Reader, View]) -> dict[Reader, EncodedView]:
    encoder = FieldEncoder()
    changes: Changes = {}
    return {r: EncodedView(encoder.fields(view, r.language), changes) for r, view in shown.items()}


def _game_parts(session: TableSession, readers: Collection[Reader]) -> dict[Reader, GameFields]:
    """A game that is the same in several languages is asked only once."""
    games = {language: session.game_in(language) for language in {r.language for r in readers}}
    parts: dict[Reader, GameFields] = {}
    for game in set(games.values()):
        alike = [reader for reader in readers if games[reader.language] is game]
        if game is None:
            parts |= {reader: lobby.view(session, *reader) for reader in alike}
        else:
            shown = game.views({reader.viewer for reader in alike})
            parts |= {reader: shown[reader.viewer] for reader in alike}
    return parts
