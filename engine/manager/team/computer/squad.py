"""The computer manager's roster and preseason."""

from engine.manager.clubs import Club
from engine.manager.market.non_league import release
from engine.manager.state import Game
from engine.manager.team.budget import useful_cps
from engine.manager.team.computer.valuation import ManagerValuation, youths_wanted
from engine.manager.team.costs import affordable_cps
from engine.manager.team.judgement import neediest_position
from engine.manager.team.orders import Preseason
from engine.manager.team.staffroom import enrol_youth, why_no_youth

CASH_FOR_AUCTIONS = 700


def computer_choices(game: Game, club: Club) -> Preseason:
    """Buy all the cheap CPs, and dear ones with spare cash. The assistant chooses the rest."""
    settings = game.settings
    room = useful_cps(game, club)
    cheap = affordable_cps(club.cash, min(settings.team.cheap_cps, room), settings)
    return Preseason(cps=max(cheap, affordable_cps(club.cash - CASH_FOR_AUCTIONS, room, settings)))


def manage_roster(game: Game, club: Club, taken: set[str]) -> None:
    """Take on youths, up to the number that the club can season and a legal roster."""
    rules, wanted = game.settings.team, youths_wanted(game, club.number)
    while (
        sum(p.is_youth for p in club.players) < wanted or len(club.players) < rules.fewest_players
    ):
        if why_no_youth(game, club):
            break
        enrol_youth(
            game, club, neediest_position(club), game.new_identity(taken, f"youth {club.number}")
        )


def release_surplus(game: Game, *, listed_only: bool) -> None:
    """Leave room for an auction. With `listed_only`, other clubs have had their chance to buy."""
    valuation = ManagerValuation(game)
    for club in game.clubs.values():
        if club.seat == "computer":
            for player in valuation.to_release(club.number, listed_only=listed_only):
                release(game, club, player)
