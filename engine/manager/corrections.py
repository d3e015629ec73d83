"""What the GM may correct in The Manager, and within what limits."""

from engine.corrections import MAX_BAN, MAX_DPS, MAX_NMRS, Figure
from engine.manager.clubs import Club, Player
from engine.manager.match.checks import MAX_SKILL
from engine.manager.match.terms import ABILITY_NAMES, ROSTER_POSITIONS
from engine.manager.state import Game
from engine.manager.team.staffroom import rename_by_gm
from engine.problems import Problem, Refused

# These limits are far beyond any real use. Moving in has the same limits.
LOWEST_ENDURANCE, MAX_EMBARGO, MAX_MINUTES = -500, 99, 9999


def player_figures(game: Game, player: Player) -> list[Figure]:
    team = game.settings.team
    figures = [
        Figure("position", "Position", {each: each for each in ROSTER_POSITIONS}),
        Figure("age", "Age", range(game.settings.season.last_age + 1)),
        Figure("skill", "SL", range(1, MAX_SKILL + 1)),
        Figure("endurance", "EL", range(LOWEST_ENDURANCE, team.most_endurance + 1)),
        Figure("ability", "Special ability", dict([(None, "None"), *ABILITY_NAMES.items()])),
        Figure("points_used", "PU", range(team.most_points_used + 1)),
        Figure("dps", "DPs", range(MAX_DPS + 1)),
        Figure("ban", "Matches of ban", range(MAX_BAN + 1)),
        Figure("embargo", "Appearances of embargo", range(MAX_EMBARGO + 1)),
    ]
    if player.is_youth:
        figures.append(Figure("seasoning_minutes", "Seasoning minutes", range(MAX_MINUTES + 1)))
    return figures


def club_figures(game: Game, club: Club) -> list[Figure]:
    return [
        Figure("otf", "OTF", range(1, game.settings.match.most_otf + 1)),
        Figure("absences.nmrs", "NMRs this season", range(MAX_NMRS + 1)),
        Figure(
            "youths_signed",
            "Youths signed this season",
            range(game.settings.team.youths_a_season + 1),
        ),
    ]


def rename_player(game: Game, club: Club, player: Player, name: str) -> None:
    rename_by_gm(game, club, player.number, name)


def settle_player(game: Game, player: Player) -> None:
    if not player.is_youth:
        player.seasoning_minutes = 0
    elif player.is_multi_position:
        raise Refused(Problem("position", "A youth has only one position."))
