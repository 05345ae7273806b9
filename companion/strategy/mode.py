"""The Henry game as a lobby sees it."""

from collections.abc import Iterable, Mapping, Sequence

from companion.game import Chance, Mode, Player, Rulebook, View
from companion.i18n import SOURCE_LANGUAGE, Text, _
from companion.options import Option, Options
from companion.strategy import engine, seating, settings
from companion.strategy.chronicle import TITLE
from companion.strategy.game import HenryGame
from companion.strategy.rulebook import rulebook
from companion.strategy.sitting import SNAPSHOT, Sitting


class HenryMode(Mode):
    key = "henry"
    title = TITLE
    blurb = _(
        "Henry VIII must die, but only his earliest living wife inherits, and nobody knows who is "
        "who. A card game of daggers, poison and hidden names."
    )
    presets = settings.PRESETS

    @property
    def options(self) -> Sequence[Option]:
        return settings.OPTIONS

    def check(self, options: Options) -> None:
        settings.check(options)

    def blocker(self, players: Sequence[Player], options: Options) -> Text | None:
        return seating.blocker(players, options)

    def offers(self, players: Sequence[Player], options: Options) -> Iterable[tuple[Text, Options]]:
        offers = seating.offers(players, options)
        return [offer for offer in offers if not settings.conflict(options | offer[1])]

    def wishes(self, options: Options) -> Mapping[str, Text]:
        return seating.wishes(options)

    def lineup(self, players: Sequence[Player], options: Options) -> list[View]:
        return seating.lineup(players, options)

    def rulebook(self, players: Sequence[Player], options: Options) -> Rulebook:
        return rulebook(engine.lay_board(seating.settle(players, options)))

    def new(
        self,
        players: Sequence[Player],
        options: Options,
        seed: str,
        now: float,
        language: str = SOURCE_LANGUAGE,
    ) -> HenryGame:
        court, whims = engine.deal(seating.settle(players, options), seed), Chance(f"{seed}:whims")
        engine.run(court)
        chairs = seating.chairs(players, court.board, whims.roll(), language)
        people = list(players)
        return HenryGame(
            Sitting(court=court, chairs=chairs, people=people, whims=whims, now=now, last_stir=now)
        )

    def load(self, snapshot: str) -> HenryGame:
        try:
            return HenryGame(SNAPSHOT.validate_json(snapshot))
        except KeyError as error:
            raise ValueError(f"the snapshot names an unknown step or option: {error}") from error
