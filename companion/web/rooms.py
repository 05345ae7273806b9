"""The routes of rooms. A guest needs only the room's code, and all the rest is the owner's."""

import pickle
from functools import partial

from flask import Blueprint, Response, g, request

from companion.i18n import _
from companion.pacing import in_turns
from companion.refusal import Refusal
from companion.rooms import arrivals, kept_plans, moving, orders
from companion.rooms.plans import PLAN_KEYS, read_plan
from companion.rooms.room import Room, all_rooms, delete_room, find_room, make_room
from companion.rooms.store import RoomStore
from companion.rooms.views import room_progress, room_summary
from companion.tables.history import read_history
from companion.tables.tickets import token_for
from companion.web import invitations
from companion.web.assets import ASSETS
from companion.web.context import bearer, body, caller, content, reply, services
from companion.web.history import ATTEMPTS
from companion.web.room_archive import ArchivedGame, archive
from companion.workers.pool import busy

rooms = Blueprint("rooms", __name__, url_prefix="/api")

_FOR_GUESTS = ("rooms.describe_room", "rooms.take_seat")


@rooms.before_request
def admit_owner() -> None:
    if request.endpoint not in _FOR_GUESTS:
        services().gatekeeper.require_owner(caller(), bearer())


@rooms.get("/rooms/<code>")
def describe_room(code: str) -> Response:
    return reply(room_summary(_enter(code)))


@rooms.post("/rooms/<code>/seats")
def take_seat(code: str) -> Response:
    # Reading the body can yield, so it comes before any look at who sits where.
    given, room = body("name", "ticket"), _enter(code)
    token = token_for(given.get("ticket"), room.code)
    if found := arrivals.seated(room, bearer(), token):
        return reply(found)
    return reply(arrivals.arrive(room, given.get("name"), token), 201)


@rooms.post("/rooms")
def create_room() -> Response:
    hub = services().hub
    room = make_room(hub, read_plan(body(*PLAN_KEYS), hub.modes))
    join_url = services().location.addresses()[0].url + _join_path(room)
    tables = [table.code for table in room.tables()]
    return reply({"code": room.code, "join_url": join_url, "tables": tables}, 201)


@rooms.get("/rooms")
def list_rooms() -> Response:
    return reply({"rooms": [room_summary(room) for room in in_turns(all_rooms(services().hub))]})


@rooms.delete("/rooms/<code>")
def remove_room(code: str) -> Response:
    return reply({"deleted": delete_room(services().hub, code)})


@rooms.get("/rooms/<code>/progress")
def progress(code: str) -> Response:
    return reply(room_progress(_owned(code)))


@rooms.get("/rooms/<code>/invitation")
def invitation(code: str) -> Response:
    return reply(invitations.invitation(_join_path(_owned(code)), with_wifi=True))


@rooms.post("/rooms/<code>/seats/<seat>/move")
def move_person(code: str, seat: str) -> Response:
    to = body("table").get("table")
    moving.move(_owned(code), seat, to)
    return reply({})


@rooms.delete("/rooms/<code>/seats/<seat>")
def remove_person(code: str, seat: str) -> Response:
    moving.send_away(_owned(code), seat)
    return reply({})


@rooms.post("/rooms/<code>/<any(start, pause, resume, end):order>")
def give_order(code: str, order: str) -> Response:
    if content():
        body()
    return reply(orders.give(_owned(code), order))


@rooms.get("/rooms/<code>/chronicles.zip")
def chronicles(code: str) -> Response:
    hub = services().hub
    for _attempt in range(ATTEMPTS):
        room = _owned(code)
        shelves = [hub.results.shelf(table.code) for table in room.tables()]
        job = partial(archive, _games(room), room.plan.language, ASSETS)
        packed = hub.workers.run(room.code, job, slow=True)
        # Otherwise something was erased meanwhile, and this may still hold it.
        if not any(shelf.forgotten for shelf in shelves):
            disposition = f"attachment; filename=chronicles-{room.code}.zip"
            headers = {"Content-Disposition": disposition}
            return Response(packed, mimetype="application/zip", headers=headers)
    raise busy()


@rooms.get("/room-plans")
def list_plans() -> Response:
    return reply({"plans": kept_plans.listed(RoomStore(services().hub.store))})


@rooms.post("/room-plans")
def keep_plan() -> Response:
    hub, given = services().hub, body("name", *PLAN_KEYS)
    plan = read_plan(given, hub.modes)
    kept = kept_plans.keep(RoomStore(hub.store), given.get("name"), plan, hub.modes[plan.mode])
    return reply(kept, 201)


@rooms.delete("/room-plans")
def forget_plan() -> Response:
    kept_plans.forget(RoomStore(services().hub.store), request.args.get("name", ""))
    return reply({})


def _enter(code: str) -> Room:
    room = services().gatekeeper.enter_room(caller(), code)
    g.language = room.plan.language
    return room


def _owned(code: str) -> Room:
    room = find_room(services().hub, code)
    g.language = room.plan.language
    return room


def _join_path(room: Room) -> str:
    return f"/room/{room.code}"


def _games(room: Room) -> list[ArchivedGame]:
    hub, games = room.hub, []
    for table in room.tables():
        if table.record is None:
            games.append(ArchivedGame(table.banner, table.code, 1, room.plan.language, None))
            continue
        for number in in_turns(range(1, table.record.games + 1)):
            history = read_history(hub.store, hub.modes, table.code, number)
            saved = history and pickle.dumps(history)
            games.append(
                ArchivedGame(table.banner, table.code, number, table.record.language, saved)
            )
    if not games:
        raise Refusal("not_found", _("No table in this room has started a game yet."))
    return games
