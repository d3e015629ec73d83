"""Whatever is sent, and whatever has become of the roster, the session is played."""

import json
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine.dice import Dice
from engine.inputs import Inputs
from engine.manager.match import Comment, Referee, TeamConditional, check_match
from engine.manager.match.terms import ABILITIES, POSITIONS, ROSTER_POSITIONS
from engine.manager.state import Game
from engine.manager.team.checks import check_orders
from engine.manager.team.match_day import play_session
from engine.manager.team.orders import Instruction, Lineup, Orders, Preseason, Starter, Substitute
from engine.manager.team.preseason import close_preseason
from engine.manager.team.suggestions import suggest_orders
from tests.engine.manager.team.ground import (
    add_player,
    fixture,
    ground,
    lineup,
)

STATE = TypeAdapter(Game)
WHENS = ("T>=45", "G<0", "T>1 G=0", "T<9", "", "T>=x", "G>0 " * 40)


def wild_orders(dice, club, fixtures):
    def some(make, most):
        return tuple(make() for _ in range(dice.between(0, most)))

    def maybe(options):
        return dice.pick([None, dice.pick(options)])

    def anyone():
        return dice.pick(
            [21 * (club - 1) + dice.between(1, 21)] * 8 + [dice.between(-2, 99), 10**30]
        )

    def manner():
        return {
            "player": anyone(),
            "aggression": dice.pick("pnad"),
            "marks": some(lambda: dice.between(1, 90), 3),
        }

    def sheet():
        wild = Lineup(
            starters=some(lambda: Starter(plays=dice.pick(POSITIONS), **manner()), 14),
            substitutes=some(lambda: Substitute(**manner()), 7),
            tactic=dice.pick("SOCNLEBP"),
            home_bonus=maybe([-5, 8, 13, 14, 10**30]),
            team_conditionals=some(lambda: TeamConditional(when=dice.pick(WHENS), tactic="P"), 7),
            player_conditionals=some(
                lambda: Instruction(
                    when=dice.pick(WHENS),
                    player=anyone(),
                    plays=maybe(POSITIONS),
                    aggression=maybe("pnad"),
                    on=maybe([anyone()]),
                ),
                12,
            ),
            comments=some(
                lambda: Comment(when=dice.pick(WHENS), text=dice.pick(["", "{0} <b>", "x" * 999])),
                4,
            ),
            coaching=some(lambda: dice.pick(["OTF", anyone(), anyone()]), 6),
        )
        return dice.pick([wild, lineup(club), replace(wild, starters=lineup(club).starters)])

    preseason = Preseason(
        cps=maybe([-3, 0, 50, 70, 10**30]),
        captain=maybe([anyone()]),
        rivals=some(lambda: dice.between(0, 5), 3),
        ability=maybe(ABILITIES),
        ability_player=maybe([anyone()]),
        swansong=maybe([anyone()]),
        bosman_position=maybe(POSITIONS),
        bosman_name=dice.pick(["", "X", "Ivo Marsh", "Rename"]),
    )
    return Orders(
        lineups={f.number: sheet() for f in fixtures if dice.chance(0.8)}, preseason=preseason
    )


def battered_game(dice):
    game = ground(session=dice.pick([0, 1, 1]))
    for club in game.clubs.values():
        club.seat = dice.pick(["manager", "manager", "manager", "vacant", "computer"])
        club.balances = {"k": dice.pick([0, 40, 4000]), "CP": dice.pick([0, 3, 70])}
        club.last_place = dice.pick([None, 1, 4])
        kept, harm = dice.pick([1, 1, 0.8, 0]), dice.pick([0, 0.1, 0.4, 1])
        club.players = [player for player in club.players if dice.chance(kept)]
        for _ in range(dice.pick([0, 0, 9])):
            add_player(game, club, dice.pick(ROSTER_POSITIONS), dice.between(1, 9), 12)
        for player in club.players:
            player.endurance = -99 if dice.chance(harm) else dice.between(0, 100)
            player.ban = int(dice.chance(harm / 2))
            if dice.chance(harm / 2):
                player.position, player.age = "GK", 0
    for home, away in ((1, 2), (3, 4), (2, 3), (4, 1)):
        kind = dice.pick(["league", "league", "friendly"]) if game.session.number else "friendly"
        fixture(game, kind, home, away, decider=dice.pick(["none", "shootout"]))
    return game


def run(game, inputs):
    play_session(game, inputs, "seed", lambda _: Referee())
    if game.session.kind == "preseason":
        close_preseason(game, inputs, "seed")


@pytest.mark.parametrize("seed", range(60))
def test_no_orders_break_a_session_and_saved_state_plays_the_same(seed):
    dice = Dice("orders", seed)
    game = battered_game(dice)
    inputs = Inputs(
        orders={number: wild_orders(dice, number, game.fixtures) for number in game.clubs}
    )
    untouched = game.copy()
    check_orders(game, 1, game.session.number, inputs.orders[1])
    suggested = suggest_orders(game, 1, game.session.number)
    assert all(p.warning for p in check_orders(game, 1, game.session.number, suggested))
    assert game == untouched

    saved = STATE.validate_json(json.dumps(STATE.dump_python(game, mode="json"), sort_keys=True))
    run(game, inputs)
    run(saved, inputs)
    assert (saved, saved.journal) == (game, game.journal)
    assert len(game.journal.played) == 4
    assert all(p.warning for played in game.journal.played for p in check_match(played.match))
    for club in game.clubs.values():
        for currency, most in (("k", 4000), ("CP", 70)):
            moved = sum(
                e.amount
                for e in game.journal.entries
                if (e.club, e.currency) == (club.number, currency)
            )
            assert 0 <= club.balance(currency) <= most
            assert club.balance(currency) == untouched.clubs[club.number].balance(currency) + moved
        assert all(player.points_used <= 7 and player.endurance <= 100 for player in club.players)
