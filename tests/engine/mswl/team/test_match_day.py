from dataclasses import replace

from engine.mswl.state import Game
from engine.mswl.team.orders import Orders
from tests.engine.mswl.games import at, paid, run, suggested


def with_match_rules(game: Game, **rules):
    game.settings = replace(game.settings, match=replace(game.settings.match, **rules))


def test_only_the_worst_injury_counts_and_not_until_the_session_ends():
    game, _ = at(2, "division-1", "division-1")
    with_match_rules(game, injury_base=90, keeper_injury_factor=1)
    lineups = suggested(game).lineups
    game = run(game, Orders(lineups=dict.fromkeys(lineups, lineups[min(lineups)])))
    first, second = (played.report.home.appearances for played in game.journal.played)
    assert [a.fitness for a in first] == [a.fitness for a in second]
    assert any(a.fitness_loss and b.fitness_loss for a, b in zip(first, second, strict=True))
    now = {player.name: player.fitness for player in game.clubs[1].players}
    for a, b in zip(first, second, strict=True):
        assert now[a.name] == a.fitness - max(a.fitness_loss, b.fitness_loss)


def test_a_shootout_pays_both_sides_five_cps():
    game, _ = at(2, "fa-shield")
    game.fixtures[-1].decider = "shootout"
    with_match_rules(game, off_target_base=100, off_target_max=100, penalty_without_hardness=0)
    game = run(game)
    assert game.journal.played[0].fixture.winner
    for club in (1, 2):
        assert paid(game, club, "CP")[-1] == ("Draws last session: 1", 5)


def test_only_league_goals_count_for_leading_scorer():
    game, _ = at(2, "division-1", "division-1", "fa-shield", "fa-shield")
    with_match_rules(game, penalty_without_hardness=100)
    game = run(game)
    goals = [sum(played.fixture.goals(1)) for played in game.journal.played]
    assert sum(goals[2:]) > 0
    assert sum(scorer.goals for scorer in game.scorers) == sum(goals[:2])
