"""The Manager's auction. It sells new players, whom the winners name, and a few CPs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from engine.dice import Dice
from engine.manager.clubs import Club, Player, new_player
from engine.manager.market.roster import multi_position
from engine.manager.match.terms import ROSTER_POSITIONS
from engine.manager.state import Game
from engine.manager.team.naming import check_name
from engine.market import auction, catalogue
from engine.market.bids import Placed, check_each_bid, room_warning
from engine.market.lots import AuctionLot, Bid, LotEdit, LotRanges
from engine.names.spelling import name_key
from engine.problems import Problem, Refused


def open_auction(game: Game, dice: Dice) -> None:
    """Put new players, the best first, and then CPs up for sale in the open session."""
    market = game.settings.market
    positions, chances = zip(*market.lot_positions, strict=True)
    taken = game.names_in_use()
    players = []
    for _ in range(max(1, len(game.clubs) // market.clubs_for_each_lot)):
        age, position = dice.between(1, len(market.lot_skills)), dice.weighted(positions, chances)
        skill = dice.between(*market.lot_skills[age - 1])
        players.append(new_player(game.new_identity(taken, "lot"), position, age, skill))
    players.sort(key=lambda player: (-player.skill, player.age))
    for player in players:
        catalogue.add_lot(game, market.reserve, player=player)
    for _ in range(market.cp_lots):
        catalogue.add_lot(game, market.reserve, cps=dice.between(*market.lot_cps))


def lot_ranges(game: Game, lot: AuctionLot[Player]) -> LotRanges:
    market = game.settings.market
    if lot.player is None:
        return LotRanges(cps=range(1, market.most_lot_cps + 1))
    return LotRanges(
        position=ROSTER_POSITIONS,
        age=range(1, len(market.lot_skills) + 1),
        skill=range(1, market.most_lot_skill + 1),
    )


def edit_lot(game: Game, lot: int, edit: LotEdit) -> None:
    catalogue.edit_lot(game, lot, edit, partial(lot_ranges, game))


def _chosen_name(game: Game, player: Player, bid: Bid, taken: set[str]) -> str:
    """The name that the bid gives the player. A blank keeps his name. Raises `Refused`."""
    if not bid.name.strip():
        return player.name
    return check_name(game, bid.name, taken=taken - {name_key(player.name)})


def check_bids(game: Game, club: int, bids: Sequence[Bid]) -> list[Problem]:
    bidder, team, taken = game.clubs[club], game.settings.team, game.names_in_use()

    def check(lot: AuctionLot[Player], bid: Bid, earlier: Placed[Player]) -> Iterator[Problem]:
        wanted = [other.player for other, _ in earlier if other.player]
        size = len(bidder.players)
        yield from room_warning(bidder, size, len(wanted), team.most_players, "players")
        if lot.player is None:
            return
        if lot.player.is_multi_position:
            have, bid_for = multi_position(bidder.players), multi_position(wanted)
            most = team.most_multi_position
            yield from room_warning(bidder, have, bid_for, most, "multi-position players")
        try:
            name = _chosen_name(game, lot.player, bid, taken)
        except Refused as refusal:
            yield from refusal.problems
            return
        if any(other.player and name_key(each.name) == name_key(name) for other, each in earlier):
            text = f"An earlier bid uses the name {name} too. If that one wins, this one is void."
            yield Problem("name", text, warning=True)

    return check_each_bid(game, bidder, bids, check)


def run_auction(game: Game, bids: Mapping[int, Sequence[Bid]], seed: str) -> None:
    market, team, taken = game.settings.market, game.settings.team, game.names_in_use()

    def why_void(club: Club, lot: AuctionLot[Player], bid: Bid) -> str | None:
        # A full roster voids all of a club's bids, those for CPs too.
        if len(club.players) >= team.most_players:
            return f"The roster already had {len(club.players)} players."
        if lot.player is None:
            return None
        count = multi_position(club.players)
        if lot.player.is_multi_position and count >= team.most_multi_position:
            return f"The roster already had {count} multi-position players."
        try:
            _chosen_name(game, lot.player, bid, taken)
        except Refused as refusal:
            return refusal.problems[0].message
        return None

    def welcome(player: Player, bid: Bid) -> None:
        player.name = _chosen_name(game, player, bid, taken)
        player.embargo = market.auction_embargo
        taken.add(name_key(player.name))

    season = game.settings.season
    terms = auction.Terms(
        raise_by=market.raise_by,
        tie_breaks=auction.league_tie_breaks(game, win=season.win_points, draw=season.draw_points),
        why_void=why_void,
        welcome=welcome,
    )
    auction.run(game, bids, seed, terms)
