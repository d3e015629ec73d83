"""How a club with no manager spreads its CPs and cash over the season."""

from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.costs import cp_price, room_for_cps


def matches_left(game: Game) -> int:
    """A club's matches from the open session on, without any knockout matches."""
    plan = game.plan
    rounds = (*plan.league_rounds, *plan.league_cup_groups, *plan.manager_cup_groups)
    return max(sum(session >= game.session.number for session in rounds), 1)


def useful_cps(game: Game, club: Club) -> int:
    """How many more CPs the club could hold, and could use for coaching this season."""
    slots = matches_left(game) * game.settings.team.coaching_slots
    return max(min(slots - club.balance("CP"), room_for_cps(club, game.settings)), 0)


def spare_cash(game: Game, club: Club) -> int:
    """The cash that the club can spend now and still buy next season's CPs.

    It assumes that the club's only income is its share of the TV money.
    """
    rules = game.settings.team
    income = (matches_left(game) - 1) * rules.tv_money // 2
    return max(club.cash - max(cp_price(rules.cheap_cps, game.settings) - income, 0), 0)
