import pytest

from engine.inputs import Inputs
from engine.market.lots import Bid, LotEdit
from engine.market.team_lots import as_deals
from engine.market.trades import Share, Trade
from engine.mswl import rulebook
from engine.mswl.market.auction import run_auction
from engine.mswl.optional.team_auctions import enter, update_lots, withdraw
from engine.mswl.team.computer.entries import computer_entries
from engine.mswl.team.computer.squad import computer_roster_moves
from engine.problems import Refused
from engine.setting_paths import replace_settings
from tests.engine.markets import computer_bids
from tests.engine.mswl.games import at, new, paid, sign

market = rulebook.market


def switched_on(game):
    game.settings = replace_settings(game.settings, {"optional.team_auctions": True})
    for club in game.league_clubs:
        club.balances["k"] = 2000
    return game.copy()


@pytest.fixture
def game():
    return switched_on(new())


def put_up(game, reserve=300, club=1, **figures):
    """By default a II/7, who is worth (7 - 2) x (7 - 2) x 10k = 250k."""
    player = sign(game, game.clubs[club], **figures)
    enter(game, game.clubs[club], player.number, reserve)
    return player, game.lots[-1].number


def sell(game, lot, deals=(), **amounts):
    bids = {int(club[1:]): [Bid(lot=lot, amount=amount)] for club, amount in amounts.items()}
    run_auction(game, bids, "seed", deals)
    return game.journal.sales[-1]


def test_the_seller_is_paid_the_price_and_the_player_moves_as_he_now_is(game):
    player, lot = put_up(game)
    assert rulebook.audit(game) == []
    player.fitness, player.ban = -4, 1
    sale = sell(game, lot, c2=500, c3=400)
    assert (sale.winner, sale.price) == (2, 401)
    assert paid(game) == [(f"Auction: sold {player.name} to {game.clubs[2].name}", 401)]
    assert game.clubs[2].cash == 2000 - 401
    assert game.clubs[2].player(player.number) is player
    assert game.clubs[1].player(player.number) is None
    assert game.journal.transfers[-1].seller == 1
    assert rulebook.audit(game) == []


def test_the_seller_cannot_bid_and_keeps_an_unsold_player(game):
    player, lot = put_up(game)
    assert "own player" in market.check_bids(game, 1, [Bid(lot=lot, amount=300)])[0].message
    assert sell(game, lot, c1=300).winner is None
    assert game.clubs[1].player(player.number)
    assert player not in game.journal.departed


def test_an_auction_can_neither_end_nor_begin_a_loan(game):
    player, lot = put_up(game, former_clubs=[2])
    sale = sell(game, lot, c2=600, c3=300)
    assert (sale.winner, sale.price) == (3, 300)
    assert "would be a loan" in sale.bids[-1].verdict
    back = Share(club=3, players=(player.number,))
    trade = Trade(number=1, season=1, proposer=back, partner=Share(club=1, cash=300))
    assert "would be a loan" in market.check_trade(game, trade)[0].message


@pytest.mark.parametrize(
    ("skill", "least", "most"),
    [(7, 1, 750), (14, 200, 1800), (2, 1, 299)],  # Worth 250k, 600k and nothing.
)
def test_a_lopsided_reserve_is_refused(game, skill, least, most):
    for reserve in (least - 1, most + 1):
        with pytest.raises(Refused, match=f"from {least}k to"):
            put_up(game, reserve, skill=skill)
    for reserve in (least, most):
        put_up(game, reserve, skill=skill)


def test_two_friends_cannot_bid_the_price_up_to_a_gift(game):
    _, lot = put_up(game)
    assert "above 750k" in market.check_bids(game, 2, [Bid(lot=lot, amount=751)])[0].message
    sale = sell(game, lot, c2=2000, c3=1999)
    assert sale.price == 750
    assert sale.bids[0].verdict.startswith("Cut to 750k, since more would be lopsided.")


def test_small_gifts_add_up_within_an_auction_and_over_the_season(game):
    lots = [put_up(game, 200, skill=2)[1] for _ in range(2)]
    run_auction(game, {2: [Bid(lot=lot, amount=200) for lot in lots]}, "seed")
    assert [sale.winner for sale in game.journal.sales[-2:]] == [2, None]
    deals, game = as_deals(game.journal.sales), game.copy()
    _, lot = put_up(game, 200, skill=2)
    sale = sell(game, lot, deals, c2=299, c3=200)
    assert sale.winner == 3
    assert "lopsided" in sale.bids[-1].verdict


