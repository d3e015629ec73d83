"""What an injury turns out to be. It matters only after the match."""

from engine.dice import Dice
from engine.manager.match.settings import MatchSettings


def draw_injury(dice: Dice, settings: MatchSettings, *, exhaustion: bool) -> tuple[str, int]:
    """Draw an injury, and return its name and the EL that it costs."""
    possible = [injury for injury in settings.injuries if injury.exhaustion or not exhaustion]
    injury = dice.weighted(possible, [injury.weight for injury in possible])
    spread = injury.loss * settings.injury_spread // 100
    return dice.pick(injury.names), dice.between(injury.loss - spread, injury.loss + spread)
