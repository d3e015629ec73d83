"""The prices of CPs, coaching and the home bonus, and what a club can afford of each."""

from collections.abc import Sequence

from engine.manager.clubs import Club
from engine.manager.settings import Settings
from engine.manager.team.orders import CoachingSlot


def cp_price(cps: int, settings: Settings) -> int:
    """Table 18: the price of a preseason's whole purchase."""
    rules = settings.team
    cheap = min(cps, rules.cheap_cps)
    return cheap * rules.cp_price + (cps - cheap) * rules.dear_cp_price


def affordable_cps(cash: int, wanted: int, settings: Settings) -> int:
    wanted = min(wanted, settings.team.most_cps)
    return next((cps for cps in range(wanted, 0, -1) if cp_price(cps, settings) <= cash), 0)


def room_for_cps(club: Club, settings: Settings) -> int:
    return settings.team.most_cps - club.balance("CP")


def home_bonus_costs(settings: Settings) -> dict[int, int]:
    """Table 19: each home bonus and its cost, the free one first."""
    bonuses = range(settings.match.least_home_bonus, settings.match.most_home_bonus + 1)
    return dict(zip(bonuses, settings.team.home_bonus_costs, strict=False))


def affordable_home_bonus(cash: int, wanted: int, settings: Settings) -> int:
    costs = home_bonus_costs(settings)
    within_reach = (bonus for bonus, cost in costs.items() if bonus <= wanted and cost <= cash)
    return max(within_reach, default=settings.match.least_home_bonus)


def coaching_cps(slots: Sequence[CoachingSlot], settings: Settings) -> int:
    return sum(settings.team.otf_cps if slot == "OTF" else 1 for slot in slots)


def coaching_fee(slots: Sequence[CoachingSlot], settings: Settings) -> int:
    """The fee for these slots. The first slot is always free."""
    return settings.team.coaching_fee * max(len(slots) - 1, 0)


def affordable_coaching(
    slots: Sequence[CoachingSlot], cash: int, cps: int, settings: Settings
) -> tuple[CoachingSlot, ...]:
    """The slots that the club can pay for. Earlier slots are paid for first."""
    kept: tuple[CoachingSlot, ...] = ()
    for slot in slots:
        more = (*kept, slot)
        if coaching_cps(more, settings) <= cps and coaching_fee(more, settings) <= cash:
            kept = more
    return kept
