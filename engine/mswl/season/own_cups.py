"""What the GM's own cups need from these rules. It fits `engine.competitions.rules.CupRules`."""

from engine.clubs import Currency
from engine.competitions.records import Finishes
from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.season.calendar import MAX_MATCHES as MAX_MATCHES
from engine.mswl.season.cups import best_finishes
from engine.mswl.season.divisions import league_table
from engine.mswl.season.undrawn import undrawn_competitions as undrawn_competitions
from engine.mswl.state import Game
from engine.season.calendar import Decider

DECIDERS: tuple[Decider, ...] = ("extra-time", "shootout")
CURRENCIES: tuple[Currency, ...] = ("k",)
TOPIC = "Cup draws"


def rulebook_cups(game: Game) -> list[str]:
    return list(CUP_NAMES)


def finishes(game: Game) -> Finishes:
    tables = {
        each.key: [row.club for row in league_table(game, each).rows] for each in game.divisions
    }
    return tables | {cup: [clubs[0] for clubs in best_finishes(game, cup)[:2]] for cup in CUP_NAMES}


def prepare_fixtures(game: Game, seed: str) -> None:
    """A fixture needs nothing more, because these rules have no referees."""
