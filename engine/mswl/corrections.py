"""What the GM may correct in MSWL United, and within what limits."""

from collections.abc import Iterator, Sequence

from engine.club_names import bad_name
from engine.corrections import MAX_BAN, MAX_DPS, MAX_NMRS, Figure
from engine.market.limits import check_squad_size
from engine.mswl.clubs import SBY, Club, Player, age_label
from engine.mswl.match import AREAS
from engine.mswl.optional.special_players import ABILITY_NAMES
from engine.mswl.state import Game
from engine.mswl.team.staff import ROLES, open_roles
from engine.mswl.team.youth import matches_per_level
from engine.names.spelling import tidy
from engine.namesakes import has_namesake
from engine.problems import Problem, Refused, refuse_errors

# These limits are far beyond any real use. Moving in has the same limits.
OLDEST, LOWEST_FITNESS = 20, -20


def player_figures(game: Game, player: Player) -> list[Figure]:
    if is_staff(player):
        ages = range(1, game.settings.staff.last_age + 1)
        return [
            Figure("position", "Role", {role: role for role in open_roles(game)}),
            Figure("age", "Age", {age: age_label(age) for age in ages}),
        ]
    match, coaching = game.settings.match, game.settings.coaching
    fitness = range(LOWEST_FITNESS, match.max_fitness + 1)
    figures = [
        Figure("position", "Type", {area: area for area in AREAS}),
        Figure("age", "Age", {age: age_label(age) for age in range(SBY, OLDEST + 1)}),
        Figure("skill", "Skill Level", range(match.min_skill, match.max_skill + 1)),
        Figure("fitness", "Fitness Modifier", fitness, "until it changes"),
        Figure("dps", "DPs", range(MAX_DPS + 1), "until aging"),
        Figure("ban", "Matches of ban", range(MAX_BAN + 1)),
    ]
    if game.settings.optional.special_players:
        abilities = dict[object, str]([(None, "None"), *ABILITY_NAMES.items()])
        figures.append(Figure("ability", "Special ability", abilities))
    if player.is_youth:
        steps = range(matches_per_level(player, game.settings))
        return [
            *figures,
            Figure("progress", "Matches towards his next level", steps, "until it changes"),
        ]
    most = max(coaching.age_one_levels, coaching.older_levels)
    return [
        *figures,
        Figure("coached", "Levels coached this season", range(most + 1), "until aging"),
    ]


def club_figures(game: Game, club: Club) -> list[Figure]:
    youth = game.settings.youth
    schoolboys = range(youth.schoolboy_quota + 1)
    return [
        Figure("nmrs", "NMRs this season", range(MAX_NMRS + 1), "until aging"),
        Figure("schoolboys_found", "SBYs discovered this season", schoolboys, "until aging"),
        Figure(
            "apprentices_found",
            "APPs discovered this season",
            range(youth.apprentice_quota + 1),
            "until aging",
        ),
        Figure(
            "schoolboys_found_last_season", "SBYs discovered last season", schoolboys, "until aging"
        ),
    ]


def newcomer_figures(game: Game) -> list[Figure]:
    match = game.settings.match
    return [
        Figure("position", "Type or role", {each: each for each in (*AREAS, *open_roles(game))}),
        Figure("age", "Age", {age: age_label(age) for age in range(SBY, OLDEST + 1)}),
        Figure("skill", "Skill Level", range(match.min_skill, match.max_skill + 1)),
    ]


def check_name(game: Game, club: Club, player: Player, name: str) -> str:
    name = tidy(name)
    refuse_errors(bad_name("name", name))
    if has_namesake(club, player, name):
        raise Refused(Problem("name", f"There is already a player called {name} at {club.name}."))
    return name


def rename_player(game: Game, club: Club, player: Player, name: str) -> None:
    player.name = check_name(game, club, player, name)


def settle_player(game: Game, player: Player) -> None:
    player.deferred_ban = min(player.deferred_ban, player.ban)
    if player.is_youth:
        player.coached = 0
    else:
        player.progress = 0
    for scorer in game.scorers:
        if scorer.player == player.number:
            scorer.name = player.name


def is_staff(person: Player) -> bool:
    return person.position in ROLES


def check_squad(
    game: Game, club: Club, leaving: Sequence[Player], joining: Sequence[Player]
) -> Iterator[Problem]:
    """A Youth Cup stand-in counts towards the most that a squad may have, but not the fewest."""
    squad, change = game.settings.squad, len(joining) - len(leaving)
    counted = sum(not p.is_stand_in for p in joining) - sum(not p.is_stand_in for p in leaving)
    for each in (min(0, counted), max(0, change)):
        if reason := check_squad_size(club, each, squad.fewest_players, squad.most_players):
            yield Problem("", reason)


def after_leaving(game: Game, club: Club, player: Player) -> bool:
    return False  # MSWL United has no captains.


def after_joining(game: Game, club: Club, player: Player, captain: bool) -> None:
    """Nothing changes for a player when he joins a club."""
