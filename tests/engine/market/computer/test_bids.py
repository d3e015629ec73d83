from engine.dice import Dice
from engine.manager.market.auction import open_auction, run_auction
from engine.market.lots import Bid
from tests.engine.market.computer.leagues import PERSON, league
from tests.engine.markets import computer_bids, valuation


def test_token_bids_win_nothing_but_some_lots_go_under_their_going_rates():
    bargains = 0
    for seed in map(str, range(15)):
        game = league("manager")
        open_auction(game, Dice(seed))
        rates = {lot.number: valuation(game).going_rate(lot.player) for lot in game.lots[:-2]}
        tokens = {PERSON: [Bid(lot=lot.number, amount=1) for lot in game.lots]}
        run_auction(game, computer_bids(game, seed) | tokens, seed)
        for sale in game.journal.sales:
            assert sale.winner != PERSON
            if player := sale.lot.player:
                assert sale.price >= 2 * player.skill
                bargains += sale.price < rates[sale.lot.number]
    assert bargains > 3
