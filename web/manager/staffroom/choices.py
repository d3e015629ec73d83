"""Choices and help texts that the staffroom's forms share."""

from engine.competitions.names import division_name
from engine.manager.clubs import Player
from engine.manager.match.terms import POSITION_NAMES
from engine.manager.state import Game

Choices = list[tuple[int, str]]

POSITION_CHOICES = [(key, f"{name.title()} ({key})") for key, name in POSITION_NAMES.items()]


def described(player: Player) -> str:
    return f"{player.name} ({player.age}/{player.skill} {player.position})"


def player_choices(players: list[Player]) -> Choices:
    return [(p.number, described(p)) for p in sorted(players, key=lambda p: -p.skill)]


def name_help(state: Game) -> str:
    rules = state.settings.team
    return (
        f"{rules.shortest_name} to {rules.longest_name} characters. "
        "Make one up that sounds real and that no other player has."
    )


def other_clubs(state: Game, own: int, unmanaged: str = "") -> list[tuple[str, Choices]]:
    """Choices grouped by division. `unmanaged` follows the name of a club with no manager."""
    groups: dict[str, Choices] = {}
    for club in sorted(state.clubs.values(), key=lambda c: (c.league, c.division, c.name)):
        if club.number != own:
            division = division_name(state, club.league, club.division)
            label = club.name + ("" if club.seat == "manager" else unmanaged)
            groups.setdefault(division, []).append((club.number, label))
    return list(groups.items())
