"""All the tables on one hub. Each is read from disk when asked for, and put away when unused."""

import logging
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from companion.game import Game, Mode
from companion.i18n import SOURCE_LANGUAGE, _
from companion.options import defaults
from companion.pacing import in_turns
from companion.refusal import Refusal, invalid
from companion.tables import lobby, seating
from companion.tables.cupboard import Cupboard
from companion.tables.hub_settings import HubSettings
from companion.tables.loading import load_game, saved_clock
from companion.tables.notices import Notice, NoticeBoard
from companion.tables.overview import PAGE_SIZE, TableOverview, summary
from companion.tables.record import RoomPlace, TableRecord
from companion.tables.saves import SETTINGS, TABLE
from companion.tables.store import SettingRow, Store, TableRow
from companion.tables.table import Table
from companion.tables.tokens import new_code
from companion.tables.unsaved import Unsaved
from companion.workers.errands import Errands
from companion.workers.pool import Workers
from companion.workers.results import Results

UNFINISHED_LIMIT = 500
EMPTY_LOBBY_SECONDS = 24 * 60 * 60

log = logging.getLogger(__name__)


class Hub:
    def __init__(
        self, store: Store, modes: Iterable[Mode], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.store = store
        self.workers, self.results = Workers(), Results()
        self.errands = Errands(self.workers)
        self._clock = clock
        self._cupboard = Cupboard(clock)
        self.start_afresh(modes)

    @property
    def _open(self) -> Mapping[str, Table]:
        return self._cupboard.open

    @property
    def at_rest(self) -> bool:
        return not self._open

    def start_afresh(self, modes: Iterable[Mode]) -> None:
        """Forget all that was read from the store, as a restart would. Clients connect again."""
        for table in self._open.values():
            table.close(for_good=False)
        self._cupboard = Cupboard(self._clock)
        self.results.forget_all()
        self.modes = {mode.key: mode for mode in modes}
        saved = self.store.setting("venue")
        self.settings = SETTINGS.load(saved) if saved else HubSettings()
        self._notices = NoticeBoard(self._clock)

    def create(
        self,
        mode: object,
        options: object,
        language: object = SOURCE_LANGUAGE,
        *,
        by_owner: bool = False,
        room: RoomPlace | None = None,
    ) -> tuple[Table, str]:
        """Make a table, and return it with its host token."""
        if not isinstance(mode, str) or mode not in self.modes:
            raise invalid(_("“mode” must be one of: {modes}.", modes=", ".join(self.modes)))
        if not by_owner and self.store.count_unfinished() >= UNFINISHED_LIMIT:
            message = _("This hub already has {limit} unfinished tables.", limit=UNFINISHED_LIMIT)
            raise Refusal("hub_full", message)
        code, usual = self.free_code(), defaults(self.modes[mode].options)
        record = TableRecord(code, mode, usual, by_owner=by_owner, room=room)
        table = self._open_table(TABLE.dump(record))
        with table.changing() as session:
            lobby.set_options(session, options)
            lobby.set_language(session.record, language)
            token = seating.add_screen(session.record)
        self._cupboard.add(table)
        return table, token

    def free_code(self) -> str:
        """Rooms and tables never share a code, so people can type either in one place."""
        while self.store.table(code := new_code()) or self.store.room(code):
            pass
        return code

    def table(self, code: object) -> Table:
        """Wake it if need be. A caller that may yield before it is done must be `holding` it."""
        code = self.known_code(code)
        if code not in self._open:
            self._cupboard.add(self._load(code))
        return self._cupboard.use(code)

    def holding(self, table: Table) -> AbstractContextManager[None]:
        """Meanwhile it is not put away."""
        return self._cupboard.holding(table)

    def glance(self, record: TableRecord) -> Game:
        """A table's latest game as it stands now, only to be looked at. This wakes no table."""
        if (table := self._open.get(record.code)) and table.session.game:
            return table.session.game
        game = load_game(self.store, self.modes, record.code, record.games)
        if not record.in_lobby:
            kept = self._cupboard.unsaved(record.code)
            now = self._clock() - kept.clock_origin if kept else saved_clock(self.store, record)
            game.set_time(replace(record, clock=now).game_clock)
        return game

    def known_code(self, code: object) -> str:
        if isinstance(code, str) and code.isascii():
            code = code.strip().upper()
            if code in self._open or self._cupboard.unsaved(code) or self.store.table(code):
                return code
            if self.store.room(code):
                raise Refusal("no_table", _("That is the code of a room."), room=code)
        raise Refusal("no_table", _("No table has that code. Please check the four letters."))

    def overview(self, offset: int = 0) -> list[TableOverview]:
        rows = self.store.latest_tables(PAGE_SIZE, offset)
        return [summary(self.modes, row, self.glance) for row in in_turns(rows)]

    def attended(self) -> set[str]:
        """The codes of the tables that have a screen or a phone connected."""
        return {code for code, table in self._open.items() if table.attended}

    def games_on(self) -> list[Table]:
        """The tables that are in play, and have a screen or a phone connected."""
        attended = (table for table in self._open.values() if table.attended)
        return [table for table in attended if table.session.status == "playing"]

    def announce(self, notice: Notice) -> tuple[int, int]:
        """Tell every table. Return how many are in use, and how many of those are asleep."""
        statuses, awake = self.store.statuses(), self.attended()
        asleep = {code for code, status in statuses.items() if status != "over"} - awake
        self._notices.post(notice, statuses)
        for table in self._in_turns(self._open.values()):
            table.show_notice()
        return len(awake) + len(asleep), len(asleep)

    def set_settings(self, settings: HubSettings) -> None:
        self.store.save(SettingRow(key="venue", value=SETTINGS.dump(settings)))
        # In place, since every open table holds this one.
        vars(self.settings).update(vars(settings))
        self.refresh()

    def refresh(self) -> None:
        """Show every table a change to what they share: the settings, or the library's decks."""
        for table in self._in_turns(self._open.values()):
            table.refresh()

    def delete(
        self, codes: Sequence[str], still: Callable[[TableRow], bool] = lambda _row: True
    ) -> int:
        """Return how many went. The tables play on meanwhile, so each must `still` be due to go."""
        deleted = 0
        try:
            for code in in_turns(codes):
                if (row := self.store.table(code)) and still(row):
                    self.store.delete_table(code)
                    self.results.forget(code)
                    deleted += 1
                    if table := self._cupboard.remove(code):
                        table.close()
        finally:
            if deleted:
                self.store.purge_log()
        return deleted

    def delete_idle(self, since: float) -> int:
        return self.delete(self.store.idle_since(since), lambda row: row.updated < since)

    def delete_empty(self, since: float = math.inf) -> int:
        """The lobbies that have no player, and have never started a game."""
        return self.delete(self.store.unused_since(since), lambda row: row.unused)

    def tidy(self, now: float) -> None:
        """Drop the lobbies that nobody came to, and what is kept of tables that are long gone."""
        self._cupboard.forget_the_long_gone()
        self.delete_empty(now - EMPTY_LOBBY_SECONDS)

    def put_away_unused(self) -> None:
        """Call it often: it also saves the clocks that are running in the cupboard."""
        self._cupboard.put_away_unused()
        if clocks := self._cupboard.ticking_clocks():
            self.store.save_clocks(clocks)

    def _in_turns(self, tables: Iterable[Table]) -> Iterator[Table]:
        """Without those that are deleted or put away meanwhile, which a change would save again."""
        return (t for t in in_turns(list(tables)) if self._open.get(t.record.code) is t)

    def _open_table(self, snapshot: str, unsaved: Unsaved | None = None) -> Table:
        return Table(
            snapshot,
            self.store,
            self.modes,
            self.settings,
            self._clock,
            self.results,
            self._notices,
            self.errands,
            unsaved,
        )

    def _load(self, code: str) -> Table:
        row = self.store.table(code)
        try:
            return self._open_table(row.party if row else "", self._cupboard.unsaved(code))
        except Exception as error:
            # Damage can raise anything. Only its kind is logged: its text would quote secrets.
            log.error("Table %s is damaged (%s), and is set aside.", code, type(error).__name__)
            message = _("This table’s saved game is damaged, so it has been set aside.")
            raise Refusal("damaged", message) from None
