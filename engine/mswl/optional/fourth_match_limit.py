"""The limit on a fourth match: nobody plays on in a session once fatigue has made him unfit."""

from engine.mswl.clubs import Player
from engine.mswl.settings import Settings


def matches_until_unfit(player: Player, settings: Settings) -> int | None:
    """The most matches that this rule lets him play in a session. None if it doesn't limit him."""
    rules = settings.fitness
    if not settings.optional.fourth_match_limit or player.position == "Gk":
        return None
    becomes_unfit = player.fitness - rules.fatigue_loss < rules.lowest_fit <= player.fitness
    return rules.fatigue_matches if becomes_unfit else None


def over_the_limit(player: Player, limit: int) -> str:
    return (
        f"{player.name} starts the session with a Fitness Modifier of {player.fitness}, "
        f"so he may play in only {limit} of its matches."
    )
