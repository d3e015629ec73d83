from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.analysis.projection import Forecast
from engine.analysis.races import AWAY_WIN, DRAW, HOME_WIN, PlayOff, Race, Supposed
from engine.analysis.ratings import Model, Ratings, rate
from engine.inputs import Inputs, Size
from engine.rulebooks import RULEBOOKS
from engine.season.calendar import Adjustment, Fixture, Result
from engine.season.tables import Row

MODEL = Model(squad=0, home=0, spread=0.3, drift=0, luck=2, draw=0.5)


def race(points, matches=(), goals=(0, 0, 0, 0), **changes):
    """Four clubs, numbered in table order. The last goes down."""
    rows = [Row(n + 1, points=points[n], goals_for=goals[n]) for n in range(4)]
    to_play = [
        Fixture(number=n, season=1, session=5, competition="d", round="", home=home, away=away)
        for n, (home, away) in enumerate(matches, 1)
    ]
    places = {"first": {1}, "relegation": {4}}
    usual = Race(key="d", rows=rows, to_play=to_play, win=3, draw=1, places=places)
    return replace(usual, **changes)


def forecast(of, seasons=2000):
    even = dict.fromkeys(range(1, 5), 0.0)
    return Forecast(of, Ratings(model=MODEL, home=0, rating=even, doubt=even), 5, seasons)


def test_a_club_that_can_be_caught_on_points_is_not_champion_whatever_its_goal_difference():
    catchable = race([12, 9, 1, 0], [(2, 3), (1, 4)], goals=(60, 0, 0, 0))
    assert "first" not in catchable.certainties(1)
    assert forecast(catchable).prospects()[0].chances["first"] == 0.9999
    assert race([13, 9, 1, 0], [(2, 3), (1, 4)]).certainties(1)["first"]


def test_a_postponed_match_keeps_a_club_in_the_race():
    late = race([13, 9, 1, 0], [(2, 3), (2, 4)])
    late.to_play[1].session = 9
    assert "first" not in late.certainties(1)
    assert 0 < forecast(late).prospects()[1].chances["first"] < 0.5


def test_goal_difference_decides_between_two_clubs_that_have_finished():
    assert race([9, 9, 1, 0], [(3, 4)], goals=(5, 4, 0, 0)).certainties(1)["first"]
    assert "first" not in race([9, 9, 1, 0], [(3, 4)]).certainties(1)


def test_clubs_that_must_play_off_share_the_chance():
    level = race([9, 9, 1, 0], level=[[1, 2]])
    chances = [each.chances["first"] for each in forecast(level).prospects()]
    assert chances == pytest.approx([0.5, 0.5, 0, 0], abs=0.04)


def test_a_play_off_place_is_not_yet_relegation():
    tie = race([9, 6, 3, 0], play_offs=[PlayOff("relegation", (2, 3))])
    chances = [each.chances["relegation"] for each in forecast(tie).prospects()]
    assert chances == pytest.approx([0, 0.5, 0.5, 1], abs=0.04)
    assert (chances[0], chances[3]) == (0, 1)


def test_a_stake_is_certain_only_if_no_other_match_can_change_it():
    stakes = {each.club: each for each in forecast(race([9, 8, 1, 0], [(1, 3), (2, 4)])).stakes()}
    assert (stakes[1].prize, stakes[1].if_win) == ("first", 1)
    # After a draw, club 1 is passed only if club 2 wins, which it does 40% of the time.
    assert stakes[1].if_draw == pytest.approx(0.6, abs=0.08)
    assert stakes[2].if_loss == 0


@pytest.mark.parametrize("seed", range(40))
def test_nothing_called_certain_can_be_overturned(seed):
    dice = Random(seed)
    points = sorted((dice.randint(-2, 9) for _ in range(4)), reverse=True)
    table = race(points, [dice.sample(range(1, 5), 2) for _ in range(dice.randint(1, 4))])
    for outcomes in product((HOME_WIN, DRAW, AWAY_WIN), repeat=len(table.to_play)):
        final = dict(enumerate(points, 1))
        for fixture, outcome in zip(table.to_play, outcomes, strict=True):
            final[fixture.home] += {HOME_WIN: 3, DRAW: 1}.get(outcome, 0)
            final[fixture.away] += {AWAY_WIN: 3, DRAW: 1}.get(outcome, 0)
        for club, supposed in product(final, (None, Supposed(table.to_play[0], outcomes[0]))):
            others = [total for other, total in final.items() if other != club]
            margins = {"first": final[club] - max(others), "relegation": min(others) - final[club]}
            for prize, gets in table.certainties(club, supposed).items():
                assert margins[prize] > 0 if gets else margins[prize] < 0


def test_ratings_follow_squads_and_results(rules):
    rulebook = RULEBOOKS[rules]
    game, model = rulebook.new_game(Size(divisions=1, clubs=8), "s"), rulebook.forecasting.MODEL
    match = game.fixtures_of(game.divisions[0].key)[0]
    at_first = rate(game, model).rating[match.home]
    match.result = Result(home_goals=4, away_goals=0)
    after_a_win = rate(game, model).rating[match.home]
    for player in game.clubs[match.home].players:
        player.skill += 3
    assert at_first < after_a_win < rate(game, model).rating[match.home]


def test_a_deduction_counts_in_the_projection(rules):
    rulebook = RULEBOOKS[rules]
    game = rulebook.new_game(Size(divisions=2, clubs=8), "s")
    game.divisions[0].adjustments.append(Adjustment(club=1, points=-99, reason="Fraud"))
    assert rulebook.forecasting.races(game)[0].certainties(1)["relegation"]


@pytest.mark.slow
def test_every_certainty_of_a_season_comes_true(rules):
    rulebook = RULEBOOKS[rules]
    game, said = rulebook.new_game(Size(divisions=2, clubs=8), "s"), set()
    divisions, champions = {number: club.division for number, club in game.clubs.items()}, set()
    while game.season == 1:
        latest = {
            (row.club, *certain)
            for each in rulebook.forecasting.races(game)
            for row in each.rows
            for certain in each.certainties(row.club).items()
            if certain[0] != "play_off"
        }
        said |= latest
        game = rulebook.resolve(game, Inputs(), f"s/{game.session.number}")
        titles = (each for each in game.journal.honours if each.competition == "division-1")
        champions |= {each.club for each in titles if "hampion" in each.title}
    assert said == latest and len(latest) == 8 * 2 * 2
    for club, prize, gets in said:
        move = game.clubs[club].division - divisions[club]
        if prize != "first":
            assert gets == (move == {"promotion": -1, "relegation": 1}[prize])
        elif divisions[club] == 1:
            assert gets == (club in champions)
