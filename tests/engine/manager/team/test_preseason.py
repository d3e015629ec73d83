import pytest

from engine.inputs import Inputs, Size
from engine.manager.new_game import new_game
from engine.manager.season.records import Plan
from engine.manager.team.bosman import bosman_skill
from engine.manager.team.checks import check_orders
from engine.manager.team.orders import Orders, Preseason
from engine.manager.team.preseason import close_preseason, new_season
from engine.manager.team.preseason_choices import why_not_ability
from engine.manager.team.suggestions import suggest_orders
from tests.engine.manager.team.ground import (
    DF3,
    DF13,
    DF17,
    DF19,
    GK19,
    MF13,
    MF18,
    SW14,
    ground,
    told,
)


@pytest.fixture
def game():
    game = ground(session=0)
    for club in game.clubs.values():
        club.balances = {"k": 2500, "CP": 2}
    return game


def close(game, *choices):
    orders = {number: Orders(preseason=each) for number, each in enumerate(choices, 1)}
    close_preseason(game, Inputs(orders=orders), "seed")


def test_a_managers_choices_apply_when_the_preseason_closes(game, club):
    club.last_place, club.player(MF13).age = 4, 9
    choices = Preseason(
        cps=55,
        captain=SW14,
        rivals=(3,),
        ability="anchorman",
        ability_player=MF18,
        swansong=MF13,
        bosman_position="WG",
        bosman_name="  Ivo   Marsh ",
    )
    assert check_orders(game, 1, 0, Orders(preseason=choices)) == []
    close(game, choices)
    assert (club.balances, club.captain, club.rivals) == ({"k": 0, "CP": 57}, SW14, [3])
    veteran, pick = club.player(MF13), club.players[-1]
    assert club.player(MF18).ability == "anchorman"
    assert (veteran.ability, veteran.skill, veteran.points_used) == ("swansong", 16, 0)
    assert (pick.name, pick.position, pick.age, pick.skill, pick.embargo) == (
        "Ivo Marsh",
        "WG",
        1,
        13,
        10,
    )


def test_the_assistant_fills_in_whatever_is_undone(game, club):
    club.player(MF13).age, club.last_place = 9, 1
    close(game)
    assert (club.balances, club.rivals, len(club.players)) == ({"k": 500, "CP": 52}, [2], 22)
    assert club.player(club.captain).age >= 5
    assert club.player(MF13).ability == "swansong"
    assert sum(player.ability is not None for player in club.players) == 2


def test_the_first_preseason_has_no_draft_and_no_cps_can_be_chosen(game, club):
    close(game, Preseason(cps=0))
    assert (len(club.players), club.cash) == (21, 2500)


def test_spoiled_choices_are_mended_and_the_club_is_told(game, club):
    club.balances["k"] = 430
    close(game, Preseason(cps=50, captain=99))
    assert (club.balances, club.captain) == ({"k": 30, "CP": 12}, DF19)
    assert sum("had to change" in notice.text for notice in told(game, "Preseason")) == 2


def test_a_club_with_nobody_aged_five_has_no_captain(game, club):
    for player in club.players:
        player.age = min(player.age, 4)
    close(game)
    assert club.captain is None


def test_buying_past_70_cps_warns_and_loses_the_excess(game, club):
    club.balances["CP"] = 30
    [problem] = check_orders(game, 1, 0, Orders(preseason=Preseason(cps=45)))
    close(game, Preseason(cps=45))
    assert problem.warning and club.balances == {"k": 700, "CP": 70}


