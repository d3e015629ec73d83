"""Plays a real match, and writes its report."""

from engine.dice import Dice
from engine.manager.match.checks import match_errors
from engine.manager.match.forecast import Tally
from engine.manager.match.lineup import AWAY, HOME
from engine.manager.match.play import MatchRun, Tie
from engine.manager.match.report import Report, SideReport
from engine.manager.match.sheet import Match
from engine.manager.match.shots import lead_factor
from engine.manager.match.story import ENDS, Story
from engine.match.reports import End
from engine.problems import refuse_errors


def play_match(match: Match, seed: int) -> Report:
    """Raises `Refused` if the match is illegal."""
    refuse_errors(match_errors(match))
    run = MatchRun(Tie(match), Dice(seed, "match"))
    story = Story(run, seed)
    tally = Tally()
    tally.add(run)
    man_of_the_match = _rate_players(story)
    return Report(
        home=_side_report(story, tally, HOME),
        away=_side_report(story, tally, AWAY),
        incidents=story.incidents,
        minutes=run.minute,
        referee=match.referee.name,
        attendance=match.attendance,
        gate=match.gate,
        man_of_the_match=man_of_the_match,
    )


def _rate_players(story: Story) -> tuple[End, str] | None:
    """Rate every player, and return the Man of the Match.

    A tie goes to the player on the winning side, and then to the one with fewer minutes.
    """
    candidates = []
    for end, records in enumerate(story.sheet.records):
        lead = story.score[end] - story.score[1 - end]
        for number, record in records.items():
            total = story.sheet.ratings.total(end, number, record, lead)
            record.rating = story.sheet.ratings.published(total)
            candidates.append(((round(total, 6), lead, -record.minutes), ENDS[end], record.name))
    return max(candidates, key=lambda candidate: candidate[0])[1:] if candidates else None


def _side_report(story: Story, tally: Tally, end: int) -> SideReport:
    run, side = story.run, story.sides[end]
    totals = tally.totals(end)
    records = story.sheet.records[end]
    start = run.tie.kickoff.lineups[end]
    sw, df, mf, wg, fw = (len(line) for name, line in start.lines.items() if name != "GK")
    skill_minutes = sum(start.squad.players[n].skill * r.minutes for n, r in records.items())
    return SideReport(
        name=side.name,
        goals=totals["goals"],
        shootout=(run.shootout.home, run.shootout.away)[end] if run.shootout else None,
        shots=totals["shots"],
        on_target=totals["on_target"],
        penalties=totals["penalties"],
        yellow=totals["yellow"],
        red=totals["red"],
        injuries=totals["injuries"],
        offsides=totals["offsides"],
        substitutions=totals["substitutions"],
        appearances=list(records.values()),
        kickoff=run.tie.kickoff.figures(end),
        tactic=side.tactic,
        formation=(sw, df, mf, wg, fw),
        average_skill=round(skill_minutes / run.minute, 2) if run.minute else 0.0,
        forfeited=run.forfeited == end,
        shot_chances=_shot_chances(run, end),
    )


def _shot_chances(run: MatchRun, end: int) -> list[tuple[int, float]]:
    points: list[tuple[int, float]] = []
    for first, _, phase, home_lead in run.spells:
        lead = home_lead if end == HOME else -home_lead
        chance = round(phase.shot_chances[end] * lead_factor(lead, run.settings), 4)
        if not points or points[-1][1] != chance:
            points.append((first, chance))
    return points
