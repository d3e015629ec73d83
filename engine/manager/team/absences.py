"""No Moves Received (NMR): which clubs are marked, and when the GM is told."""

from collections.abc import Sequence

from engine.inputs import Inputs
from engine.manager.clubs import Absences, Club
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.orders import Orders
from engine.season.calendar import Fixture
from engine.team.absence import MISSING_ORDERS, AbsenceRule


def managers_nmrs(club: Club) -> int:
    """The NMRs this season, without any from before the present manager took over."""
    return club.absences.nmrs if club.absences.since == club.took_over else 0


def mark_absence(
    game: Game, club: Club, fixtures: Sequence[Fixture], inputs: Inputs[Orders, Settings]
) -> None:
    """Call this once a session. Each of these matches with no line-up or excuse is an NMR."""
    if club.absences.since != club.took_over:
        club.absences = Absences(since=club.took_over)
    if club.seat != "manager":
        return
    rules, record, orders = game.settings.team, club.absences, inputs.orders.get(club.number)
    if orders is not None:
        record.silent_sessions = None
    missed = [f for f in fixtures if orders is None or f.number not in orders.lineups]
    for fixture in missed:
        picked = (
            f"No line-up arrived for the match against "
            f"{game.clubs[fixture.opponent(club.number)].name}, so the Assistant Coach picked "
            "the side."
        )
        if inputs.is_excused(club.number, fixture.number):
            game.tell(MISSING_ORDERS, f"{picked} You have no NMR for it.", club, audience="club")
            continue
        record.nmrs += 1
        text = f"{picked} That is NMR {record.nmrs} of the season."
        game.tell(MISSING_ORDERS, text, club, audience="club")
        if record.nmrs in rules.nmr_warnings:
            advice = (
                "You may declare the seat vacant."
                if record.nmrs == max(rules.nmr_warnings)
                else "It is time to ask whether they mean to carry on."
            )
            text = f"The manager of {club.name} has {record.nmrs} NMRs this season. {advice}"
            game.tell("Absent managers", text, club, audience="gm")

    if missed and club.number not in inputs.excused and record.silent_sessions is not None:
        record.silent_sessions += 1
        if record.silent_sessions == rules.new_manager_sessions:
            text = (
                f"The new manager of {club.name} has sent nothing for their first "
                f"{record.silent_sessions} sessions. You may look for a replacement."
            )
            game.tell("Absent managers", text, club, audience="gm")


def absence_rule(settings: Settings) -> AbsenceRule:
    """By the rulebook, a manager may give notice at any time before the deadline."""
    return AbsenceRule(
        notice_hours=settings.team.notice_hours,
        stand_in_needs_notice=False,
        nmr_per_match=True,
        cover="the Assistant Coach picks your sides",
    )
