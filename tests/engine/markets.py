"""Small games for trying the market: four plain clubs, of which 1 and 2 are in Division 1."""

from engine.manager import clubs as manager_clubs
from engine.manager import state as manager
from engine.manager.season.records import Plan
from engine.manager.settings import Settings as ManagerSettings
from engine.manager.team.computer.valuation import ManagerValuation
from engine.market import catalogue
from engine.market.computer import bids as bidding
from engine.market.lots import Bid
from engine.market.trades import Share, Trade
from engine.mswl import clubs as mswl_clubs
from engine.mswl import state as mswl
from engine.mswl.settings import Settings as MswlSettings
from engine.mswl.team.computer.valuation import MswlValuation
from engine.season.calendar import Result, ScheduledCompetition, ScheduledSession

NAMES = ("United", "City", "Rovers", "Town")
SESSION = ScheduledSession(season=2, number=3, name="Session 3")


def mswl_game(size=20):
    return _fill(mswl.Game(settings=MswlSettings(), session=SESSION), mswl_clubs.Club, size)


def manager_game(size=23):
    game = manager.Game(settings=ManagerSettings(), session=SESSION)
    game.plan = Plan(manager_cup_knockouts=(22,))
    _fill(game, manager_clubs.Club, size)
    for club in game.clubs.values():
        club.balances["CP"] = 20
    return game


def _fill(game, kind, size):
    for number, name in enumerate(NAMES, 1):
        club = kind(number=number, name=name, stadium="", nickname="", division=(number + 1) // 2)
        club.balances["k"] = 1000
        game.clubs[number] = club
        resize(game, number, size)
    game.competitions = [
        ScheduledCompetition(
            key=f"division-{n}", name="", kind="division", groups={"": [2 * n - 1, 2 * n]}
        )
        for n in (1, 2)
    ]
    return game


def new_player(game, **fields):
    number = game.next_number("player")
    plain = {"number": number, "name": f"Player {number}", "age": 2, "skill": 10}
    if isinstance(game, mswl.Game):
        return mswl_clubs.Player(**plain | {"position": "Df"} | fields)
    return manager_clubs.Player(**plain | {"position": "DF", "nationality": "England"} | fields)


def resize(game, club, size):
    players = game.clubs[club].players
    del players[size:]
    players += [new_player(game) for _ in range(size - len(players))]


def add_lot(game, reserve=1, cps=0, **fields):
    catalogue.add_lot(game, reserve, player=None if cps else new_player(game, **fields), cps=cps)
    return game.lots[-1]


def bids(*amounts):
    """Bids for lot 1 from clubs 1, 2 and so on. None is no bid."""
    return {n: [Bid(lot=1, amount=k)] for n, k in enumerate(amounts, 1) if k is not None}


def valuation(game):
    return MswlValuation(game) if isinstance(game, mswl.Game) else ManagerValuation(game)


def computer_bids(game, seed):
    return bidding.computer_bids(valuation(game), seed)


def beat(game, competition, winner, loser):
    fixture = game.schedule(competition, "Round 1", 1, winner, loser)
    fixture.result = Result(home_goals=1, away_goals=0)


def trade(gives, gets, proposer=1, partner=2):
    return Trade(
        number=7,
        season=2,
        proposer=Share(club=proposer, **gives),
        partner=Share(club=partner, **gets),
    )


def outcomes(game):
    return [(sale.winner, sale.price) for sale in game.journal.sales]


def verdicts(game, index=0):
    return {bid.club: bid.verdict for bid in game.journal.sales[index].bids}


def errors(problems):
    return " | ".join(str(problem) for problem in problems if not problem.warning)


def warnings(problems):
    return " | ".join(str(problem) for problem in problems if problem.warning)
