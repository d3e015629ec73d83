"""What new settings do to a game in its close season."""

from dataclasses import replace

import pytest

from engine.clubs import Shape
from engine.mswl.rulebook import Settings, audit
from tests.engine.mswl.games import at, hire, run, sign, told


def rules(**parts):
    usual = Settings()
    return replace(usual, **{part: replace(getattr(usual, part), **parts[part]) for part in parts})


def to_session_one(game, settings):
    while game.season == 1:
        game = run(game, next_settings=settings)
    assert audit(game) == []
    return game


@pytest.mark.parametrize("chosen_in", [11, 12, 13])
@pytest.mark.parametrize("gpps", [40, 5])
def test_every_club_starts_with_the_new_gpps_and_a_new_club_with_the_new_cash(chosen_in, gpps):
    game, _ = at(chosen_in)
    game.next_shape = Shape(sizes=((5,),))
    game = to_session_one(game, rules(squad={"gpps": gpps, "starting_cash": 777}))
    assert [club.balance("GPP") for club in game.league_clubs] == [gpps] * 5
    assert game.league_clubs[-1].cash == 777


def test_an_nmr_costs_what_it_cost_when_it_was_marked():
    game, club = at(11)
    club.nmrs = 2
    game = run(game, next_settings=rules(squad={"gpps": 40}, nmr={"gpps_lost": 10}))
    assert game.clubs[1].balance("GPP") == 38


@pytest.mark.parametrize("chosen_in", [11, 13])
def test_staff_over_a_new_last_age_retire(chosen_in):
    game, club = at(chosen_in)
    hire(game, club, "Coach", age=1 if chosen_in == 11 else 2)
    game = run(game, next_settings=rules(staff={"last_age": 1}))
    assert game.clubs[1].staff == []
    assert told(game, "Retirements", "public")[-1].endswith(f"retires as Coach of {club.name}.")


def test_a_count_of_coaching_that_the_gm_corrected_fits_a_lower_limit():
    game, club = at(13)
    club.players[0].coached = 3
    game = to_session_one(game, rules(coaching={"older_levels": 1}))
    assert game.clubs[1].players[0].coached == 1


def test_a_squad_over_a_new_limit_has_the_close_season_and_then_sells_its_cheapest():
    game, club = at(11)
    game.settings = rules(squad={"most_players": 40})
    cheapest = [sign(game, club, age=1, skill=4).number for _ in range(2)]
    for _ in range(13):  # Aging takes three apprentices who fail the grade.
        sign(game, club, age=1, skill=12)
    game = run(game, next_settings=Settings())
    assert "you have 2 too many" in told(game, "Transfers")[0]
    before = {player.number for player in game.clubs[1].players}
    game = to_session_one(game, Settings())
    assert before - {player.number for player in game.clubs[1].players} == set(cheapest)


def test_a_non_league_club_is_made_up_to_the_new_rules():
    game, _ = at(13)
    game.settings = rules(squad={"fewest_players": 11}, competitions={"youth_cup_youths": 0})
    del game.clubs[5].players[11:]
    players = to_session_one(game, Settings()).clubs[5].players
    assert (len(players), sum(player.is_youth for player in players)) == (19, 8)
