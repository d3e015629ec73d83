"""Attendance and gate receipts."""

from engine.manager.clubs import Club
from engine.manager.team.settings import TeamSettings


def attendance(home: float, away: float, rules: TeamSettings, *, neutral: bool) -> int:
    """The crowd. `home` and `away` are each club's morale for this match plus its morale bonus."""
    if neutral:
        share = (home + away) * rules.neutral_following / 100
    else:
        share = home + away * rules.visiting_following / 100
    return min(round(share * rules.capacity), rules.capacity)


def gate_receipts(crowd: int, rules: TeamSettings) -> int:
    """Each club's half of the receipts, to the nearest k."""
    pounds = rules.tv_money * 1000 + crowd * rules.ticket_pounds
    return (pounds + 1000) // 2000


def friendly_receipts(club: Club, rules: TeamSettings) -> int:
    return rules.friendly_gate if club.paid_friendlies < rules.paid_friendlies else 0
