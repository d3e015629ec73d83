"""The mixture of an opponent's sides, and the search for changes that would have helped."""

from dataclasses import replace
from math import exp
from types import SimpleNamespace

import pytest

from engine.inputs import Inputs, Size
from engine.match import hindsight
from engine.match.opposition import Scenario, Trial, _fresh_share, chances, trial_against
from engine.match.scouting import Seen, side_at, with_side
from engine.mswl import rulebook as mswl
from engine.mswl.match import Match, MatchPlayer, Side
from engine.rulebooks import RULEBOOKS


def fixed_odds(match, runs, seed):
    win, draw = match
    goals = SimpleNamespace(mean={"goals": 10 * win}), SimpleNamespace(mean={"goals": 1})
    return SimpleNamespace(
        home_win=win, draw=draw, away_win=1 - win - draw, home=goals[0], away=goals[1]
    )


def test_chances_are_the_weighted_mean_and_the_margin_grows_with_the_spread():
    scenarios = [Scenario((0.2, 0.2), 0.75), Scenario((0.6, 0.2), 0.25)]
    trial = Trial(scenarios=scenarios, end="away", against="likely", surprise=0.1)
    found = chances(trial, fixed_odds, 2500, 1)
    assert (found.win, found.draw, found.loss) == pytest.approx((0.5, 0.2, 0.3))
    assert (found.goals_for, found.goals_against) == pytest.approx((1, 3))
    # The variances of the sampling, the spread and the surprise.
    assert found.margin == pytest.approx(1.96 * (0.0001 + 0.03 + 0.01) ** 0.5)


@pytest.mark.parametrize(
    ("plans", "share"),
    [("", 0.5), ("a", 0.5), ("a a a a a", 1 / 18), ("a b a b a", 17 / 18), ("ax ay ay", 0.3)],
)
def test_a_manager_who_changes_plan_is_expected_to_change_again(plans, share):
    assert _fresh_share(plans.split(), is_person=True) == pytest.approx(share)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULEBOOKS)
def test_every_guessed_side_is_legal(rules):
    """Through bans, injuries, sales and cups, with files sealed for every other session."""
    rulebook = RULEBOOKS[rules]
    scouting, game = rulebook.scouting, rulebook.new_game(Size(divisions=2, clubs=4), "guesses")
    seen, matches = {club: [] for club in game.clubs}, []
    for turn in range(10):
        for fixture in game.fixtures_in(game.session.number)[:3]:
            opponent = game.clubs[fixture.away]
            seat = opponent.seat
            opponent.seat = "manager" if seat == "computer" and turn % 3 else seat
            for against in ("likely", "last"):
                recent = seen.get(fixture.away, [])[:5]
                orders = rulebook.Orders()
                trial = trial_against(
                    rulebook, game, fixture.home, fixture, orders, against, recent
                )
                assert sum(weight for _, weight in trial.scenarios) == pytest.approx(1)
                matches += [match for match, _ in trial.scenarios]
            opponent.seat = seat
        game = rulebook.resolve(game, Inputs(), str(turn))
        for played in game.journal.played:
            report = scouting.sealed_report(played.report) if turn % 2 else played.report
            for club, end in zip(played.fixture.clubs, ("home", "away"), strict=True):
                sheet = None if turn % 2 else side_at(played.match, end)
                at_home = played.fixture.is_home_to(club)
                latest = Seen(report=getattr(report, end), sheet=sheet, at_home=at_home)
                seen.setdefault(club, []).insert(0, latest)
                side = scouting.as_reported(played.match, report, end)
                matches.append(with_side(played.match, end, side))
    assert len(matches) > 100
    assert [p for match in matches for p in rulebook.check_match(match) if not p.warning] == []


def test_the_chance_of_a_win_against_a_side_that_cannot_score_is_that_of_any_goal():
    assert hindsight.win_chance(1.5, 0) == pytest.approx(1 - exp(-1.5))


def eleven(name, skills, **orders):
    areas = ["Gk", "Sw", *["Df"] * 3, *["Mf"] * 3, *["Fw"] * 3]
    players = [
        MatchPlayer(name=f"{name}{n}", type=area, skill=skills.get(area, 8))
        for n, area in enumerate(areas)
    ]
    return Side(name=name, players=tuple(players), **orders)


def advice(match):
    win = mswl.odds(match, 600, 1).home_win
    return hindsight.helpful_changes(mswl, match, "home", win, 600, 2)


def test_wasted_home_levels_are_named():
    # Seven levels leave the forwards short of the defence, but would win the midfield outright.
    home = eleven("H", {}, home_levels={"Fw": 7})
    gains = advice(Match(rules="mswl", home=home, away=eleven("A", {"Df": 12})))
    assert "home levels in midfield" in [gain.change.words for gain in gains]
    assert len(gains) <= 2


def test_a_gain_that_luck_could_explain_is_not_named(monkeypatch):
    home = eleven("H", {}, home_levels={"Fw": 7})
    match = Match(rules="mswl", home=home, away=eleven("A", {"Df": 12}))
    real = mswl.odds(match, 10, 1)
    # With 600 and 300 runs near 50%, 2.5 standard errors are 8.8 points.
    for after, named in ((0.58, 0), (0.6, 2)):
        monkeypatch.setattr(mswl, "odds", lambda *_, win=after: replace(real, home_win=win))
        assert len(hindsight.helpful_changes(mswl, match, "home", 0.5, 600, 2)) == named
