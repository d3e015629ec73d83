"""Special players. Some lots have an ability, which the player keeps for his whole career.

While the rule is switched off an ability is remembered, but it is hidden and does nothing.
"""

from engine.dice import Dice
from engine.mswl.clubs import Ability, Player
from engine.mswl.settings import Settings

ABILITY_NAMES: dict[Ability, str] = {"slow-ager": "Slow ager", "quick-learner": "Quick learner"}


def draw_ability(settings: Settings, dice: Dice) -> Ability | None:
    """The ability of a new lot. With the rule off, no dice are rolled."""
    rules = settings.optional
    if rules.special_players and dice.chance(1 / rules.special_one_in):
        return dice.pick(list(ABILITY_NAMES))
    return None


def ability_in_force(player: Player, settings: Settings) -> Ability | None:
    return player.ability if settings.optional.special_players else None


def ability_name(player: Player, settings: Settings) -> str:
    ability = ability_in_force(player, settings)
    return ABILITY_NAMES[ability] if ability else ""


def levels_kept(player: Player, settings: Settings) -> int:
    """How many fewer Skill Levels he loses at aging."""
    is_slow = ability_in_force(player, settings) == "slow-ager"
    return settings.optional.special_aging_relief if is_slow else 0


def cps_saved(player: Player, settings: Settings) -> int:
    """How much less each Skill Level costs to coach."""
    is_quick = ability_in_force(player, settings) == "quick-learner"
    return settings.optional.special_coaching_discount if is_quick else 0