def test_a_squad_keeps_its_minimum_at_entry_and_at_the_sale(game):
    club = game.clubs[1]
    del club.players[18:]
    _, lot = put_up(game)
    with pytest.raises(Refused, match="would have 17 players"):
        enter(game, club, club.players[0].number, 100)
    del club.players[0]
    assert "must keep at least 18" in sell(game, lot, c2=300).bids[0].verdict


def test_a_club_enters_at_most_three_and_each_once(game):
    player, _ = put_up(game)
    with pytest.raises(Refused, match="already in the auction"):
        enter(game, game.clubs[1], player.number, 100)
    put_up(game)
    put_up(game)
    with pytest.raises(Refused, match="at most 3"):
        put_up(game)


@pytest.mark.parametrize(("session", "why"), [(7, "no auction"), (9, "transfer deadline")])
def test_entries_need_an_auction(session, why):
    with pytest.raises(Refused, match=why):
        put_up(switched_on(at(session)[0]))
    with pytest.raises(Refused, match="without team auctions"):
        put_up(new())


def test_a_bid_for_a_withdrawn_lot_does_not_follow_the_player_to_a_new_one(game):
    player, lot = put_up(game)
    withdraw(game, game.clubs[1], player.number)
    enter(game, game.clubs[1], player.number, 500)
    assert sell(game, lot, c2=600).bids == ()


def test_a_lot_follows_its_player_and_goes_when_he_does(game):
    player, _ = put_up(game)
    player.skill = 8
    update_lots(game)
    assert (game.lots[-1].player.skill, game.lots[-1].worth) == (8, 300)
    market.let_go(game, 1, player.number)
    update_lots(game)
    assert not any(lot.seller for lot in game.lots)


def test_a_player_who_left_during_the_run_is_not_sold(game):
    player, lot = put_up(game)
    game.retire(game.clubs[1], player)
    assert "had left" in sell(game, lot, c2=300).bids[0].verdict


def test_the_gms_changes_leave_a_clubs_lot_last_and_at_its_reserve(game):
    player, lot = put_up(game, 750)
    with pytest.raises(Refused, match="a club's player"):
        market.edit_lot(game, lot, LotEdit(skill=9))
    market.edit_lot(game, game.lots[0].number, LotEdit(skill=3))
    for lots in (12, 2):
        settings = replace_settings(game.settings, {"calendar.auction_lots": lots})
        rulebook.change_rules(game, settings, [], "test")
        assert (game.lots[-1].player, game.lots[-1].reserve) == (player, 750)
        assert len({each.number for each in game.lots}) == lots + 1
        assert game.lots[-1].number <= game.last_numbers["lot"]
    settings = replace_settings(game.settings, {"optional.team_auctions": False})
    rulebook.change_rules(game, settings, [], "test")
    assert len(game.lots) == 2


def test_a_sale_in_the_last_auction_bars_a_return_next_season():
    game = switched_on(at(13)[0])
    game.fixtures = []
    player, lot = put_up(game)
    after = rulebook.resolve(game, Inputs(bids={2: [Bid(lot=lot, amount=300)]}), "seed")
    assert after.season == 2
    assert after.clubs[2].player(player.number).former_clubs == [1]


def test_a_high_reserve_does_not_raise_the_computers_bid(game):
    game.clubs[2].seat, game.lots = "computer", []
    put_up(game, 600, skill=14)
    [bid] = computer_bids(game, "seed")[2]
    game.lots[0].reserve = bid.amount
    assert computer_bids(game, "seed")[2] == [bid]
    game.lots[0].reserve += 1
    assert computer_bids(game, "seed")[2] == []


def test_the_computer_auctions_a_surplus_player_whom_another_club_needs(game):
    club = game.clubs[1]
    club.seat = "computer"
    for _ in range(4):
        sign(game, club, "Gk", skill=14)
    computer_entries(game)
    [lot] = [each for each in game.lots if each.seller and each.player.skill == 14]
    assert lot.reserve == 660
    computer_roster_moves(game)
    assert club.player(lot.player.number)


@pytest.mark.slow
def test_computer_clubs_put_players_up_in_ordinary_play():
    game, sellers = switched_on(new(clubs=8, seat="computer")), []
    while game.season < 3 and not sellers:
        game = rulebook.resolve(game, Inputs(), f"{game.season}/{game.session.number}")
        sellers = [lot.seller for lot in game.lots if lot.seller]
    assert sellers
    assert len(set(sellers)) == len(sellers)
