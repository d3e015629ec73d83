"""A small league in its second season, whose squads differ. Club 1 has a manager."""

from functools import cache

from engine.inputs import Inputs, Size
from engine.market.computer.terms import ComputerTrading
from engine.market.trades import Share, Trade
from engine.rulebooks import RULEBOOKS

PERSON = 1


def run(rules, game, seed="seed", deals=(), **trading):
    inputs = Inputs(trading=ComputerTrading(**trading), deals=deals)
    return RULEBOOKS[rules].resolve(game, inputs, seed)


@cache
def history(rules):
    """The game before each session, from its start to session 1 of season 2. Don't change them."""
    games = [RULEBOOKS[rules].new_game(Size(divisions=1, clubs=10), "market")]
    while (games[-1].season, games[-1].session.number) != (2, 1):
        games.append(run(rules, games[-1], str(len(games))))
    return games


def league(rules, cash=1500, turn=-1):
    game = history(rules)[turn].copy()
    game.clubs[PERSON].seat = "manager"
    for club in game.clubs.values():
        club.balances["k"], club.rivals = cash, []
        for player in club.players:
            player.embargo, player.former_clubs = 0, []
    return game


def computers(game):
    return [club for club in game.clubs.values() if club.seat == "computer"]


def star(club):
    return max((p for p in club.players if p.position.upper() != "GK"), key=lambda p: p.skill)


def offer(game, club, *, give=(), pay=0, take=(), ask=0, **more):
    return Trade(
        number=9,
        season=game.season,
        proposer=Share(club=PERSON, players=tuple(p.number for p in give), cash=pay, **more),
        partner=Share(club=club.number, players=tuple(p.number for p in take), cash=ask),
    )


def answer(rules, game, club, **terms):
    return RULEBOOKS[rules].market.answer_offer(game, offer(game, club, **terms))
