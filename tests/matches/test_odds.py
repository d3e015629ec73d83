from dataclasses import replace

import pytest
from django.core.cache import cache

from auctions.moves import edit_state
from engine.match.reports import other_end
from engine.match.scouting import side_at
from engine.problems import Refused
from gamemaster.controls import advance
from leagues.rate_limits import Busy
from matches import odds
from matches.odds import match_odds, set_up_trial
from tests.games import open_fixtures, send, suggested
from tests.order_forms import Tab


def ask(club, fixture, orders=None, **options):
    orders = orders or suggested(club)
    return match_odds(club, fixture.session, orders, fixture.number, by=club.manager, **options)


def test_the_odds_are_the_asking_clubs_own(game, club, rival, fixture):
    with edit_state(game) as state:
        for player in state.clubs[club.number].players:
            player.skill = 2
    weak, strong = ask(club, fixture), ask(rival, fixture)
    assert weak.loss > 0.8 < strong.win
    assert strong.goals_for > strong.goals_against
    assert strong.win + strong.draw + strong.loss == pytest.approx(1)


@pytest.mark.parametrize(("rules", "margin"), [("mswl", 0.0155), ("manager", 0.0219)])
def test_the_margin_is_two_standard_errors_of_an_even_chance(club, fixture, margin):
    assert ask(club, fixture, against="strongest").margin == pytest.approx(margin, abs=0.0001)


def test_the_odds_owe_nothing_to_the_seed_or_to_sealed_orders(game, club, rival, fixture):
    before = ask(club, fixture)
    game.sessions.update(seed="another")
    send(rival)
    cache.clear()
    assert ask(club, fixture) == before


def test_the_opponent_fields_his_last_published_side(game, club, fixture):
    assert ask(club, fixture, against="last").against == "strongest"
    advance(game)
    with edit_state(game) as state:
        for player in state.everyone():
            player.ban, player.fitness, player.endurance = 0, 0, 100
    match = next(
        f for f in open_fixtures(game).filter(competition__division=1) if club in (f.home, f.away)
    )
    other = match.away if match.home == club else match.home
    seen = other.appearances.filter(started=True, competition__division=1)
    last = seen.filter(fixture=seen.latest("fixture__number").fixture)
    trial = set_up_trial(club, match.session, suggested(club), match.number, "last")
    [(file, _)] = trial.scenarios
    side = side_at(file, other_end(trial.end))
    assert {(p.name, p.plays) for p in side.players} == set(
        last.values_list("player__name", "position")
    )


def test_the_gm_can_turn_the_odds_off(game, club, fixture):
    game.odds_enabled = False
    game.save()
    with pytest.raises(Refused, match="turned the odds off"):
        ask(club, fixture)
    assert "odds-card" not in Tab(club).html


def test_an_illegal_side_has_no_odds(game, club, fixture):
    orders = suggested(club)
    empty = type(orders.lineups[fixture.number])()
    with pytest.raises(Refused, match="11 players"):
        ask(club, fixture, replace(orders, lineups={fixture.number: empty}))


def test_a_second_calculation_is_refused_and_does_not_wait(club, fixture):
    with odds._calculating, pytest.raises(Busy):
        ask(club, fixture)


def test_odds_are_rationed_but_a_repeat_is_free(game, club, fixture, monkeypatch, time_machine):
    time_machine.move_to(game.open_session.opened_at, tick=False)
    monkeypatch.setattr(odds, "MAX_PER_MINUTE", 1)
    orders = suggested(club)
    assert ask(club, fixture, orders) == ask(club, fixture, orders)
    with edit_state(game) as state:
        for player in state.clubs[club.number].players:
            player.skill += 1
    with pytest.raises(Busy, match="a minute"):
        ask(club, fixture, orders)


def test_the_form_shows_the_change_from_the_previous_edit(club, fixture, monkeypatch):
    monkeypatch.setattr(club.game.rulebook, "ODDS_RUNS", 200)
    tab, number = Tab(club), fixture.number

    def panel():
        return tab.press(f"odds:{number}").response.context["odds"]

    first = panel()
    assert first.change is None
    goal, front = ("Gk", "Fw") if f"m{number}-Gk" in tab.values else ("GK", "FW")
    keeper, (forward, *rest) = tab.players(number, goal), tab.players(number, front)
    tab.set(number, **{goal: forward, front: keeper + rest})
    second = panel()
    assert second.change["goals_against"] > 0
    assert second.earlier == [first.chances] == panel().earlier  # Asking again is no edit.
    tab.send()
    tab.open().set(number, **{goal: keeper, front: [forward, *rest]})
    third = panel()
    assert third.change["goals_against"] < 0
    assert third.sent == second.chances
