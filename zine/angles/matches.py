"""What one match can be: a final, a shock, a comeback, or at least a result."""

from collections.abc import Iterator
from math import log

from analysis.models import MatchOdds
from clubs.models import Club
from matches.likelihood import RUNS
from matches.models import Fixture
from matches.queries import involving
from zine.angles.league import division_discount
from zine.facts import Facts, Played
from zine.lines import MUST_TELL, Angle, Line
from zine.match_story import comeback, deficit_overcome, late_winner, scorer_line

SHOCK = 0.2  # The winner's chance was no more than this.
ROUT, THRILLER = 4, 6  # A margin, and a number of goals.
MINOR_WEIGHT = 0.6


def match_angles(facts: Facts) -> Iterator[Angle]:
    for match in facts.matches:
        for angle in _angles(facts, match):
            angle.weight *= MINOR_WEIGHT if facts.is_minor(match) else 1
            angle.weight -= division_discount(match.competition) / 2
            if angle.headline.kind == "cup_won_headline":
                angle.weight = max(angle.weight, MUST_TELL)
            yield angle


def _angle(kind: str, weight: float, match: Played, *, line: bool = True, **more: object) -> Angle:
    """Without a `line` of its own, the result says all that the headline does."""
    club = match.fixture.through or match.fixture.home
    about = {"match": match.fixture, "club": club, "other": match.opponent(club)} | more
    about["competition"] = match.competition
    lines = [Line(kind, **about)] if line else []
    headline = Line(f"{kind}_headline", **about)
    return Angle(weight=weight, headline=headline, lines=lines, club=club, match=match)


def _angles(facts: Facts, match: Played) -> Iterator[Angle]:
    winner = match.fixture.winner
    if through := match.fixture.through:
        yield from _knockout(facts, match, through)
    if through != winner:
        yield _angle("survived", 27, match, line=False)
        return
    if not match.stands:
        if winner:
            yield _angle("off_the_pitch", 40, match, line=False)
        return
    places = [facts.rows[club.pk].place for club in match.fixture.clubs if club.pk in facts.rows]
    ordinary = 15 + sum(match.score) / 2 + 4 / min(places, default=4)
    if winner is None:
        yield _angle("draw", ordinary - 2, match, line=False)
    elif not match.margin:
        yield _angle("shootout", 27, match, line=False)
    else:
        yield _angle("win", ordinary, match, line=False)
        yield from _manner_of_win(match)
        if match.odds and match.odds.of_result <= SHOCK:
            yield _shock(match, match.odds)
    if (goals := sum(match.score)) >= THRILLER and match.margin <= 2:
        yield _angle("thriller", 22 + 2 * goals, match, line=False, goals=goals)
    if (line := scorer_line(match)) and line.kind == "hat_trick":
        yield _moment(line, 18 + 5 * min(max(row.goals for row in match.appearances), 6), match)


def _moment(line: Line, weight: float, match: Played) -> Angle:
    """Every account of the match has this line. It only moves to the top if it heads the story."""
    angle = _angle(line.kind, weight, match, line=False)
    angle.headline, angle.lines = Line(angle.headline.kind, **line.facts), [line]
    angle.is_in_account = True
    return angle


def _knockout(facts: Facts, match: Played, winner: Club) -> Iterator[Angle]:
    fixture = match.fixture
    if match.competition.kind == "play-off":
        yield _angle("play_off", 52, match, line=False)
    elif fixture.stage:
        if is_round(fixture, "Final"):
            # Of several finals in one session, the cup that the rules list first is the greatest.
            earlier = [m for m in facts.matches if m.competition.order < match.competition.order]
            yield _angle(
                "cup_won", 92 - 8 * sum(is_round(m.fixture, "Final") for m in earlier), match
            )
        elif is_round(fixture, "Semi-final"):
            yield _angle("finalists", 48, match)
        elif is_round(fixture, "Quarter-final"):
            yield _angle("semi_finalists", 30, match)
        if match.stands and facts.is_non_league(winner):
            yield from _non_league_run(facts, match, winner)


def is_round(fixture: Fixture, name: str) -> bool:
    return fixture.competition.kind == "cup" and fixture.round.removesuffix(" replay") == name


def _non_league_run(facts: Facts, match: Played, club: Club) -> Iterator[Angle]:
    if facts.is_non_league(other := match.opponent(club)):
        return
    ties = match.competition.fixtures.filter(
        involving(club), stage__range=(1, match.fixture.stage), session__lte=match.fixture.session
    )
    wins = sum(tie.through == club for tie in ties.select_related("home", "away"))
    division = facts.rows[other.pk].competition
    weight = min(52 + 10 * wins, 88) - division_discount(division)
    angle = _angle("non_league", weight, match, division=division)
    if wins > 1:
        angle.lines.append(Line("cup_run", match=match.fixture, club=club, wins=wins))
    yield angle


def _shock(match: Played, odds: MatchOdds) -> Angle:
    chance = odds.of_result
    weight = 40 + 24 * log(SHOCK / max(chance, 0.025))
    angle = _angle("shock", weight, match, line=False)
    facts = {"match": match.fixture, "club": angle.club, "chance": chance, "runs": odds.runs}
    angle.lines = [Line(_kind_of_odds(odds), **facts)]
    return angle


def _kind_of_odds(odds: MatchOdds) -> str:
    """With few runs a chance may be some points out, so it is put in words."""
    if odds.runs < RUNS:
        return "rough_odds" if odds.runs else "estimated_odds"
    return "reported_odds" if odds.from_report else "exact_odds"


def _manner_of_win(match: Played) -> Iterator[Angle]:
    if line := comeback(match):
        yield _moment(line, 28 + 7 * deficit_overcome(match), match)
    if match.margin >= ROUT:
        yield _angle("rout", 16 + 3 * min(match.margin, 9), match, line=False)
    if line := late_winner(match):
        yield _moment(line, 31, match)
