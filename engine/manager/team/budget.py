"""How a club with nobody in charge spreads its CPs and cash over the season."""

from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.costs import cp_price, room_for_cps


def matches_left(game: Game) -> int:
    """From the open session on, without any knockout matches."""
    plan = game.plan
    rounds = (*plan.league_rounds, *plan.league_cup_groups, *plan.manager_cup_groups)
    return max(sum(session >= game.session.number for session in rounds), 1)


def useful_cps(game: Game, club: Club) -> int:
    """How many more it could hold, and find coaching slots for this season."""
    slots = matches_left(game) * game.settings.team.coaching_slots
    return max(min(slots - club.balance("CP"), room_for_cps(club, game.settings)), 0)


def spare_cash(game: Game, club: Club) -> int:
    """What it can spend now and still buy next season's CPs, on its share of TV money alone."""
    rules = game.settings.team
    income = (matches_left(game) - 1) * rules.tv_money // 2
    return max(club.cash - max(cp_price(rules.cheap_cps, game.settings) - income, 0), 0)
