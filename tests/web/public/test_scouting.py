from dataclasses import replace

import pytest

from auctions.moves import edit_state
from gamemaster.controls import advance
from matches.odds import set_up_trial
from matches.queries import involving
from tests.games import send, suggested
from tests.pages import Page, page_url
from web.common.scouting import favourite, habit, habits_sentence


def with_a_habit(game, club, rival, fixture):
    """The rival's orders, with hardness or with a marker. Also returns what a scout would say."""
    orders = suggested(rival)
    lineup = orders.lineups[fixture.number]
    if game.rules == "mswl":
        lineup, words = replace(lineup, hardness={"Mf": 6}), "6 in Mf"
    else:
        man = club.players.filter(position="FW")[0]
        marker = next(place for place in lineup.starters if place.plays == "DF")
        starters = [replace(s, marks=(man.number,)) if s is marker else s for s in lineup.starters]
        lineup, words = replace(lineup, starters=tuple(starters), tactic="P"), f"on {man.name}"
    orders.lineups[fixture.number] = lineup
    return orders, words


def test_orders_are_scouted_and_expected_once_they_are_played(client, game, club, rival, fixture):
    address = page_url("public:scouting", game, fixture, rival)
    before = Page(client.get(address)).text
    orders, words = with_a_habit(game, club, rival, fixture)
    send(rival, orders)
    assert Page(client.get(address)).text == before
    advance(game)
    assert words in Page(client.get(address)).text

    again = game.fixtures.filter(
        involving(rival), competition=fixture.competition, home_goals=None
    )[0]
    asker = again.away if again.home == rival else again.home
    with edit_state(game) as state:
        own = game.rulebook.suggest_orders(state, asker.number, again.session)
    trial = set_up_trial(asker, again.session, own, again.number, "likely")
    sides = [match.away if trial.end == "home" else match.home for match, _ in trial.scenarios]
    if game.rules == "mswl":
        assert {side.hardness_level for side in sides} == {6}
    else:
        assert "P" in {side.tactic for side in sides}
        assert all(any(player.marks for player in side.players) for side in sides)


def test_it_lists_who_is_banned_injured_or_tired(client, game, fixture):
    with edit_state(game) as state:
        for player in state.clubs[fixture.away.number].players:
            player.ban, player.fitness, player.endurance = 0, 0, 100
        banned, injured, tired, *_ = state.clubs[fixture.away.number].players
        banned.ban = 2
        injured.fitness, injured.endurance = -5, -20
        tired.fitness, tired.endurance = -1, 10
    worries = client.get(page_url("public:scouting", game, fixture, fixture.away)).context[
        "worries"
    ]
    assert [name for name, _ in worries] == [banned.name, injured.name, tired.name]
    assert "2 matches" in worries[0][1] and "tired" in worries[2][1]


@pytest.mark.parametrize(
    ("tactics", "marking", "sentence"),
    [
        ("AAA", "", "three matches they started with A every time."),
        ("ABA", "xx", "three matches they started with A twice and marked twice."),
        ("ABC", "x", "three matches they used a different tactic every time and marked once."),
        ("A", "x", "match they started with A and marked."),
    ],
)
def test_habits_are_counted_in_words(tactics, marking, sentence):
    marked = [n < len(marking) for n in range(len(tactics))]
    habits = [favourite("started with", list(tactics), "tactic"), habit("marked", marked)]
    assert habits_sentence(len(tactics), habits) == f"In their last {sentence}"
