from collections import Counter

from engine.characters import style_of
from engine.dice import Dice
from engine.inputs import Inputs
from engine.manager.market.auction import open_auction
from engine.manager.team.checks import check_orders
from engine.manager.team.computer.lineups import automatic_lineup, computers_lineup, scouted_side
from engine.manager.team.computer.squad import release_surplus
from engine.manager.team.orders import Orders
from engine.manager.team.preseason import close_preseason
from tests.engine.manager.team.ground import (
    FW21,
    add_player,
    change_rules,
    fixture,
    ground,
    lineup,
    play,
)
from tests.engine.markets import computer_bids


def plan(game, match):
    return computers_lineup(game, game.clubs[1], match, scouted_side(game, game.clubs[2], match))


def test_its_orders_pass_the_checks_that_a_managers_must(game, club):
    match = fixture(game)
    for seed in range(30):
        dice = Dice(seed)
        for player in club.players:
            player.endurance, player.skill = dice.between(-15, 100), dice.between(3, 25)
        club.balances = {"k": dice.between(0, 4000), "CP": dice.between(0, 70)}
        problems = check_orders(game, 1, 1, Orders(lineups={match.number: plan(game, match)}))
        assert [problem for problem in problems if not problem.warning] == []


def test_a_suggested_side_takes_off_a_star_before_he_runs_out_of_el(game, club):
    match = fixture(game)
    assert automatic_lineup(game, club, match).player_conditionals == ()
    club.player(FW21).skill, club.player(FW21).endurance = 28, 56
    side = automatic_lineup(game, club, match)
    [order] = side.player_conditionals
    # 56 EL at 0.66 a minute last for 84 whole minutes.
    assert (order.when, order.player, order.plays) == ("T>=84", FW21, "FW")
    assert check_orders(game, 1, 1, Orders(lineups={match.number: side})) == []


def test_its_tactic_depends_on_the_opponents_strength(game):
    match, chosen = fixture(game), []
    for skill in (5, 28):
        for player in game.clubs[2].players:
            player.skill = skill
        chosen.append(plan(game, match).tactic)
    assert chosen[0] in "PBEL" and chosen[1] in "SO"


def test_it_marks_a_lone_star(game):
    for player in game.clubs[2].players:
        if player.position in ("MF", "WG", "FW"):
            player.skill = 28 if player.number == FW21 + 21 else 9
    assert [s.marks[0] for s in plan(game, fixture(game)).starters if s.marks] == [FW21 + 21]


def test_it_does_not_see_orders_even_once_an_earlier_match_has_used_them():
    sides = []
    for tactic in "SP":
        game = ground()
        game.clubs[2].seat = "computer"
        first, second = fixture(game, away=3), fixture(game)
        played = play(
            game, {first.number: lineup(tactic=tactic), second.number: lineup(tactic=tactic)}
        )
        sides.append(played[1].match.away)
    assert sides[0] == sides[1]


def test_it_beats_the_assistant_with_the_same_squad():
    results = Counter()
    for seed in range(25):
        game = ground()
        game.clubs[1].seat = "computer"
        matches = [fixture(game, neutral=True) for _ in range(8)]
        play(game, seed=str(seed))
        results.update(match.winner for match in matches)
    assert results[1] > results[2]


def test_in_preseason_it_takes_youths_and_leaves_room_for_the_auctions():
    game = ground(session=0)
    club = game.clubs[1]
    club.seat, club.balances["k"] = "computer", 2500
    assert style_of(game, club) == "youth"
    for player in club.players:
        player.age += 1
        player.skill = max(player.skill, 10)
    worst = [add_player(game, club, "MF", 8, 8).number for _ in range(4)]
    close_preseason(game, Inputs(), "seed")
    release_surplus(game, listed_only=False)
    assert (club.youths_signed, len(club.players), club.balance("CP")) == (3, 24, 60)
    assert {player.number for player in game.free_players} == set(worst)


def test_only_computer_clubs_bid_and_never_more_than_they_have(game):
    game.clubs[2].seat = "vacant"
    for number in (3, 4):
        game.clubs[number].seat, game.clubs[number].balances["k"] = "computer", 2000
    open_auction(game, Dice("lots"))
    bids = computer_bids(game, "seed")
    assert set(bids) == {3, 4}
    assert all(0 < sum(bid.amount for bid in each) <= 2000 for each in bids.values())
    assert bids != computer_bids(game, "another seed")


def test_it_spends_spare_cps_at_once_and_keeps_one_for_each_free_slot(game, club):
    match, used = fixture(game), []
    for cps in (70, 5, 0):
        club.balances = {"k": 3000, "CP": cps}
        used.append(len(plan(game, match).coaching))
    assert used == [4, 1, 0]


def test_it_restores_the_otf_that_aging_took(game, club):
    club.otf, club.balances = 4, {"k": 3000, "CP": 70}
    assert plan(game, fixture(game)).coaching[0] == "OTF"


def test_it_does_not_spend_the_same_cash_on_advertising_and_on_coaching(game, club):
    change_rules(game, "team", tv_money=0, ticket_pounds=0, cheap_cps=0, coaching_fee=500)
    club.seat, club.balances = "computer", {"k": 1000, "CP": 70}
    fixture(game)
    play(game)
    assert club.cash == 1000 - 10 - 500
