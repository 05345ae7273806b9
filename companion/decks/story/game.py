"""A story game in progress, as a table drives it."""

from collections.abc import Iterable, Sequence

from companion.decks.model import gentle
from companion.decks.story import (
    attendance,
    candle,
    console,
    languages,
    narration,
    people,
    recap,
    rumours,
    schedule,
    x_card,
)
from companion.decks.story.chronicle import chronicle
from companion.decks.story.moves import BREAK_MOVES, moves
from companion.decks.story.saves import STORY, Parts
from companion.decks.story.scripts import scripts
from companion.decks.story.state import Story
from companion.decks.story.view_types import StoryFields
from companion.decks.story.views import views, with_cards_to_read_aloud
from companion.game import (
    AudiencePart,
    Briefing,
    Chronicle,
    Game,
    Move,
    Player,
    Progress,
    Timing,
    Viewer,
)
from companion.i18n import _
from companion.refusal import Refusal
from companion.views import ScriptView, UpcomingView


class StoryGame(Game):
    break_moves = BREAK_MOVES

    def __init__(self, story: Story, saved: Parts | None = None) -> None:
        self.story, self.taps = story, x_card.Taps()
        self._saved = saved or Parts()

    @property
    def over(self) -> bool:
        return self.story.step == "done"

    @property
    def erasures(self) -> int:
        return self.story.erasures

    def moves(self, viewer: Viewer) -> list[Move]:
        return gentle.suited(self.story.deck, list(moves(self.story, self.taps, viewer)))

    def views(self, viewers: Iterable[Viewer]) -> dict[Viewer, StoryFields]:
        return gentle.suited(self.story.deck, views(self.story, viewers))

    def in_language(self, language: str) -> "StoryGame":
        return _TranslatedGame(self, language)

    def set_time(self, now: float) -> None:
        candle.burn(self.story, now)
        console.note_activity(self.story)

    def after_change(self, players: Sequence[Player], *, on_break: bool = False) -> None:
        attendance.reseat(self.story, players)
        x_card.end_if_all_have_answered(self.story, self.taps)
        if not on_break:
            attendance.skip_the_absent(self.story)
        console.note_activity(self.story)
        schedule.follow(self.story)
        recap.follow(self.story, on_break=on_break)

    def due(self) -> float | None:
        pause = self.story.pause
        moments = (pause.until if pause else None, candle.next_change(self.story))
        return min((moment for moment in moments if moment is not None), default=None)

    def tick(self) -> None:
        if (pause := self.story.pause) and pause.until <= self.story.now:
            x_card.end_unanswered(self.story, self.taps)

    def chronicle(self, viewer: Viewer, journal: Sequence[str]) -> Chronicle:
        return gentle.suited(self.story.deck, chronicle(self.story, viewer))

    def progress(self) -> Progress:
        timed = self.story.phase in ("opening", "play") or candle.times_it_all(self.story)
        return Progress(
            narration.stage(self.story), candle.minutes_shown(self.story) if timed else None
        )

    def call_end(self) -> None:
        if self.story.end_called or self.story.phase not in ("opening", "play"):
            raise Refusal("already", _("Its story is already ending."))
        candle.call_end(self.story)

    def audience_part(self) -> AudiencePart:
        return people.part(x_card.as_shown(self.story))

    def check_rumour(self, text: str) -> None:
        rumours.check(self.story, text)

    def add_rumour(self, key: str, text: str) -> None:
        rumours.add(self.story, key, text)

    def timing(self) -> Timing | None:
        return schedule.timing(self.story)

    def briefing(self) -> Briefing:
        return console.briefing(self.story)

    def scripts(self) -> list[ScriptView]:
        deck = self.story.deck
        return gentle.suited(deck, scripts(for_the_crown=deck.ending == "claims", story=self.story))

    def upcoming(self) -> UpcomingView | None:
        return console.upcoming(self.story)

    def dump(self) -> str:
        return STORY.dump(self.story, self._saved.stock)

    def take_changed_parts(self) -> dict[str, str | None]:
        return self._saved.update(self.story)

    def keep_unsaved(self, earlier: Game) -> None:
        if isinstance(earlier, StoryGame):
            self.taps = earlier.taps

    def countdown_ends(self) -> float | None:
        return self.story.pause.until if self.story.pause else self.story.debrief_ends


class _TranslatedGame(StoryGame):
    def __init__(self, game: StoryGame, language: str) -> None:
        super().__init__(languages.in_language(game.story, language))
        self._tables = game.story

    def views(self, viewers: Iterable[Viewer]) -> dict[Viewer, StoryFields]:
        shown = super().views(viewers)
        for viewer, view in shown.items():
            if viewer.seat and (view["card"] or view.get("hand")):
                shown[viewer] = with_cards_to_read_aloud(self._tables, viewer.seat, view)
        return shown
