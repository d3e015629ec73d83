from engine.manager.season.undrawn import undrawn_competitions
from tests.engine.manager.season.games import make, run


def undrawn(game, club, session):
    return {each.key for each in undrawn_competitions(game, club, session)}


def drawn(game, club, session):
    return {each.competition for each in game.fixtures_in(session, club)}


def test_every_match_of_a_season_was_either_drawn_or_foreseen():
    game, foreseen = make(divisions=2, clubs=8), {}
    final = game.plan.final
    for now in range(final + 1):
        for club in game.clubs:
            assert all(drawn(game, club, now) <= each for each in foreseen.get((club, now), []))
            for later in range(now + 1, final + 1):
                possible = drawn(game, club, later) | undrawn(game, club, later)
                foreseen.setdefault((club, later), []).append(possible)
        game = run(game, now)


def test_a_club_that_is_out_of_a_cup_expects_no_more_ties():
    game = make(divisions=2, clubs=8)
    final, weakest = game.plan.league_cup_knockouts[-1], max(game.clubs)
    assert undrawn(game, weakest, final) == {"league-cup"}
    game = run(game, game.plan.league_cup_groups[-1])
    assert undrawn(game, min(game.clubs), final) == {"league-cup"}
    assert undrawn(game, weakest, final) == set()
