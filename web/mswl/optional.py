"""The words that the optional rules add to pages: about a match, and about a player."""

from collections.abc import Iterator

from engine.mswl.clubs import Club, Player
from engine.mswl.match import Side
from engine.mswl.match.own_goals import at_risk, chance_per_attack
from engine.mswl.optional.acclimation import can_acclimate, progress
from engine.mswl.optional.rivals import are_rivals
from engine.mswl.optional.special_players import ability_name
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.squad import Squad
from engine.season.calendar import Fixture
from engine.words import in_words


def player_badges(player: Player, club: Club | None, settings: Settings) -> list[str]:
    """What stands beside his name in a squad, and on his own page. The club needs no players."""
    badges = [name] if (name := ability_name(player, settings)) else []
    area = club.acclimated.get(player.number) if club else None
    if area and can_acclimate(player, area):
        badges.append(f"Acclimated to {area}")
    return badges


def player_remarks(game: Game, club: Club, player: Player) -> list[str]:
    """What helps his manager to pick him, on the order form."""
    return [words] if (words := progress(game, club, player)) else []


def match_notes(squad: Squad, fixture: Fixture, side: Side) -> Iterator[str]:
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
