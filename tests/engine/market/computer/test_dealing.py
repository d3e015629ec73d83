import pytest

from engine.inputs import Inputs
from engine.market.computer.terms import ComputerTrading
from engine.market.trades import Deal, Share, Trade
from engine.rulebooks import RULEBOOKS
from tests.engine.market.computer.leagues import PERSON, answer, computers, history, league, run
from tests.engine.markets import new_player, resize, valuation


@pytest.fixture
def eager(monkeypatch):
    """Even in a small league, every session has a deal if one is possible, and an offer."""
    monkeypatch.setattr("engine.market.computer.dealing.OFFER_CHANCE", 1)
    monkeypatch.setattr("engine.market.computer.dealing.SUITORS", 9)
    for rules in ("mswl", "manager"):
        monkeypatch.setattr(type(valuation(history(rules)[0])), "CLUBS_PER_DEAL", 3)


def uneven(rules, turn=-1, cash=1500):
    """Some odd clubs have too many good defenders, and the others have only poor ones."""
    game = league(rules, cash, turn)
    skill, gluts = {"mswl": (12, (1, 3, 5)), "manager": (17, (1, 3, 5, 7, 9))}[rules]
    for club in game.clubs.values():
        has_glut = club.number in gluts
        for player in club.players:
            if player.position.upper() == "DF" and player.age > 0:
                player.age, player.skill = 2, skill if has_glut else 5
        if has_glut:
            club.balances["k"] = 300
            for _ in range(2):
                club.sign(new_player(game, skill=skill))
    game.lots = []
    return game


def trades(game, status):
    return [each for each in game.journal.computer_trades if each.status == status]


def test_deals_listings_and_offers_stop_when_trading_closes(rules, eager):
    market = RULEBOOKS[rules].market
    closed = next(n for n, game in enumerate(history(rules)) if market.why_closed(game, None))
    assert trades(run(rules, uneven(rules, closed - 2, 2800)), "done")
    after = run(rules, uneven(rules, closed - 1, 2800))
    assert (after.journal.computer_trades, market.asking_prices(after)) == ([], {})
    assert not trades(run(rules, uneven(rules, closed, 2800)), "done")


def test_a_deal_moves_the_player_and_the_cash_as_a_persons_would(rules, eager):
    after = run(rules, uneven(rules), next_number=40)
    numbers = [each.trade.number for each in after.journal.computer_trades]
    assert numbers == list(range(40, 40 + len(numbers)))
    trade = trades(after, "done")[0].trade
    player = after.clubs[trade.proposer.club].player(*trade.partner.players)
    assert player.former_clubs == [trade.partner.club]
    paid = [(e.club, e.amount) for e in after.journal.entries if e.cause == ("trade", 40)]
    cash = trade.proposer.cash
    assert paid == [(trade.proposer.club, -cash), (trade.partner.club, cash)]
    assert RULEBOOKS[rules].audit(after) == []


def test_a_session_that_is_run_again_makes_the_same_deals(rules, eager):
    game = uneven(rules)
    first = run(rules, game)
    inputs = Inputs(trading=ComputerTrading(), undone=[first.rolls.made])
    again = RULEBOOKS[rules].resolve(game, inputs, "a new seed")
    assert again.journal.computer_trades == first.journal.computer_trades != []


def test_with_the_option_off_nothing_is_traded_or_listed(rules, eager):
    game = uneven(rules)
    game.clubs[3].listed = [game.clubs[3].players[0].number]
    after = RULEBOOKS[rules].resolve(game, Inputs(), "seed")
    assert after.journal.computer_trades == []
    assert RULEBOOKS[rules].market.asking_prices(after) == {}


def test_vacant_clubs_promised_players_and_those_who_opt_out_are_left_alone(rules, eager):
    game = uneven(rules)
    first = run(rules, game)
    promised = frozenset(trades(first, "done")[0].trade.people)
    assert trades(first, "open")
    for number in (2, 3):
        game.clubs[number].seat = "vacant"
    after = run(rules, game, promised=promised, no_offers=frozenset({PERSON}))
    assert after.journal.computer_trades
    for each in after.journal.computer_trades:
        assert not {PERSON, 2, 3} & set(each.trade.clubs)
        assert not promised & set(each.trade.people)


def test_where_every_trade_needs_approval_a_deal_waits_for_the_gm(rules, eager):
    after = run(rules, uneven(rules), needs_approval=True)
    assert not trades(after, "done")
    trade = trades(after, "agreed")[0].trade
    assert RULEBOOKS[rules].market.check_trade(after, trade) == []


def test_earlier_deals_count_towards_a_lopsided_one(rules, eager):
    game = uneven(rules)
    clubs = trades(run(rules, game), "done")[0].trade.clubs
    shares = Share(club=clubs[0], cash=3000), Share(club=clubs[1])
    gift = Trade(number=1, season=2, proposer=shares[0], partner=shares[1])
    after = run(rules, game, deals=[Deal(trade=gift, arrived=shares, worth=(3000, 0))])
    assert clubs not in [each.trade.clubs for each in after.journal.computer_trades]


def test_a_club_stands_by_its_offer_and_meets_a_fair_asking_price(rules, eager):
    game, market = uneven(rules), RULEBOOKS[rules].market
    after = run(rules, game)
    [offered] = trades(after, "open")
    assert offered.trade.partner.club == PERSON
    assert market.check_trade(after, offered.trade) == []
    assert market.answer_offer(after, offered.trade).verdict == "accept"

    player = after.clubs[PERSON].player(game.clubs[PERSON].players[-1].number)
    asking = valuation(after).going_rate(player) - 5
    [offered] = trades(run(rules, game, listed={player.number: asking}), "open")
    assert (offered.proposer_gives, offered.partner_gives) == (f"{asking}k", player.name)


def test_a_full_squad_lists_its_surplus_and_then_lets_it_go_before_the_auction(rules):
    game, market = league(rules), RULEBOOKS[rules].market
    most = valuation(game).squad_sizes[1]
    for club in computers(game):
        resize(game, club.number, most)
        club.listed = []
    game.lots = []
    listing = run(rules, game)
    assert not [each for each in listing.journal.transfers if each.kind in ("sale", "release")]
    prices = market.asking_prices(listing)
    club = listing.clubs[2]
    player = club.player(club.listed[0])
    price = prices[player.number]
    assert answer(rules, listing, club, take=[player], pay=price).verdict == "accept"
    assert answer(rules, listing, club, take=[player], pay=price - 1).verdict == "counter"

    after = run(rules, listing)
    gone = {each.player for each in after.journal.transfers if each.kind in ("sale", "release")}
    assert gone <= prices.keys()
    assert len(gone) >= 2 * len(computers(game))
    assert any(sale.winner for sale in after.journal.sales)
