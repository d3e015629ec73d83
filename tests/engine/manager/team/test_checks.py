from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine.manager.match import Comment, TeamConditional
from engine.manager.team.checks import check_orders
from engine.manager.team.forecast import forecast, why_unavailable
from engine.manager.team.orders import Instruction, Orders, Preseason, Substitute
from engine.manager.team.suggestions import suggest_orders
from tests.engine.manager.team.ground import (
    BENCH,
    DF3,
    DF10,
    DF13,
    DF17,
    DF19,
    FW11,
    FW17,
    FW21,
    MF10,
    MF12,
    MF13,
    MF16,
    MF18,
    SW14,
    fixture,
    lineup,
    with_starter,
)


def found(game, sheet, competition="league"):
    """Each problem's path within the line-up, and whether it is a warning."""
    match = fixture(game, competition)
    problems = check_orders(game, 1, 1, Orders(lineups={match.number: sheet}))
    return [
        (p.field.removeprefix(f"lineups.{match.number}").lstrip("."), p.warning) for p in problems
    ]


def order(**details):
    return lineup(player_conditionals=(Instruction(**{"when": "T>=45", "player": FW17} | details),))


def test_orders_survive_json():
    orders = Orders(
        lineups={7: replace(order(on=FW11, plays="FW"), coaching=("OTF", 3))},
        preseason=Preseason(cps=0, rivals=(2, 3), ability="leader"),
    )
    adapter = TypeAdapter(Orders)
    assert adapter.validate_json(adapter.dump_json(orders)) == orders
    assert adapter.validate_json("{}") == Orders()


def test_a_sound_line_up_has_no_problems(game):
    assert found(game, lineup(home_bonus=13, coaching=("OTF", DF19, MF18, FW21))) == []


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        (lineup(starters=lineup().starters[:10]), "starters"),
        (with_starter(lineup(), SW14, player=99), "starters.1.player"),
        (with_starter(lineup(), DF17, player=DF19), "starters.3.player"),
        (with_starter(lineup(), DF19, marks=(FW21,)), "starters.2.marks"),
        (with_starter(lineup(), DF19, marks=(37, 38, 39)), "starters.2.marks"),
        (lineup(substitutes=tuple(Substitute(player=n) for n in (*BENCH, DF10))), "substitutes"),
        (lineup(home_bonus=14), "home_bonus"),
        (
            lineup(team_conditionals=(TeamConditional(when="soon", tactic="P"),)),
            "team_conditionals.0.when",
        ),
        (
            lineup(team_conditionals=(TeamConditional(when="G<0", tactic="P"),) * 6),
            "team_conditionals",
        ),
        (
            lineup(player_conditionals=order(aggression="a").player_conditionals * 11),
            "player_conditionals",
        ),
        (lineup(comments=(Comment(when="G>0", text="Yes"),) * 4), "comments"),
        (order(on=FW11), "player_conditionals.0.plays"),
        (order(on=DF10, plays="DF"), "player_conditionals.0.on"),
        (order(player=99, aggression="a"), "player_conditionals.0.player"),
        (lineup(coaching=(DF19, DF17, MF18, MF16, FW21)), "coaching"),
        (lineup(coaching=(DF19, DF19)), "coaching.1"),
        (lineup(coaching=("OTF", "OTF")), "coaching.1"),
        (lineup(coaching=(DF10,)), "coaching.0"),
        (lineup(coaching=(99,)), "coaching.0"),
        (with_starter(lineup(coaching=(DF3,)), DF13, player=DF3), "coaching.0"),
    ],
)
def test_an_illegal_line_up_gets_one_error_at_its_field(game, sheet, field):
    assert found(game, sheet) == [(field, False)]


def test_a_youth_keeper_cannot_play_outfield(game, club):
    club.player(DF3).position = "GK"
    assert found(game, with_starter(lineup(), DF13, player=DF3)) == [("starters.4.plays", False)]


def test_a_friendly_has_no_coaching(game):
    assert found(game, lineup(coaching=(DF19,)), "friendly") == [("coaching", False)]


@pytest.mark.parametrize(
    ("state", "field"),
    [
        ({"ban": 1}, "starters.2"),
        ({"endurance": -1}, "starters.2"),
        ({"endurance": 30}, "starters.2"),
        ({"points_used": 7}, "coaching.0"),
    ],
)
def test_an_absent_tired_or_fully_coached_starter_is_a_warning(game, club, state, field):
    vars(club.player(DF19)).update(state)
    assert found(game, lineup(coaching=(DF19,)))[0] == (field, True)


