"""With every optional rule off, a seed plays by the printed rules alone."""

from hashlib import sha256

from engine.inputs import Inputs
from engine.mswl import rulebook
from tests.engine.mswl.games import new

# A digest of the season. A fix to a printed rule may change it. An optional rule must not.
PRINTED_RULES_DIGEST = "e2e932f58a994f82"


def course_of_a_season():
    """Every club has a manager who sends nothing, so the computer's judgement plays no part."""
    game = new(divisions=2)
    while (game.season, game.session.number) < (2, 3):
        game = rulebook.resolve(game, Inputs(), f"{game.season}/{game.session.number}")
        for match in game.journal.played:
            yield [(each.minute, each.kind, each.player) for each in match.report.incidents]
        yield [(lot.player.described, lot.reserve) for lot in game.lots]
        for club in game.clubs.values():
            yield [club.balance(currency) for currency in ("k", "CP", "GPP")]
            yield [(each.described, each.fitness, each.dps) for each in club.players]


def test_matches_lots_balances_and_squads_are_unchanged():
    course = repr(list(course_of_a_season()))
    assert sha256(course.encode()).hexdigest()[:16] == PRINTED_RULES_DIGEST
