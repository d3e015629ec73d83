"""Which clubs enter one of the GM's cups."""

from itertools import chain

from engine.competitions.records import Finishes, OwnCup
from engine.game import AnyGame


def direct_entrants(game: AnyGame, cup: OwnCup) -> list[int]:
    """The clubs that need not qualify: those that were chosen, and those of whole divisions."""
    members = (each.groups[""] for each in game.divisions if each.key in cup.divisions)
    return [club for club in dict.fromkeys(chain(cup.clubs, *members)) if club in game.clubs]


def entrants(game: AnyGame, cup: OwnCup, finishes: Finishes) -> list[int]:
    """A place whose club is already in, or has left, goes to the next club in that competition.

    The cups' places are filled first, so after a double it is the league's runner-up that enters.
    A place that its own competition can't fill goes to the best league club that is not yet in.
    """
    divisions = sorted(game.divisions, key=lambda each: (each.division or 0, each.league or 0))
    keys = [division.key for division in divisions]
    clubs, unfilled = direct_entrants(game, cup), 0

    def admit(line: list[int], places: int) -> int:
        waiting = [club for club in line if club in game.clubs and club not in clubs][:places]
        clubs.extend(waiting)
        return len(waiting)

    for key in sorted(cup.places, key=keys.__contains__):
        unfilled += cup.places[key] - admit(finishes.get(key, []), cup.places[key])
    admit([club for key in keys for club in finishes.get(key, [])], unfilled)
    return clubs
