"""Every blow and every cure, and what follows a fall (X1 to X5)."""

from companion.i18n import _, ngettext
from companion.strategy import knowledge, piles, verdict
from companion.strategy.identities import identity
from companion.strategy.news import News
from companion.strategy.state import Court, Figure

PARDON = "pardon"

LOSES_HEALTH = News("loses_health", "blow", _("{target} loses {n} Health."))
LOSES_STAMINA = News("loses_stamina", "blow", _("Henry loses {n} Stamina."))
RESTORES_HEALTH = News("restores_health", "heal", _("{target} restores {n} Health."))
RESTORES_STAMINA = News("restores_stamina", "heal", _("Henry restores {n} Stamina."))
CURED = News("cured", "note", _("{target} is cured of poison."))
POISON_STRIKES = News("poison_strikes", "note", _("The poison in {target} strikes."))
LAST_STAND = News("last_stand", "block", _("Last Stand! A Royal Pardon saves {target}."))
FALLS = News("falls", "fall", _("{target} falls."))
SPOILS = News(
    "spoils",
    "cards",
    ngettext("{who} takes {n} card as spoils.", "{who} takes {n} cards as spoils.", 0),
)
YOUR_SPOILS = News("your_spoils", "cards", _("You take {piece} as spoils."))


def hurt(court: Court, victim: Figure, amount: int, source: Figure | None) -> None:
    if court.board.verdict or not victim.alive:
        return
    if victim.role == "henry":
        amount *= 2
    news = LOSES_STAMINA if victim.role == "henry" else LOSES_HEALTH
    court.announce(news, source, victim, amount=amount)
    before, victim.health = victim.health, max(0, victim.health - amount)
    if not victim.alive and not (victim.role == "courtier" and _saved(court, victim)):
        _fall(court, victim, source)
    elif victim.health < before:
        for trait in victim.traits():
            trait.on_hurt(court, victim)


def heal(court: Court, figure: Figure, amount: int) -> None:
    if amount := min(amount, figure.most_health - figure.health):
        figure.health += amount
        news = RESTORES_STAMINA if figure.role == "henry" else RESTORES_HEALTH
        court.announce(news, target=figure, amount=amount)


def cure(court: Court, figure: Figure) -> None:
    if figure.doses:
        figure.doses = []
        court.announce(CURED, target=figure)


def poison_strikes(court: Court, victim: Figure) -> None:
    if victim.doses and not court.board.verdict:
        doses, victim.doses = victim.doses, []
        court.announce(POISON_STRIKES, target=victim)
        for poisoner in doses:
            hurt(court, victim, 1, court.board.figures[poisoner])


def _saved(court: Court, victim: Figure) -> bool:
    modules = court.board.modules
    return (
        any(module.spares(court, victim) for module in modules)
        or _last_stand(court, victim)
        or any(module.rescues(court, victim) for module in modules)
    )


def _last_stand(court: Court, victim: Figure) -> bool:
    if piles.spend(court, victim, PARDON):
        victim.health = 1
        court.announce(LAST_STAND, target=victim, pieces=[PARDON])
    return victim.alive


def _fall(court: Court, victim: Figure, killer: Figure | None) -> None:
    court.announce(FALLS, killer, victim)
    victim.doses, victim.protection = [], 0
    if victim.role == "courtier":
        knowledge.unmask(court, victim)
        _share_out(court, victim, killer)
    for trait in victim.traits():
        trait.on_fall(court, victim)
    verdict.judge(court)
    if victim.face and identity(victim.face).is_wife and not court.board.verdict:
        fallen = [f for f in court.board.figures if f.face and not f.alive]
        if court.board.terms.wives - sum(identity(f.face).is_wife for f in fallen) == 1:
            piles.retire_rivalry(court)


def _share_out(court: Court, victim: Figure, killer: Figure | None) -> None:
    piles.discard(court, *[piles.from_front(court, victim, key) for key in list(victim.front)])
    hand = piles.whole_hand(court, victim)
    if killer and killer.role == "courtier":
        knowledge.unmask(court, killer)
    if hand and killer and killer.role == "courtier" and killer.alive:
        piles.give(court, killer, hand)
        court.announce(SPOILS, killer, victim, amount=len(hand))
        court.whisper(killer, YOUR_SPOILS, pieces=hand)
    else:
        piles.discard(court, *hand)
