"""What the GM may correct in MSWL United, and within what limits."""

from engine.club_names import bad_name
from engine.corrections import MAX_BAN, MAX_DPS, MAX_NMRS, Figure
from engine.mswl.clubs import SBY, Club, Player, age_label
from engine.mswl.match import AREAS
from engine.mswl.state import Game
from engine.mswl.team.staff import ROLES
from engine.mswl.team.youth import matches_per_level
from engine.names.spelling import tidy
from engine.namesakes import has_namesake
from engine.problems import Problem, Refused, refuse_errors

# These limits are far beyond any real use. Moving in has the same limits.
OLDEST, LOWEST_FITNESS = 20, -20


def player_figures(game: Game, player: Player) -> list[Figure]:
    if player.position in ROLES:
        ages = range(1, game.settings.staff.last_age + 1)
        return [
            Figure("position", "Role", {role: role for role in ROLES}),
            Figure("age", "Age", {age: age_label(age) for age in ages}),
        ]
    match, coaching = game.settings.match, game.settings.coaching
    figures = [
        Figure("position", "Type", {area: area for area in AREAS}),
        Figure("age", "Age", {age: age_label(age) for age in range(SBY, OLDEST + 1)}),
        Figure("skill", "Skill Level", range(match.min_skill, match.max_skill + 1)),
        Figure("fitness", "Fitness Modifier", range(LOWEST_FITNESS, match.max_fitness + 1)),
        Figure("dps", "DPs", range(MAX_DPS + 1)),
        Figure("ban", "Matches of ban", range(MAX_BAN + 1)),
    ]
    if player.is_youth:
        steps = range(matches_per_level(player, game.settings))
        return [*figures, Figure("progress", "Matches towards his next level", steps)]
    most = max(coaching.age_one_levels, coaching.older_levels)
    return [*figures, Figure("coached", "Levels coached this season", range(most + 1))]


def club_figures(game: Game, club: Club) -> list[Figure]:
    youth = game.settings.youth
    schoolboys = range(youth.schoolboy_quota + 1)
    return [
        Figure("nmrs", "NMRs this season", range(MAX_NMRS + 1)),
        Figure("schoolboys_found", "SBYs discovered this season", schoolboys),
        Figure(
            "apprentices_found", "APPs discovered this season", range(youth.apprentice_quota + 1)
        ),
        Figure("schoolboys_found_last_season", "SBYs discovered last season", schoolboys),
    ]


def rename_player(game: Game, club: Club, player: Player, name: str) -> None:
    name = tidy(name)
    refuse_errors(bad_name("name", name))
    if has_namesake(club, player, name):
        raise Refused(Problem("name", f"There is already a player called {name} at {club.name}."))
    player.name = name
    for scorer in game.scorers:
        if scorer.player == player.number:
            scorer.name = name


def settle_player(game: Game, player: Player) -> None:
    player.deferred_ban = min(player.deferred_ban, player.ban)
    if player.is_youth:
        player.coached = 0
    else:
        player.progress = 0
