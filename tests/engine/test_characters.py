from statistics import fmean

from engine.characters import STYLES, character, style_of
from engine.manager.team.computer.lineups import computers_lineup, scouted_side
from engine.manager.team.computer.tactics import Scout
from engine.manager.team.sides import side_of
from engine.mswl import rulebook as mswl
from engine.mswl.team.computer.lineups import computer_orders
from tests.engine.market.computer.leagues import computers, history, league, run
from tests.engine.markets import new_player, valuation


def with_style(game, club, style):
    game.name_offset = next(n for n in range(4) if character(n, club.number).style == style)
    return game


def test_each_club_keeps_a_manager_of_its_own_whose_name_no_player_has(rules):
    first, last = history(rules)[0], history(rules)[-1]
    managers = [character(first.name_offset, number) for number in first.clubs]
    assert managers == [character(last.name_offset, number) for number in last.clubs]
    names = {each.name for each in managers}
    assert len(names) == len(managers)
    assert not names & {player.name for player in last.everyone()}
    assert {each.style for each in managers} == set(STYLES)
    assert managers[0].label == f"{managers[0].name} (computer)"


def test_only_the_computers_clubs_have_a_style(rules):
    game = league(rules)
    game.clubs[2].seat = "vacant"
    assert [style_of(game, game.clubs[n]) is None for n in (1, 2, 3)] == [True, True, False]


def test_each_style_has_the_strongest_preference_for_its_kind_of_player(rules):
    game = league(rules)
    club, top = game.clubs[2], game.clubs[2].best_skills(1)[0]
    back, middle, front = ("Df", "Mf", "Fw") if rules == "mswl" else ("DF", "MF", "FW")
    defender, forward = (new_player(game, position=each, skill=top) for each in (back, front))
    prospect = new_player(game, position=middle, age=1, skill=top - 2)
    veteran = new_player(game, position=middle, age=6, skill=top + 2)
    for style, liked, other in (
        ("defence", defender, forward),
        ("attack", forward, defender),
        ("youth", prospect, veteran),
        ("spending", veteran, prospect),
    ):
        views = {each: valuation(with_style(game, club, each)).of(2) for each in STYLES}
        assert max(views, key=lambda s: views[s].use(liked) / views[s].use(other)) == style


def test_styles_show_in_the_managers_tactics():
    game = league("manager")

    def figures(style):
        for fixture in game.fixtures_in(1):
            club, opponent = game.clubs[fixture.home], game.clubs[fixture.away]
            club.seat = "computer"
            expected = scouted_side(game, opponent, fixture)
            lineup = computers_lineup(with_style(game, club, style), club, fixture, expected)
            scout = Scout(expected, game.settings.match, first_named=True, neutral=True)
            [plan] = scout.weigh(side_of(game, club, fixture, lineup), [lineup.tactic])
            ages = [club.player(starter.player).age for starter in lineup.starters]
            yield plan.goals_for + plan.goals_against, fmean(ages), lineup.home_bonus or 0

    means = {style: [*map(fmean, zip(*figures(style), strict=True))] for style in STYLES}
    assert means["defence"][0] < means["spending"][0] < means["attack"][0]
    assert means["youth"][1] < means["spending"][1]
    assert means["spending"][2] > means["youth"][2]


def test_styles_show_in_mswl_uniteds_tactics(monkeypatch):
    game = league("mswl")

    def figures(style):
        for module in ("lineups", "tactics"):
            monkeypatch.setattr(f"engine.mswl.team.computer.{module}.style_of", lambda *_: style)
        orders = computer_orders(game, "seed")
        lineups = [(c, each) for c in computers(game) for each in orders[c.number].lineups.values()]
        matches = [played.match for played in run("mswl", game).journal.played]
        return (
            fmean(sum(mswl.scouting.expected_goals(match)) for match in matches),
            sum(club.player(n).is_youth for club, lineup in lineups for n in lineup.players),
            sum(lineup.gpps for _, lineup in lineups),
        )

    means = {style: figures(style) for style in (None, *STYLES)}
    assert means["defence"][0] < means[None][0] < means["attack"][0]
    assert means["youth"][1] > means[None][1]
    assert means["spending"][2] > means[None][2]
