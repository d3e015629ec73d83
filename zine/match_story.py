"""The lines that say how a match went, and where it leaves a club."""

from collections import Counter

from clubs.models import Club
from players.models import Player
from zine.facts import Event, Facts, Played
from zine.lines import Line

BUSY_KEEPER = 4  # Saves.


def result(match: Played) -> Line:
    fixture, winner = match.fixture, match.fixture.winner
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
    """`told` has the kinds of line that the story has used already."""
    if not match.stands:
        return []
    lines = _goals(match, told)
    if "hat_trick" not in told and (best := top_scorer(match)) and best[2] > 1:
        player, club, goals = best
        lines.append(
            Line("scored_several", match=match.fixture, player=player, club=club, goals=goals)
        )
    lines += [_about("sent_off", match, each) for each in match.dismissals[:2]]
    keeper = max(match.appearances, key=lambda each: each.saves)
    if keeper.saves >= BUSY_KEEPER and len(lines) < 3:
        club = next(each for each in match.fixture.clubs if each.pk == keeper.club_id)
        facts = {"player": keeper.player, "club": club, "saves": keeper.saves}
        lines.append(Line("saves", match=match.fixture, **facts))
    return lines


def _goals(match: Played, told: set[str]) -> list[Line]:
    if not match.goals:
        return []
    first, last = match.goals[0], match.goals[-1]
    if first is last:
        return [] if "late_winner" in told else [_about("only_goal", match, first)]
    lines = [_about("opener", match, first)]
    if "late_winner" in told:
        return lines
    if not match.margin:
        kind = "equaliser"
    elif last.club != match.fixture.winner:
        kind = "consolation"
    else:
        kind = "winner" if match.margin == 1 else "last_goal"
    return [*lines, _about(kind, match, last)]


def _about(kind: str, match: Played, event: Event) -> Line:
    return Line(kind, match=match.fixture, event=event, player=event.player, club=event.club)


def top_scorer(match: Played) -> tuple[Player, Club, int] | None:
    scored = Counter((g.player, g.club) for g in match.goals if g.incident.kind != "own-goal")
    return next(((*scorer, goals) for scorer, goals in scored.most_common(1)), None)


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


def dugouts(facts: Facts, match: Played) -> list[Line]:
    winner = match.fixture.winner
    if winner is None or not match.stands or winner.number not in facts.managers:
        return []
    shared = {"match": match.fixture, "club": winner, "manager": facts.managers[winner.number]}
    if beaten := facts.managers.get(match.opponent(winner).number):
        return [Line("outwitted", beaten=beaten, **shared)]
    return [Line("managed_the_win", **shared)]
