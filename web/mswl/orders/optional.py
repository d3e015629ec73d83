"""What the optional rules mean for one match, in sentences for the order form."""

from collections.abc import Iterator

from engine.mswl.match import Side
from engine.mswl.match.own_goals import at_risk, chance_per_attack
from engine.mswl.optional.rivals import are_rivals
from engine.mswl.team.squad import Squad
from engine.season.calendar import Fixture
from engine.words import in_words


def optional_notes(squad: Squad, fixture: Fixture, side: Side) -> Iterator[str]:
    rules = squad.settings.optional
    if are_rivals(squad.game, fixture):
        yield (
            f"This match is against a rival, so it needs at least {rules.rival_hardness} hardness. "
            f"A win earns {in_words(rules.rival_win_gpps, 'GPP')}, "
            f"and a draw {rules.rival_draw_gpps}."
        )
    if rules.own_goals:
        chance = chance_per_attack(side, rules.own_goal_chance)
        yield (
            f"With {len(at_risk(side))} players in Defence and Midfield, each attack against you "
            f"has a {chance:.2%} chance of an own goal."
        )
