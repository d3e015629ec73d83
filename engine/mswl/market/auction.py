"""MSWL United's auction. A new player's reserve is his value."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from engine.clubs import AnyClub
from engine.dice import Dice
from engine.market import auction, catalogue
from engine.market.bids import Placed, check_each_bid, room_warning
from engine.market.lots import AuctionLot, Bid, LotEdit, LotRanges
from engine.market.trades import Deal
from engine.mswl.clubs import APP, Club, Player
from engine.mswl.market.sales import value
from engine.mswl.optional.special_players import ability_name, draw_ability
from engine.mswl.optional.team_auctions import why_unsellable
from engine.mswl.state import Game
from engine.problems import Problem


def open_auction(game: Game, count: int, dice: Dice) -> None:
    """Put `count` new players up for sale in the open session."""
    market = game.settings.market
    types, type_chances = zip(*market.lot_types, strict=True)
    for _ in range(count):
        position = dice.weighted(types, type_chances)
        row = dice.weighted(range(len(market.lot_ages)), market.lot_ages)
        step = dice.weighted(range(len(market.lot_skill_steps)), market.lot_skill_steps)
        player = game.new_player(position, APP + row, market.lot_lowest_skills[row] + step, "lot")
        player.ability = draw_ability(game.settings, dice)
        catalogue.add_lot(game, value(player, game.settings), player=player)
    _price_and_order(game)


def _price_and_order(game: Game) -> None:
    """Set each new player's fitness and reserve from his age and skill. Put the dearest first."""
    lots = [lot for lot in game.lots if not lot.seller]
    for lot in lots:
        assert lot.player
        game.reset_fitness(lot.player)
        lot.reserve = value(lot.player, game.settings)
        lot.remark = ability_name(lot.player, game.settings)
    numbers = [lot.number for lot in lots]
    for lot, number in zip(sorted(lots, key=lambda lot: -lot.reserve), numbers, strict=True):
        lot.number = number
    game.lots.sort(key=lambda lot: lot.number)


def lot_ranges(game: Game, lot: AuctionLot[Player]) -> LotRanges:
    market, match = game.settings.market, game.settings.match
    return LotRanges(
        position=[position for position, _ in market.lot_types],
        age=range(APP, market.worthless_age),
        skill=range(match.min_skill, match.max_skill + 1),
    )


def edit_lot(game: Game, lot: int, edit: LotEdit) -> None:
    catalogue.edit_lot(game, lot, edit, partial(lot_ranges, game))
    _price_and_order(game)


def check_bids(game: Game, club: int, bids: Sequence[Bid]) -> list[Problem]:
    bidder, most = game.clubs[club], game.settings.squad.most_players

    def check(lot: AuctionLot[Player], bid: Bid, earlier: Placed[Player]) -> Iterator[Problem]:
        if bid.name:
            yield Problem("name", "A player's name never changes in MSWL United.")
        yield from room_warning(bidder, len(bidder.players), len(earlier), most, "players")

    return check_each_bid(game, bidder, bids, check)


def run_auction(
    game: Game, bids: Mapping[int, Sequence[Bid]], seed: str, deals: Sequence[Deal] = ()
) -> None:
    settings = game.settings
    counted = settings.market.tie_break_players

    def top_average(club: AnyClub) -> Fraction:
        best = club.best_skills(counted)
        return Fraction(sum(best), len(best) or 1)

    def why_void(club: Club, lot: AuctionLot[Player], bid: Bid) -> str | None:
        full = len(club.players) >= settings.squad.most_players
        return (
            f"The squad already had {len(club.players)} players."
            if full
            else why_unsellable(game, lot)
        )

    league = game.league_rules
    tie_breaks = [
        *auction.league_tie_breaks(game, win=league.win_points, draw=league.draw_points),
        auction.TieBreak(f"whose best {counted} have the lower average skill", top_average),
    ]
    terms = auction.Terms(
        raise_by=settings.market.raise_by, tie_breaks=tie_breaks, why_void=why_void, deals=deals
    )
    auction.run(game, bids, seed, terms)
