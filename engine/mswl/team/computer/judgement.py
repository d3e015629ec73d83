"""How the computer ranks its players for selection and coaching."""

from engine.mswl.clubs import APP, Club, Player
from engine.mswl.match import AREAS, Area

# How many players of each type the computer wants, for a first team with cover.
DEPTH: dict[Area, int] = {"Gk": 1, "Sw": 1, "Df": 4, "Mf": 4, "Fw": 4}
SPARE_SENIORS = 2


def worth(player: Player) -> int:
    """The player's skill this season plus next, allowing for what a young player will gain."""
    growth = 6 if player.is_youth else 3 if player.age == 1 else 0
    return 2 * player.skill + growth - max(0, player.age + 1)


def pecking_order(club: Club, area: Area) -> list[Player]:
    seniors = [p for p in club.players if p.position == area and not p.is_youth]
    return sorted(seniors, key=lambda player: -worth(player))


def first_team(club: Club) -> list[Player]:
    return [player for area in AREAS for player in pecking_order(club, area)[: DEPTH[area]]]


def reserves(club: Club) -> list[Player]:
    """The seniors who are not in the first team, weakest first."""
    spare = [player for area in AREAS for player in pecking_order(club, area)[DEPTH[area] :]]
    return sorted(spare, key=worth)


def prospects(club: Club) -> list[Player]:
    """The youths who would gain most from playing, best first."""
    youths = [player for player in club.players if player.is_youth and not player.is_stand_in]
    youths.sort(key=lambda player: (-player.skill, -player.progress))
    apprentices = [player for player in youths if player.age == APP]
    return apprentices[:2] + [player for player in youths if player.age != APP][:2]
