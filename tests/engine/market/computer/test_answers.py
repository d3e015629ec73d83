from dataclasses import replace

import pytest

from engine.market.trades import Share
from engine.rulebooks import RULEBOOKS
from tests.engine.market.computer.leagues import (
    PERSON,
    answer,
    computers,
    history,
    league,
    offer,
    run,
    star,
)
from tests.engine.markets import errors, new_player, resize, valuation
from tests.engine.mswl.games import hire


def rich(rules):
    game = league(rules, cash=500)
    game.clubs[PERSON].balances["k"] = 4000
    return game, game.clubs[2]


def test_a_counter_is_legal_and_is_exactly_what_would_do(rules):
    game, club = rich(rules)
    reply, player = answer(rules, game, club, take=[star(club)], pay=1), star(club)
    price = reply.counter.partner.cash
    assert reply.counter.proposer == Share(club=2, players=(player.number,))
    assert reply.reason == f"We would give {player.name} for {price:,}k."
    assert errors(RULEBOOKS[rules].market.check_trade(game, reply.counter)) == ""
    assert RULEBOOKS[rules].market.answer_offer(game, reply.counter).verdict == "accept"
    assert answer(rules, game, club, take=[player], pay=price - 1).counter == reply.counter


def test_asking_a_hundred_times_finds_no_better_price(rules):
    game, club = rich(rules)
    before, wanted = game.copy(), [star(club)]
    price = valuation(game).of(2).asking_price(star(club))
    for n in range(100):
        # Cash that goes both ways changes nothing either.
        assert answer(rules, game, club, take=wanted, pay=price - 1 + n, ask=n).verdict == "counter"
    assert game == before


def test_a_heap_of_reserves_buys_no_star(rules):
    game = league(rules)
    person = game.clubs[PERSON]
    reserves = sorted(person.players, key=valuation(game).of(PERSON).use)
    for club in computers(game):
        for size in range(1, 7):
            reply = answer(rules, game, club, give=reserves[:size], take=[star(club)])
            assert reply.verdict != "accept"
            assert reply.reason


def test_a_counter_leaves_out_a_player_who_is_of_no_use(rules):
    game, club = rich(rules)
    game.clubs[PERSON].sign(junk := new_player(game, age=4, skill=4))
    reply = answer(rules, game, club, give=[junk], take=[star(club)])
    assert reply.reason.startswith(f"We have no use for {junk.name}. We would give")
    assert reply.counter == answer(rules, game, club, take=[star(club)]).counter


def test_a_better_player_buys_a_worse_one(rules):
    game, club = rich(rules)
    theirs = star(club)
    ours = new_player(game, position=theirs.position, age=theirs.age, skill=theirs.skill + 4)
    game.clubs[PERSON].sign(ours)
    assert answer(rules, game, club, give=[ours], take=[theirs]).verdict == "accept"


def test_no_club_pays_more_for_a_player_than_any_club_asks_for_him(rules):
    """So there is no profit in selling him on, selling him back, or selling to the non-league."""
    game = league(rules)
    prices, market = valuation(game), RULEBOOKS[rules].market
    clubs, wanted = [prices.of(club.number) for club in computers(game)], 0
    for seller in clubs:
        owner = seller.club.number
        for player in seller.club.players:
            offers = [each.best_offer(player, owner) for each in clubs if each is not seller]
            non_league = market.parting(game, owner, player.number).price
            assert seller.asking_price(player) >= max(non_league, *offers)
            wanted += max(offers) > non_league
    assert wanted > 20


def test_a_purchase_raises_no_offer_for_the_player_even_from_his_old_club(rules):
    game, club = rich(rules)
    player, market = star(club), RULEBOOKS[rules].market
    price = valuation(game).of(2).asking_price(player)
    market.make_trade(game, offer(game, club, take=[player], pay=price), None)
    offers = [
        valuation(game).of(each.number).best_offer(player, PERSON) for each in computers(game)
    ]
    assert 0 < max(offers) <= price


def test_a_player_bought_after_the_final_fetches_about_the_same_in_the_preseason():
    awards, preseason = history("manager")[-3:-1]
    before, after = valuation(awards), valuation(preseason)
    for number, club in preseason.clubs.items():
        for player in club.players:
            price = before.of(number).asking_price(awards.clubs[number].player(player.number))
            assert after.going_rate(player) <= price * 1.03


def test_whims_differ_by_player_and_season_and_owe_nothing_to_the_seed(rules):
    def whims(game):
        prices = valuation(game)
        prices.going_rate = lambda player: 1000
        return [prices.of(2).whim(player) for player in squad]

    game = league(rules)
    squad = game.clubs[2].players
    assert len(set(whims(game))) > 3
    assert whims(run(rules, game, "one")) == whims(run(rules, game, "two")) == whims(game)
    assert whims(history(rules)[0]) != whims(game)


def test_it_says_why_it_declines(rules):
    game, club = rich(rules)
    person, (fewest, most) = game.clubs[PERSON], valuation(game).squad_sizes
    good = new_player(game, skill=star(club).skill + 2)
    person.sign(good)

    def reason(**terms):
        reply = answer(rules, game, club, **terms)
        assert (reply.verdict, reply.counter) == ("decline", None)
        return reply.reason

    keepers = [player for player in club.players if player.position.upper() == "GK"]
    resize(game, 2, most)
    assert reason(take=keepers, pay=3000) == "That would leave us short of goalkeepers."
    assert reason(give=[good], ask=1) == "We have no room in our squad."
    resize(game, 2, fewest)
    assert reason(take=[star(club)], pay=3000) == "Our squad would be too small."
    assert reason(ask=100) == "That is of no use to us."
    resize(game, 2, fewest + 1)
    club.balances["k"], person.balances["k"] = 0, 5
    assert reason(give=[good], ask=1) == "We have no cash to spare."
    assert reason(take=[star(club)], pay=5).endswith("k, and you have 5k.")


def test_cash_that_robin_hood_would_take_counts_for_nothing():
    game, club = rich("manager")
    club.balances["k"] = 3990
    reply = answer("manager", game, club, take=[star(club)], pay=4000)
    assert reply.reason == "We can't hold as much cash as we would want for that."


@pytest.mark.parametrize(("held", "price"), [(10, 200), (68, 80)])
def test_it_buys_the_cps_that_it_can_hold_at_the_low_price_and_sells_at_the_high(held, price):
    game, club = rich("manager")
    club.balances |= {"CP": held, "k": 3000}
    game.plan = replace(game.plan, league_rounds=(9,) * 30)
    assert answer("manager", game, club, cps=5, ask=999).counter.proposer.cash == price
    wanted = replace(offer(game, club, pay=1), partner=Share(club=2, cps=5))
    assert RULEBOOKS["manager"].market.answer_offer(game, wanted).counter.partner.cash == 500


def test_it_pays_half_price_for_a_backroom_boy_and_only_for_a_vacancy():
    game, club = rich("mswl")
    club.staff = []
    hire(game, game.clubs[PERSON], "Coach")
    coach = (game.clubs[PERSON].staff[-1].number,)
    assert answer("mswl", game, club, staff=coach, ask=160).counter.proposer.cash == 80
    hire(game, club, "Coach")
    assert answer("mswl", game, club, staff=coach, ask=1).verdict == "decline"


def test_it_keeps_the_youths_that_the_youth_cup_needs():
    game, club = rich("mswl")
    youths = [player for player in club.players if player.is_youth]
    reply = answer("mswl", game, club, take=youths[7:], pay=3000)
    assert reply.reason == "That would leave us short of youths."
