"""How a club with nobody in charge spreads its CPs and cash over the season."""

from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.costs import cp_price

# Cautious, since cup runs can't be counted on.
_MATCHES_A_SESSION = 1.5


def matches_left(game: Game) -> int:
    sessions = sum(s.kind == "regular" and s.number >= game.session.number for s in game.calendar)
    return max(int(sessions * _MATCHES_A_SESSION), 1)


def spare_cash(game: Game, club: Club) -> int:
    """What it can spend now and still buy next season's CPs, on its share of TV money alone."""
    rules = game.settings.team
    income = (matches_left(game) - 1) * rules.tv_money // 2
    return max(club.cash - max(cp_price(rules.cheap_cps, game.settings) - income, 0), 0)