@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ({"cps": -1}, "cps"),
        ({"cps": 71}, "cps"),
        ({"cps": 56}, "cps"),
        ({"captain": GK19}, "captain"),
        ({"rivals": (1,)}, "rivals.0"),
        ({"rivals": (9,)}, "rivals.0"),
        ({"rivals": (2, 3)}, "rivals"),
        ({"ability": "passer"}, "ability"),
        ({"ability": "passer", "ability_player": DF13}, "ability"),
        ({"ability": "swansong", "ability_player": DF19}, "ability"),
        ({"swansong": MF13}, "swansong"),
        ({"bosman_position": "GK"}, "bosman_position"),
    ],
)
def test_an_illegal_choice_gets_one_error_at_its_field(game, choices, field):
    [problem] = check_orders(game, 1, 0, Orders(preseason=Preseason(**choices)))
    assert (problem.field, problem.warning) == (f"preseason.{field}", False)


@pytest.mark.parametrize(
    ("ability", "positions"),
    [
        ("playmaker", "DM MF MA UT"),
        ("anchorman", "DM MF MA UT"),
        ("wingback", "SD DF DM UT"),
        ("chaser", "MA FW UT"),
        ("shooting-specialist", "GK SW SD DF DM MF WG"),
        *[
            (any_position, "GK SW SD DF DM MF MA WG FW UT")
            for any_position in ("athletic", "passer", "big-match-player", "leader")
        ],
    ],
)
def test_abilities_by_position(game, club, ability, positions):
    player, allowed = club.player(DF17), []
    for position in ("GK", "SW", "SD", "DF", "DM", "MF", "MA", "WG", "FW", "UT"):
        player.position = position
        allowed += [] if why_not_ability(game, player, ability) else [position]
    assert allowed == positions.split()


def test_a_player_has_only_one_ability(game, club):
    veteran = club.player(MF13)
    veteran.age = 9
    both = Preseason(ability="passer", ability_player=MF13, swansong=MF13)
    assert [p.field for p in check_orders(game, 1, 0, Orders(preseason=both))] == [
        "preseason.ability"
    ]
    veteran.ability = "leader"
    close(game, Preseason(swansong=MF13))
    assert (veteran.ability, veteran.skill) == ("leader", 13)


@pytest.mark.parametrize(
    ("size", "skills"),
    [(12, [9, 10, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13]), (4, [9, 11, 12, 13])],
)
def test_table_17_bosman_skill_by_place(size, skills):
    game = new_game(Size(divisions=1, clubs=size), "seed")
    for club in game.clubs.values():
        club.last_place = club.number
    assert [bosman_skill(game, club) for club in game.clubs.values()] == skills


def test_from_twelve_clubs_each_has_two_rivals_and_keeps_those_it_does_not_change():
    game = new_game(Size(divisions=1, clubs=12), "seed")
    club = game.clubs[1]
    club.seat, club.rivals = "manager", [7, 8]
    close(game, Preseason(rivals=(5,)))
    assert club.rivals == [5, 7]


def test_of_two_clubs_that_want_one_name_the_other_may_rename_its_pick(game):
    game.clubs[1].last_place = game.clubs[2].last_place = 1
    close(game, Preseason(bosman_name="Ivo Marsh"), Preseason(bosman_name="Ivo Marsh"))
    assert sorted(game.clubs[n].players[-1].name[:6] for n in (1, 2)) == ["Ivo Ma", "Rename"]


def test_suggested_choices_are_legal(game, club):
    club.last_place = 2
    orders = suggest_orders(game, 1, 0)
    assert orders.preseason.captain == DF19
    assert check_orders(game, 1, 0, orders) == []


def test_a_new_season_clears_the_counters_and_keeps_suspensions(game, club):
    fresh = game.copy().clubs[1]
    fresh.player(DF3).ban = 2
    vars(club.player(DF3)).update(points_used=7, dps=24, embargo=3, ban=2, seasoning_minutes=9)
    vars(club).update(morale=0.9, streak=[3], mvp_bonuses=2, youths_signed=4, paid_friendlies=3)
    club.absences.nmrs = 6
    new_season(game, club)
    assert club == fresh


def test_the_assistant_buys_no_more_cps_than_a_short_season_has_slots_for(game, club):
    game.plan = Plan(league_rounds=(1, 2, 3, 4, 5, 6))
    close(game)
    assert club.balance("CP") == 6 * 4
