"""The Fitness Modifier (sections 2 and 7): fatigue, rest and injuries."""

from collections import Counter
from dataclasses import dataclass, field

from engine.mswl.clubs import Player
from engine.mswl.settings import Settings


@dataclass
class Workload:
    """Each player's matches and worst injury in this session, keyed by his number."""

    matches: Counter[int] = field(default_factory=Counter)
    worst_injury: Counter[int] = field(default_factory=Counter)


def is_fit(player: Player, settings: Settings) -> bool:
    return player.fitness >= settings.fitness.lowest_fit


def fatigue(player: Player, matches: int, settings: Settings) -> int:
    """The fitness that he has lost once he has played this many matches in a session."""
    rules = settings.fitness
    tiring = rules.keeper_fatigue_matches if player.position == "Gk" else rules.fatigue_matches
    return rules.fatigue_loss if matches >= tiring else 0


def fitness_after(
    player: Player,
    settings: Settings,
    *,
    matches: int,
    trained: bool = False,
    coached: bool = False,
    injury: int = 0,
) -> int:
    """The player's fitness at the end of a regular session. The cap applies once, to the sum."""
    rest = 0 if matches or trained else settings.fitness.rest_gain
    gain = 0 if player.is_stand_in else rest + coached * settings.fitness.coaching_gain
    loss = fatigue(player, matches, settings) + injury
    return min(player.fitness - loss + gain, settings.match.max_fitness)
