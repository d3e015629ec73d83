"""What the optional rules mean for one match, in sentences for the order form."""

from collections.abc import Iterator

from engine.mswl.match import Side
from engine.mswl.match.own_goals import at_risk, chance_per_attack
from engine.mswl.team.squad import Squad
from engine.season.calendar import Fixture


def optional_notes(squad: Squad, fixture: Fixture, side: Side) -> Iterator[str]:
    rules = squad.settings.optional
    if rules.own_goals:
        chance = chance_per_attack(side, rules.own_goal_chance)
        yield (
            f"With {len(at_risk(side))} players in Defence and Midfield, each attack against you "
            f"has a {chance:.2%} chance of an own goal."
        )