def test_coaching_a_substitute_is_a_warning_unless_he_is_sure_of_45_minutes(game):
    assert found(game, replace(order(on=FW11, plays="FW"), coaching=(FW11, FW17, MF12))) == [
        ("coaching.2", True)
    ]


def test_an_unbalanced_line_up_and_a_short_bench_are_warnings(game):
    problems = found(game, with_starter(lineup(substitutes=()), DF13, plays="SW"))
    assert {("starters", True), ("substitutes", True)} <= set(problems)
    assert all(warning for _, warning in problems)


def test_orders_may_not_spend_more_than_the_club_has(game, club):
    club.balances = {"k": 84, "CP": 2}
    assert found(game, lineup(home_bonus=13, coaching=("OTF", DF19))) == [
        ("coaching", False),
        ("", False),
    ]


def test_a_second_match_may_count_on_the_tv_money_but_not_on_spent_cps(game, club):
    club.balances = {"k": 60, "CP": 3}
    lineups = {fixture(game).number: lineup(home_bonus=13, coaching=("OTF",)) for _ in range(2)}
    errors = [p.field for p in check_orders(game, 1, 1, Orders(lineups=lineups)) if not p.warning]
    assert errors == [f"lineups.{max(lineups)}.coaching"]


def test_a_shortage_in_a_later_session_is_only_a_warning(game, club):
    club.balances["CP"] = 0
    orders = Orders(lineups={fixture(game, session=3).number: lineup(coaching=(DF19,))})
    assert [problem.warning for problem in check_orders(game, 1, 3, orders)] == [True]


def test_empty_orders_are_legal_and_warn_of_the_nmr(game):
    fixture(game)
    [problem] = check_orders(game, 1, 1, Orders())
    assert problem.warning and "NMR" in problem.message


def test_another_clubs_match_and_preseason_choices_in_season_are_errors(game):
    other = fixture(game, home=3, away=4).number
    problems = check_orders(
        game, 1, 1, Orders(lineups={other: lineup()}, preseason=Preseason(cps=5))
    )
    assert [(p.field, p.warning) for p in problems] == [
        (f"lineups.{other}", False),
        ("preseason", False),
    ]


def test_absurdly_long_orders_get_one_error(game):
    assert found(game, lineup(starters=lineup().starters * 500)) == [("lineups", False)]


def test_the_forecast_carries_el_and_bans_from_match_to_match(game, club):
    club.player(MF10).ban = 1
    sheet = replace(order(on=FW11, plays="FW"), home_bonus=10, coaching=("OTF", DF19))
    sheet = with_starter(with_starter(sheet, DF19, aggression="a"), MF13, aggression="p")
    first, second = forecast(
        game, 1, 1, Orders(lineups={fixture(game).number: sheet for _ in range(2)})
    )
    assert (first.cps, first.cash, first.minutes[FW11]) == (3, 35, 45)
    # 100, less Table 23, plus Table 15.
    assert [first.endurance[n] for n in (DF19, MF13, MF16, FW17)] == [70, 85, 80, 100]
    assert [second.endurance[n] for n in (DF19, MF13, MF16)] == [40, 70, 60]
    assert (first.club.player(MF10).ban, second.club.player(MF10).ban) == (1, 0)
    assert club.player(DF19).endurance == 100


def test_unavailability_says_why_and_for_how_long(game, club):
    player = club.player(DF19)
    assert why_unavailable(player, game.settings.team) == ""
    player.ban, player.endurance = 1, -41
    assert (
        why_unavailable(player, game.settings.team)
        == "suspended for the next match and injured (EL -41) and out for the next 2 matches"
    )


def test_suggestions_are_legal_free_and_need_only_the_two_squads(game, club):
    for player in club.players:
        player.endurance = 70
    game.clubs[3].players = game.clubs[4].players = []
    first, second = fixture(game), fixture(game, home=2, away=1)
    orders = suggest_orders(game, 1, 1)
    assert [problem for problem in check_orders(game, 1, 1, orders) if not problem.warning] == []
    assert [(match.cps, match.cash) for match in forecast(game, 1, 1, orders)] == [(0, 0)] * 2
    assert orders.lineups[first.number].starters != orders.lineups[second.number].starters
