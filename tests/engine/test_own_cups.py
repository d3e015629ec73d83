"""Who enters the GM's cups, and how they and the GM's names meet a new season or new rules."""

from dataclasses import replace

import pytest

from engine.clubs import Shape
from engine.competitions import knockout, names, planning
from engine.competitions.entrants import entrants
from engine.competitions.records import OwnCup
from engine.inputs import Inputs, Size
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.season.calendar import Result

SMALL = Size(divisions=1, clubs=4)


def add(rulebook, game, name, **terms):
    cup = OwnCup(key=f"cup-{name.lower()}", name=name, **{"first_season": 1} | terms)
    planning.add_cup(game, rulebook.own_cups, cup, {}, "draw")


def rename(game, key, name):
    names.rename(game, names.present_names(game), {key: name})


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ({"division-1": 1, "fa-shield": 1}, {3, 4}),
        ({"division-1": 1, "fa-cup": 1}, {3, 1}),  # After a double, the league's runner-up.
        ({"fa-cup": 1, "youth-cup": 1}, {3, 2}),  # After two cups, a beaten finalist.
        ({"fa-shield": 1, "alan-parr-cup": 1}, {4, 3}),  # A cup that wasn't held: the champions.
    ],
)
def test_each_place_goes_to_a_different_club(places, expected):
    game = RULEBOOKS["mswl"].new_game(SMALL, "1")
    finishes = {"division-1": [3, 1, 2, 4], "fa-cup": [3, 4], "fa-shield": [4, 2]}
    cup = OwnCup(key="cup", name="Vase", first_season=2, places=places, sessions=(1,))
    assert set(entrants(game, cup, finishes | {"youth-cup": [3, 2]})) == expected


def test_prizes_go_by_round_when_undos_have_left_the_final_with_a_lower_number():
    rulebook = RULEBOOKS["mswl"]
    game = rulebook.new_game(SMALL, "1")
    add(rulebook, game, "Vase", clubs=(1, 2, 3, 4), sessions=(1, 2), prizes=(30, 20, 10))
    (cup,), (first, second) = game.own_cups, game.fixtures_of("cup-vase")
    final = knockout.schedule_tie(game, cup, 2, (first.home, second.home))
    for tie in (first, second, final):
        tie.result = Result(home_goals=1, away_goals=0)
    game.fixtures.reverse()
    knockout.reward_own_cups(game)
    prizes = {each.club: each.amount for each in game.journal.entries if "Vase" in each.reason}
    assert prizes == {first.home: 30, second.home: 20, first.away: 10, second.away: 10}


@pytest.mark.slow
def test_cups_and_names_meet_new_divisions(rules):
    rulebook = RULEBOOKS[rules]
    game = rulebook.new_game(SMALL, "1")
    rename(game, "division-1", "Premier")
    add(rulebook, game, "Vase", clubs=(1, 2, 3), sessions=(1, 3))
    add(rulebook, game, "Plate", divisions=("division-1",), sessions=(2, 4))
    add(rulebook, game, "Bowl", divisions=("division-1",), sessions=(1, 2, 3), first_season=2)
    game.next_shape = Shape(sizes=((5, 4),), leaving=(1,))
    while game.season == 1:
        game = rulebook.resolve(game, Inputs(), f"seed {game.session.number}")
        assert rulebook.audit(game) == []
    assert [each.name for each in game.divisions] == ["Premier", "Division 2"]
    (final,) = game.fixtures_of("cup-vase")
    assert (set(final.clubs), final.round, final.session) == ({2, 3}, "Final", 3)
    assert (len(game.fixtures_of("cup-bowl")), len(game.competition("cup-bowl").byes)) == (1, 3)
    told = [each.text for each in game.journal.notices if each.audience == "gm"]
    assert any("Plate can't be held in season 2. 5 clubs need 3 sessions" in t for t in told)
    assert any("join the league, in Premier" in each.text for each in game.journal.notices)


def test_new_rules_keep_a_finals_name_and_must_leave_room_for_a_cup():
    rulebook = RULEBOOKS["manager"]
    game = rulebook.new_game(Size(divisions=2, clubs=6), "1")
    rename(game, "manager-cup", "The Jug")
    last = game.plan.final
    shorter = replace(game.settings, season=replace(game.settings.season, group_size=3))
    with_cup = game.copy()
    add(rulebook, with_cup, "Vase", clubs=(1, 2), sessions=(last,), last_season=1)
    with pytest.raises(Refused, match="The Vase would no longer fit"):
        rulebook.change_rules(with_cup, shorter, game.journal.entries, "2")
    rulebook.change_rules(game, shorter, game.journal.entries, "2")
    assert game.plan.final < last
    assert game.calendar[game.plan.final].name.endswith(": the Jug final")
