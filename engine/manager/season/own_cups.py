"""What the GM's own cups need from these rules. It fits `engine.competitions.rules.CupRules`."""

from engine.clubs import Currency
from engine.competitions.records import Finishes
from engine.manager.season.calendar import MAX_MATCHES as MAX_MATCHES
from engine.manager.season.cups import best_finishes, cups
from engine.manager.season.referees import allocate_referees
from engine.manager.season.standings import division_tables
from engine.manager.season.undrawn import undrawn_competitions as undrawn_competitions
from engine.manager.state import Game
from engine.season.calendar import Decider

DECIDERS: tuple[Decider, ...] = ("shootout",)
CURRENCIES: tuple[Currency, ...] = ("k", "CP")
TOPIC = "Cups"


def rulebook_cups(game: Game) -> list[str]:
    return [cup.key for cup in cups(game)]


def finishes(game: Game) -> Finishes:
    found = {division.key: [row.club for row in rows] for division, rows in division_tables(game)}
    for cup in cups(game):
        places = best_finishes(game, cup, game.fixtures_of(cup.key))
        found[cup.key] = sorted(places, key=places.__getitem__)[:2]
    return found


def prepare_fixtures(game: Game, seed: str) -> None:
    allocate_referees(game, seed)
