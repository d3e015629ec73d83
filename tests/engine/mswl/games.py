"""Small games in a known state."""

from dataclasses import replace

from engine.inputs import Inputs, Size
from engine.mswl import rulebook
from engine.mswl.clubs import Player
from engine.mswl.team.orders import Orders
from engine.season.calendar import Result


def new(divisions=1, clubs=4, seat="manager", seed="test"):
    game = rulebook.new_game(Size(divisions=divisions, clubs=clubs), seed)
    for club in game.league_clubs:
        club.seat = seat
    return game


def at(session, *competitions, **size):
    """A game open at `session`, where club 1 is at home to club 2 in each competition named."""
    game = new(**size)
    game.session, game.lots = game.calendar[session - 1], []
    game.transfers_open = session <= 8 or session > 11
    # The real fixtures are put out of reach, so that only the test's own are played.
    game.fixtures = [replace(fixture, session=99) for fixture in game.fixtures]
    for key in competitions:
        game.schedule(key, "Test", session, 1, 2, neutral=key == "youth-cup")
    return game, game.clubs[1]


def sign(game, club, position="Mf", age=2, skill=7, **state):
    player = game.new_player(position, age, skill)
    vars(player).update(state)
    club.sign(player)
    return player


def hire(game, club, role, age=1):
    number, name, _ = game.new_identity()
    club.staff.append(Player(number=number, name=name, position=role, age=age, skill=0))


def suggested(game, club=1, **changes):
    return replace(rulebook.suggest_orders(game, club, game.session.number), **changes)


def run(game, orders=None, **inputs):
    """Resolve with club 1's orders. Every other club is excused."""
    excused = frozenset(game.clubs) - {1}
    sent = {1: orders or Orders()}
    return rulebook.resolve(game, Inputs(**{"orders": sent, "excused": excused, **inputs}), "seed")


def problems(game, orders, *, warning=False, session=None):
    found = rulebook.check_orders(game, 1, session or game.session.number, orders)
    return {problem.field: problem.message for problem in found if problem.warning == warning}


def paid(game, club=1, currency="k"):
    entries = [e for e in game.journal.entries if (e.club, e.currency) == (club, currency)]
    return [(entry.reason, entry.amount) for entry in entries]


def told(game, topic, audience="club", club=1):
    wanted = topic, audience, club
    return [n.text for n in game.journal.notices if (n.topic, n.audience, n.club) == wanted]


def score(fixture, home, away):
    fixture.result = Result(home_goals=home, away_goals=away)
