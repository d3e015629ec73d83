"""What the GM may correct in The Manager, and within what limits."""

from collections.abc import Iterator, Sequence

from engine.corrections import MAX_BAN, MAX_DPS, MAX_NMRS, Figure
from engine.manager.clubs import Club, Player
from engine.manager.market.roster import check_roster, vacate_captaincy
from engine.manager.match.checks import MAX_SKILL
from engine.manager.match.terms import ABILITY_NAMES, ROSTER_POSITIONS
from engine.manager.state import Game
from engine.manager.team import naming
from engine.manager.team.staffroom import appoint_captain, rename_by_gm
from engine.problems import Problem, Refused

# These limits are far beyond any real use. Moving in has the same limits.
LOWEST_ENDURANCE, MAX_EMBARGO, MAX_MINUTES = -500, 99, 9999


def newcomer_figures(game: Game) -> list[Figure]:
    return [
        Figure("position", "Position", {each: each for each in ROSTER_POSITIONS}),
        Figure("age", "Age", range(game.settings.season.last_age + 1)),
        Figure("skill", "SL", range(1, MAX_SKILL + 1)),
    ]


def player_figures(game: Game, player: Player) -> list[Figure]:
    team = game.settings.team
    endurance = range(LOWEST_ENDURANCE, team.most_endurance + 1)
    figures = [
        *newcomer_figures(game),
        Figure("endurance", "EL", endurance, "until it changes", "fitness"),
        Figure("ability", "Special ability", dict([(None, "None"), *ABILITY_NAMES.items()])),
        Figure("points_used", "PU", range(team.most_points_used + 1), "until aging", "pu"),
        Figure("dps", "DPs", range(MAX_DPS + 1), "until aging"),
        Figure("ban", "Matches of ban", range(MAX_BAN + 1)),
        Figure("embargo", "Appearances of embargo", range(MAX_EMBARGO + 1), "until aging"),
    ]
    if player.is_youth:
        minutes = range(MAX_MINUTES + 1)
        figures.append(
            Figure("seasoning_minutes", "Seasoning minutes", minutes, "until aging", "progress")
        )
    return figures


def club_figures(game: Game, club: Club) -> list[Figure]:
    return [
        Figure("otf", "OTF", range(1, game.settings.match.most_otf + 1)),
        Figure("absences.nmrs", "NMRs this season", range(MAX_NMRS + 1), "until aging"),
        Figure(
            "youths_signed",
            "Youths signed this season",
            range(game.settings.team.youths_a_season + 1),
            "until aging",
        ),
    ]


def check_name(game: Game, club: Club, player: Player, name: str) -> str:
    # The reader of a sheet gives this name to a player who is called "Rename".
    return name if name == naming.placeholder_name(player.number) else naming.check_name(game, name)


def rename_player(game: Game, club: Club, player: Player, name: str) -> None:
    rename_by_gm(game, club, player.number, name)


def settle_player(game: Game, player: Player) -> None:
    if not player.is_youth:
        player.seasoning_minutes = 0
    elif player.is_multi_position:
        raise Refused(Problem("position", "A youth has only one position."))


def is_staff(person: Player) -> bool:
    return False


def check_squad(
    game: Game, club: Club, leaving: Sequence[Player], joining: Sequence[Player]
) -> Iterator[Problem]:
    return check_roster(game, "", club, leaving, joining)


def after_leaving(game: Game, club: Club, player: Player) -> bool:
    return vacate_captaincy(game, club) == player.number


def after_joining(game: Game, club: Club, player: Player, captain: bool) -> None:
    player.released_by = player.released_in = None
    if captain and club.captain is None:
        appoint_captain(game, club, player)
