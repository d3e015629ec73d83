"""The computer's roster moves. A caretaker only discovers youths."""

from collections.abc import Container
from typing import assert_never

from engine.market.computer.bids import KEEN_BIDS
from engine.mswl.clubs import APP, SBY, Club, Player
from engine.mswl.market.sales import sell, value, why_no_sale
from engine.mswl.match import AREAS, Area
from engine.mswl.optional.team_auctions import entries
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.computer.judgement import DEPTH, first_team, pecking_order, reserves
from engine.mswl.team.computer.valuation import MswlValuation
from engine.mswl.team.staff import Role, convert, effective, open_roles, why_no_conversion
from engine.mswl.team.youth import discover, why_no_discovery

STAFF: tuple[Role, ...] = (
    *("Youth Coach", "Coach", "Marketing Manager"),
    *("Youth Coach", "Physio", "Groundsman"),
)
SCHOOLBOYS = 4  # How many to discover each season. They become next season's apprentices.
SPARE_YOUTHS = 1  # Youths beyond what the Youth Cup needs, in case of injuries and bans.


def computer_roster_moves(
    game: Game, with_orders: Container[int] = (), *, listed_only: bool = False
) -> None:
    """A club that has orders from the GM keeps all its players, since they may be picked.

    With `listed_only`, a club sells only players who have been on the transfer list.
    """
    valuation = MswlValuation(game)
    for club in game.league_clubs:
        match club.seat:
            case "computer" if club.number not in with_orders:
                _convert_veterans(game, club)
                _sell_surplus(game, club, valuation.surplus(club.number), listed_only)
                _discover_youths(game, club)
            case "computer" | "vacant":
                _discover_youths(game, club)
            case "manager" | "non-league":
                pass
            case _:
                assert_never(club.seat)


def _convert_veterans(game: Game, club: Club) -> None:
    """Make reserves into backroom boys. In session 10, also convert those about to retire."""
    spare = reserves(club)
    if game.session.number == LAST_REGULAR:
        spare += [player for player in first_team(club) if player.skill <= player.age + 2]
    for player in spare:
        vacancies = [
            role
            for index, role in enumerate(STAFF)
            if role in open_roles(game) and effective(game, club, role) <= STAFF[:index].count(role)
        ]
        if vacancies and not why_no_conversion(game, club, player):
            convert(game, club, player.number, vacancies[0])


def _sell_surplus(game: Game, club: Club, surplus: list[Player], listed_only: bool) -> None:
    """Sell spare reserves. One of age IV is kept for next season's staff, unless he is valuable."""
    at_auction = entries(game, club)
    for player in surplus:
        if player.number in at_auction or (listed_only and player.number not in club.listed):
            continue
        next_staff = player.age + 1 == game.settings.staff.conversion_age
        keep = next_staff and player.skill > player.age + 2 and value(player, game.settings) < 200
        crowded = len(club.players) > game.settings.squad.most_players - KEEN_BIDS
        can_spare = club.counted_players - len(at_auction) > game.settings.squad.fewest_players
        if (crowded or not keep) and can_spare and not why_no_sale(game, club, player):
            sell(game, club, player)


def _discover_youths(game: Game, club: Club) -> None:
    wanted = game.settings.competitions.youth_cup_youths + SPARE_YOUTHS
    while True:
        youths = [player for player in club.players if player.is_youth]
        ages = [SBY, APP] if club.schoolboys_found < SCHOOLBOYS else [APP, SBY]
        ages = [age for age in ages if not why_no_discovery(game, club, age)]
        thin = club.counted_players <= game.settings.squad.fewest_players
        if not ages or not (len(youths) < wanted or thin or club.schoolboys_found < SCHOOLBOYS - 1):
            return
        discover(game, club, ages[0], _next_type(club, youths))


def _next_type(club: Club, youths: list[Player]) -> Area:
    """The type that the youth side lacks most. A tie goes to the type with fewest seniors."""

    def cover(area: Area) -> tuple[float, float]:
        young = sum(player.position == area for player in youths)
        return young / DEPTH[area], len(pecking_order(club, area)) / DEPTH[area]

    return min(AREAS, key=cover)
