"""The lobby: choosing a game and its options, starting it, and coming back for another."""

import secrets
from collections.abc import Iterable, Iterator
from functools import partial

from companion.game import Mode, Move, Viewer
from companion.i18n import Text, _, language_name, languages, ngettext
from companion.options import Options, Preset, SeatChoice, defaults, read_options
from companion.refusal import invalid
from companion.tables import breaks, deadline
from companion.tables.record import Seat, TableRecord
from companion.tables.session import TableSession
from companion.views import EstimateView, GameFields, PresetView, ShelvedDeck


def set_options(session: TableSession, given: object) -> None:
    record, known = session.record, session.mode.options
    changed = read_options(known, given)
    record.options |= changed
    deadline.check(session, changed)
    for option in known:
        chosen = record.options.get(option.key)
        if isinstance(option, SeatChoice) and chosen is not None and not record.seat(str(chosen)):
            raise option.no_such_seat()
    session.mode.check(record.options)


def set_language(record: TableRecord, language: object) -> None:
    if not isinstance(language, str) or language not in languages():
        raise invalid(_("“language” must be one of: {known}.", known=", ".join(languages())))
    record.language = language


def moves(session: TableSession, viewer: Viewer) -> Iterator[Move]:
    seat = session.record.seat(viewer.seat)
    if seat and session.status == "lobby":
        for wish, label in session.mode.wishes(session.record.options).items():
            if wish != seat.wish:
                yield Move("wish", label, partial(_wish, seat, wish), about={"wish": wish})
    if viewer.host:
        yield from _host_moves(session)


def _host_moves(session: TableSession) -> Iterator[Move]:
    record = session.record
    tool = partial(Move, host=True)
    if session.status == "playing":
        yield tool("abandon", _("Stop this game"), partial(_return_to_lobby, session))
    elif session.status == "over":
        yield tool("again", _("Play again"), partial(_return_to_lobby, session))
        if session.game and (label := session.memory.way_on(session.game)):
            yield tool("continue_realm", label, partial(_return_to_lobby, session, going_on=True))
    else:
        if _blocker(session) is None:
            yield tool("start", _("Start the game"), partial(_start, session), advances=True)
        change = partial(set_options, session)
        yield tool("set_options", _("Change the options"), change, takes="options")
        offers = session.mode.offers(record.players(), record.options)
        for label, options in (*offers, *session.memory.offers(record.options)):
            yield tool("offer", label, partial(change, options), about={"options": options})
        yield from session.memory.moves()
        for language in languages():
            if language != record.language:
                speak = partial(set_language, record, language)
                label = Text("{name}", {"name": language_name(language)})
                yield tool("set_language", label, speak, about={"language": language})
        for mode in session.modes.values():
            if mode is not session.mode:
                label = _("Play {game} instead", game=mode.title)
                switch = partial(_set_mode, session, mode)
                yield tool("set_mode", label, switch, about={"mode": mode.key})


def view(session: TableSession, viewer: Viewer, language: str) -> GameFields:
    record, blocker = session.record, _blocker(session)
    host = record.seat(record.host_seat)
    if record.room and not record.games:
        headline = _("Find your table. The organiser will start the game.")
    elif host is None:
        headline = _("Scan the code to take a seat.")
    elif blocker:
        headline = blocker
    elif viewer.host:
        headline = _("Start when everyone is seated.")
    else:
        headline = _("Waiting for {name} to start the game.", name=host.name)
    shown: GameFields = {
        "seats": [player.view() for player in record.players()],
        "headline": headline,
        "waiting": [host.id] if host and not blocker else [],
        "result": None,
        "lobby": {
            "options": record.options,
            "forms": [option.form() for option in session.mode.options],
            "presets": [_preset(preset, record.options) for preset in session.mode.presets],
            "lineup": session.mode.lineup(record.players(), record.options),
            "blocker": blocker,
            "estimate": _estimate(session),
        },
    }
    if memory := session.memory.view(record.players(), _options_now(session), language):
        shown["lobby"]["memory"] = memory
    if outline := session.mode.outline(record.options):
        shown["lobby"]["outline"] = outline
    return shown


def shelf(session: TableSession, language: str) -> Iterable[ShelvedDeck]:
    record = session.record
    return session.memory.shelf(record.players(), _options_now(session), language)


def _options_now(session: TableSession) -> Options:
    return session.memory.in_effect(deadline.options_now(session))


def _estimate(session: TableSession) -> EstimateView | None:
    estimate = session.mode.estimate(session.record.players(), _options_now(session))
    if estimate is None or deadline.blocker(session):
        return None
    text = ngettext(
        "This game should take about {n} minute.",
        "This game should take about {n} minutes.",
        estimate.minutes,
    )
    return {"minutes": estimate.minutes, "text": text, "warning": estimate.warning}


def _preset(preset: Preset, options: Options) -> PresetView:
    return {
        "key": preset.key,
        "label": preset.label,
        "help": preset.help,
        "options": preset.options,
        "chosen": preset.options.items() <= options.items(),
    }


def _blocker(session: TableSession) -> Text | None:
    record = session.record
    return (
        session.mode.blocker(record.players(), record.options)
        or session.memory.blocker(record.options)
        or deadline.blocker(session)
    )


def _set_mode(session: TableSession, mode: Mode) -> None:
    session.show.end_teach()
    record = session.record
    record.other_options[record.mode] = record.options
    record.mode = mode.key
    earlier = record.other_options.pop(mode.key, {})
    record.options = defaults(mode.options) | mode.suggested | earlier
    deadline.forget(session)


def _wish(seat: Seat, wish: str) -> None:
    seat.wish = wish


def _start(session: TableSession) -> None:
    # The time may have passed since this move was listed.
    if too_late := deadline.blocker(session):
        raise invalid(too_late)
    record = session.record
    session.show.end_teach()
    record.become_familiar()
    record.games += 1
    record.in_lobby = False
    record.caretaker = False
    for seat in record.seats:
        seat.newcomer = False
    seed = secrets.token_hex(16)
    session.game = session.mode.new(
        record.players(),
        _options_now(session),
        seed,
        record.game_clock,
        record.language,
        session.memory,
    )


def _return_to_lobby(session: TableSession, *, going_on: bool = False) -> None:
    record, game = session.record, session.game
    assert game
    record.options |= session.memory.learn(game, record.games, record.options, going_on=going_on)
    breaks.end(record)
    record.in_lobby = True
    session.game = None
    deadline.forget(session)
