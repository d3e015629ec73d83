import pytest

from engine.inputs import Inputs
from engine.manager.resolve import resolve
from engine.manager.season.friendlies import arrange_friendly
from tests.engine.manager.season.games import make


@pytest.fixture(scope="module")
def runs():
    """A preseason with a friendly, then a session with a league round and a cup round."""
    game = make(divisions=1)
    arrange_friendly(game, 1, 2, 0)
    preseason = resolve(game, Inputs(), "0")
    return preseason, resolve(preseason, Inputs(), "1")


def sides(game, competition=None):
    return [
        (club, side)
        for played in game.journal.played
        if competition in (None, played.fixture.competition)
        for club, side in zip(
            played.fixture.clubs, (played.report.home, played.report.away), strict=True
        )
    ]


def test_friendlies_go_on_nobodys_record(runs):
    game = runs[0]
    assert len(game.journal.played) == 1
    assert game.records == {}
    assert sum(referee.matches for referee in game.referees) == 0


def test_goals_count_in_every_competition_and_goalkeeping_in_the_league(runs):
    game = runs[1]
    records = game.records.values()
    assert sum(r.goals for r in records) == sum(side.goals for _, side in sides(game))
    league_goals = sum(side.goals for _, side in sides(game, "division-1"))
    assert sum(r.conceded for r in records) == league_goals
    assert sum(r.minutes_in_goal for r in records) == 12 * 90
    assert max(r.league_matches for r in records) == 1
    players = {player.number: player for player in game.everyone()}
    assert all(r.youth == players[number].is_youth for number, r in game.records.items())


def test_only_a_cups_own_matches_add_to_its_discipline_points(runs):
    game = runs[1]
    assert game.group_dps == {
        "league-cup": {
            club: sum(each.discipline_points for each in side.appearances)
            for club, side in sides(game, "league-cup")
        }
    }


def test_referees_keep_a_count_of_matches_and_cards(runs):
    game = runs[1]
    assert sum(referee.matches for referee in game.referees) == 12
    assert sum(r.yellow for r in game.referees) == sum(side.yellow for _, side in sides(game))
