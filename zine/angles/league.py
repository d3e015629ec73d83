"""Titles, promotion, relegation, and the races for them."""

from collections import defaultdict
from collections.abc import Iterator

from analysis.models import Projection
from analysis.reading import Change, changes_of_turn
from clubs.models import Club
from leagues.models import Competition
from matches.standings import Table
from zine.facts import Facts, Played
from zine.lines import Angle, Line
from zine.match_story import standing

BIG_SWING = 0.15
IN_DANGER = 0.15  # Safety is news only for a club whose chance of going down was at least this.
WINNING_RUN, LOSING_RUN, UNBEATEN_RUN, LONG_WAIT = 4, 5, 6, 5  # League matches.


def league_angles(facts: Facts) -> Iterator[Angle]:
    changes = changes_of_turn(facts.game, facts.turn)
    for key, table in facts.tables.items():
        own = [each for each in changes if each.projection.competition_id == key]
        yield from _top_place(facts, table, own)
        yield from _settled(facts, table, own)
        if any(match.fixture.competition_id == key for match in facts.matches):
            yield from _swings(facts, table, own)
            yield from _runs(facts, table)


def _angle(
    facts: Facts, kind: str, weight: float, club: Club, wanted: str = "W", **more: object
) -> Angle:
    """An angle on one club, whose headline and first line are of the same kind."""
    division = facts.rows[club.pk].competition
    about = {"club": club, "division": division, **more}
    return Angle(
        weight=weight - division_discount(division),
        kicker=Line("kicker_competition", competition=division),
        headline=Line(f"{kind}_headline", **about),
        lines=[Line(kind, **about)],
        club=club,
        match=_telling_match(facts, club, division, wanted),
        closing=[standing(facts, club)],
    )


def division_discount(division: Competition) -> int:
    """What a story loses by not being from the top division."""
    return 7 * min((division.division or 1) - 1, 3)


def _telling_match(facts: Facts, club: Club, division: Competition, wanted: str) -> Played | None:
    """Its play-off, or else its last league match with the wanted result, or else its last."""
    play_offs = [
        each
        for each in facts.matches
        if each.competition.kind == "play-off" and club in each.fixture.clubs
    ]
    matches = facts.matches_of(club, division)
    fitting = [each for each in matches if each.letter(club) == wanted]
    return next(reversed(play_offs or fitting or matches), None)


def _top_place(facts: Facts, table: Table, changes: list[Change]) -> Iterator[Angle]:
    division, leader = table.competition, table.rows[0]
    if champions := _new_champions(facts, division, changes):
        left = facts.matches_left(champions)
        angle = _angle(facts, "title", 100, champions)
        if left:
            angle.lines.append(Line("to_spare", club=champions, left=left))
        elif facts.progress(table) == 1 and champions == leader.club:
            second = table.rows[1]
            gap = leader.points - second.points
            kind = "title_margin" if gap else "title_on_tie_break"
            angle.lines.append(Line(kind, club=champions, other=second.club, gap=gap))
        yield angle
    elif not any(match.fixture.competition_id == division.pk for match in facts.matches):
        return
    elif facts.progress(table) == 1:
        if gap := leader.points - table.rows[1].points:
            yield _angle(facts, "final_table", 66, leader.club, gap=gap, other=table.rows[1].club)
    elif table.before.get(leader.club_id, 1) > 1:
        former = next(row.club for row in table.rows if table.before.get(row.club_id) == 1)
        yield _angle(
            facts, "new_leader", 36 + 30 * facts.progress(table), leader.club, other=former
        )


def _new_champions(facts: Facts, division: Competition, changes: list[Change]) -> Club | None:
    """A title is news once: when it becomes certain, or failing that when it is handed over."""
    for change in changes:
        if change.prize == "first" and change.became_certain:
            return change.projection.club
    for honour in facts.honours:
        if honour.competition == division.key and facts.is_title(honour):
            earlier = Projection.objects.filter(competition=division, turn__lt=facts.turn)
            if not earlier.filter(club=honour.club, first=1).exists():
                return honour.club
    return None


def _settled(facts: Facts, table: Table, changes: list[Change]) -> Iterator[Angle]:
    clubs: dict[str, list[Club]] = defaultdict(list)
    for change in changes:
        club = change.projection.club
        if change.became_certain and change.prize in ("promotion", "relegation"):
            clubs[change.prize].append(club)
        elif change.prize == "relegation" and not change.after and change.before >= IN_DANGER:
            yield _angle(facts, "safe", 44 + 40 * change.before, club, before=change.before)
    for prize, kind, weight, wanted in (
        ("promotion", "promoted", 80, "W"),
        ("relegation", "relegated", 70, "L"),
    ):
        if moving := sorted(clubs[prize], key=lambda club: facts.rows[club.pk].place):
            yield _angle(facts, kind, weight, moving[0], wanted, clubs=moving)


def _swings(facts: Facts, table: Table, changes: list[Change]) -> Iterator[Angle]:
    """The largest move towards the title or promotion, and the largest towards relegation."""
    for prizes, wanted in ((("first", "promotion"), "W"), (("relegation",), "L")):
        rises = (each for each in changes if each.prize in prizes and not each.became_certain)
        change = next((each for each in rises if each.after - each.before >= BIG_SWING), None)
        if change and facts.matches_of(club := change.projection.club, table.competition):
            weight = (28 if wanted == "W" else 22) + 60 * (change.after - change.before)
            figures = {"before": change.before, "after": change.after}
            yield _angle(facts, f"{change.prize}_swing", weight, club, wanted, **figures)


def _runs(facts: Facts, table: Table) -> Iterator[Angle]:
    for row in table.rows:
        matches, form = facts.matches_of(row.club, table.competition), row.form
        if not (matches and matches[-1].stands and len(form) == row.played):
            continue
        wins, losses = (len(form) - len(form.rstrip(letter)) for letter in "WL")
        unbeaten = len(form[:-1]) - len(form[:-1].rstrip("WD"))
        if wins >= WINNING_RUN:
            yield _angle(facts, "winning_run", 24 + 2 * min(wins, 9), row.club, run=wins)
        elif wins and row.won == 1 and row.played >= LONG_WAIT:
            yield _angle(facts, "first_win", 28 + row.played, row.club, played=row.played)
        elif losses >= LOSING_RUN:
            yield _angle(facts, "losing_run", 18 + min(losses, 9), row.club, "L", run=losses)
        elif losses and unbeaten >= UNBEATEN_RUN:
            other = matches[-1].opponent(row.club)
            yield _angle(
                facts, "run_ended", 30 + unbeaten, row.club, "L", run=unbeaten, other=other
            )
