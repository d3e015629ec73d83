"""What the computer thinks of its players."""

from engine.mswl.clubs import APP, Club, Player
from engine.mswl.match import AREAS, Area

# How many of each type it wants for a first team with cover.
DEPTH: dict[Area, int] = {"Gk": 1, "Sw": 1, "Df": 4, "Mf": 4, "Fw": 4}


def worth(player: Player) -> int:
    """His skill this season and next, allowing for what a young man will gain."""
    growth = 6 if player.is_youth else 3 if player.age == 1 else 0
    return 2 * player.skill + growth - max(0, player.age + 1)


def pecking_order(club: Club, area: Area) -> list[Player]:
    seniors = [p for p in club.players if p.position == area and not p.is_youth]
    return sorted(seniors, key=lambda player: -worth(player))


def first_team(club: Club) -> list[Player]:
    return [player for area in AREAS for player in pecking_order(club, area)[: DEPTH[area]]]


def reserves(club: Club) -> list[Player]:
    """The other seniors, weakest first."""
    spare = [player for area in AREAS for player in pecking_order(club, area)[DEPTH[area] :]]
    return sorted(spare, key=worth)


def prospects(club: Club) -> list[Player]:
    """The youths most worth giving matches to, best first."""
    youths = [player for player in club.players if player.is_youth and not player.is_stand_in]
    youths.sort(key=lambda player: (-player.skill, -player.progress))
    apprentices = [player for player in youths if player.age == APP]
    return apprentices[:2] + [player for player in youths if player.age != APP][:2]
