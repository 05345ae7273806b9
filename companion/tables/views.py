"""The whole of what one client is sent: the table's part, the game's part, and its moves."""

from collections.abc import Collection

from companion.game import View, Viewer
from companion.tables import lobby, petitions, venue
from companion.tables.evening import Evening
from companion.tables.listings import Listings


def views(evening: Evening, listings: Listings, viewers: Collection[Viewer]) -> dict[Viewer, View]:
    party = evening.party
    public = {
        "code": party.code,
        "mode": party.mode,
        "title": evening.mode.title,
        "language": party.language,
        "locked": party.locked,
        "status": evening.status,
        "game": party.games,
        "people": [
            player.view() | {"arms": seat.arms}
            for player, seat in zip(party.players(), party.seats, strict=True)
        ],
        "petitions": petitions.view(party),
        **venue.view(party),
    }
    if evening.game:
        parts = evening.game.views(viewers)
    else:
        parts = {viewer: lobby.view(evening, viewer) for viewer in viewers}
    return {
        viewer: {
            **public,
            "seat": viewer.seat,
            "host": viewer.host,
            **parts[viewer],
            "moves": listings.shown(viewer),
        }
        for viewer in viewers
    }
