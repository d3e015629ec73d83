"""The lines that say how a match went, and where it leaves a club."""

from collections import Counter

from clubs.models import Club
from zine.facts import Event, Facts, Played
from zine.lines import Line

BUSY_KEEPER = 5  # Saves.
COMEBACK = 2  # Goals.
LATE = 85  # A minute of normal time.


def result(match: Played) -> Line:
    fixture, winner = match.fixture, match.fixture.winner
    if fixture.first_leg and match.stands and (through := fixture.through):
        kind = "won_on_aggregate" if fixture.home_shootout is None else "won_second_leg_shootout"
        return Line(kind, match=fixture, club=through, other=match.opponent(through))
    if winner is None:
        kind = "replay_needed" if fixture.stage else "drew"
        return Line(kind, match=fixture, home=fixture.home, away=fixture.away)
    if not match.stands:
        kind = "awarded" if fixture.award else "forfeited"
    elif not match.margin:
        kind = "won_shootout"
    else:
        kind = "won_in_extra_time" if fixture.extra_time else "won"
    return Line(kind, match=fixture, club=winner, other=match.opponent(winner))


def other_results(facts: Facts, match: Played, club: Club) -> list[Line]:
    """A club may play more than one league match in a session."""
    kinds = {"W": "also_won", "D": "also_drew", "L": "also_lost"}
    return [
        Line(kinds[each.letter(club)], match=each.fixture, club=club, other=each.opponent(club))
        for each in facts.matches_of(club, match.competition)
        if each is not match and each.stands
    ]


def how_it_went(match: Played, told: set[str]) -> list[Line]:
    """`told` has the kinds of line that the story has opened with, which are not repeated."""
    # In MSWL United a match goes ahead even if neither club has a player who may play in it.
    if not (match.stands and match.appearances):
        return []
    lines = [
        line for line in (*_goals(match), scorer_line(match)) if line and line.kind not in told
    ]
    lines += [_about("sent_off", match, each) for each in match.dismissals[:2]]
    keeper = max(match.appearances, key=lambda each: each.saves)
    if keeper.saves >= BUSY_KEEPER and len(lines) < 3:
        club = next(each for each in match.fixture.clubs if each.pk == keeper.club_id)
        facts = {"player": keeper.player, "club": club, "saves": keeper.saves}
        lines.append(Line("saves", match=match.fixture, **facts))
    return lines


def _goals(match: Played) -> list[Line | None]:
    if not match.goals:
        return []
    first, last = match.goals[0], match.goals[-1]
    if first is last:
        return [late_winner(match) or _about("only_goal", match, first)]
    if not match.margin:
        kind = "equaliser"
    elif last.club != match.fixture.winner:
        kind = "consolation"
    else:
        kind = "winner" if match.margin == 1 else "last_goal"
    ending = late_winner(match) or _about(kind, match, last)
    return [_about("opener", match, first), comeback(match), ending]


def _about(kind: str, match: Played, event: Event) -> Line:
    clubs = {"club": event.club, "other": match.opponent(event.club)}
    return Line(kind, match=match.fixture, event=event, player=event.player, **clubs)


def deficit_overcome(match: Played) -> int:
    sign = 1 if match.fixture.winner == match.fixture.home else -1
    return max(-sign * goal.lead for goal in match.goals) if match.margin else 0


def comeback(match: Played) -> Line | None:
    winner, deficit = match.fixture.winner, deficit_overcome(match)
    if winner is None or deficit < COMEBACK:
        return None
    other = match.opponent(winner)
    return Line("comeback", match=match.fixture, club=winner, other=other, deficit=deficit)


def late_winner(match: Played) -> Line | None:
    if match.margin != 1 or (last := match.goals[-1]).club != match.fixture.winner:
        return None
    is_late = last.incident.minute >= LATE + 30 * match.fixture.extra_time
    return _about("late_winner", match, last) if is_late else None


def scorer_line(match: Played) -> Line | None:
    """About the match's top scorer, if he got more than one."""
    scored = Counter((g.player, g.club) for g in match.goals if g.incident.kind != "own-goal")
    for (player, club), goals in scored.most_common(1):
        if goals > 1:
            facts = {"player": player, "club": club, "other": match.opponent(club), "goals": goals}
            return Line("hat_trick" if goals > 2 else "brace", match=match.fixture, **facts)
    return None


def standing(facts: Facts, club: Club) -> Line:
    row, manager = facts.rows[club.pk], facts.managers.get(club.number)
    under = Line("under", club=club, manager=manager) if manager else ""
    shared = {"club": club, "division": row.competition, "points": row.points, "under": under}
    rows, left = facts.tables[row.competition_id].rows, facts.matches_left(club)
    if facts.progress(facts.tables[row.competition_id]) == 1:
        return Line("finishes", place=row.place, **shared)
    if row.place == 1 and (gap := row.points - rows[1].points) and left:
        return Line("leads", gap=gap, other=rows[1].club, left=left, **shared)
    return Line("stands", place=row.place, played=row.played, **shared)


def manager_lines(facts: Facts, match: Played) -> list[Line]:
    winner = match.fixture.winner
    if winner is None or not match.stands or winner.number not in facts.managers:
        return []
    if winner != match.fixture.through:
        return []
    shared = {"match": match.fixture, "club": winner, "manager": facts.managers[winner.number]}
    loser = match.opponent(winner).number
    if (beaten := facts.managers.get(loser)) and not {winner.number, loser} <= facts.computer_clubs:
        return [Line("outwitted", beaten=beaten, **shared)]
    return [Line("managed_the_win", **shared)]
