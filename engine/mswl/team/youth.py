"""Youth players (section 10): discovery, match limits and progress."""

from engine.journal import Transfer
from engine.market.limits import check_squad_size
from engine.mswl.clubs import APP, SBY, Club, Player
from engine.mswl.match import AREAS, OUTFIELD, Area
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.staff import why_roster_closed
from engine.problems import Problem, Refused

KINDS = {SBY: "schoolboy", APP: "apprentice"}


def quota_left(game: Game, club: Club, age: int) -> int:
    youth = game.settings.youth
    if age == SBY:
        return max(0, youth.schoolboy_quota - club.schoolboys_found)
    quota = youth.apprentice_quota - club.schoolboys_found_last_season
    return max(0, quota - club.apprentices_found)


def why_no_discovery(game: Game, club: Club, age: int) -> str | None:
    if reason := why_roster_closed(game, club):
        return reason
    if not quota_left(game, club, age):
        reason = f"{club.name} has used its quota of {KINDS[age]}s for this season."
        if age == APP and (found := club.schoolboys_found_last_season):
            reason += f" It is {found} lower for the schoolboys discovered last season."
        return reason
    squad = game.settings.squad
    return check_squad_size(club, 1, squad.fewest_players, squad.most_players)


def discover(game: Game, club: Club, age: int, position: str) -> Player:
    """Find a schoolboy (`SBY`) or an apprentice (`APP`) of the chosen type."""
    if age not in KINDS:
        raise Refused(Problem("age", "A club can discover a schoolboy or an apprentice."))
    if position not in AREAS:
        raise Refused(Problem("position", f"His type must be one of: {', '.join(AREAS)}."))
    if reason := why_no_discovery(game, club, age):
        raise Refused(reason)
    return _find(game, club, age, position)


def _find(game: Game, club: Club, age: int, position: str) -> Player:
    settings = game.settings
    player = game.new_player(position, age, settings.youth.starting_skill, f"youth {club.number}")
    club.sign(player)
    club.schoolboys_found += age == SBY
    club.apprentices_found += age == APP
    game.journal.transfers.append(Transfer(kind="youth", player=player.number, buyer=club.number))
    game.tell("Youth", f"{club.name} discovered {player.name}, {player.in_news}.", club, player)
    return player


def scarcest_type(players: list[Player]) -> Area:
    """The type that a group of players most lacks to make a side."""
    types = [player.position for player in players]
    return min(OUTFIELD, key=types.count) if "Gk" in types else "Gk"


def make_up_the_squad(game: Game, club: Club) -> None:
    """Discover youths for a squad that is short after the close season, even above the quota."""
    fewest = game.settings.squad.fewest_players
    if len(club.players) < fewest:
        news = f"Your squad was below {fewest} players, so youths were discovered for you."
        game.tell("Youth", news, club, audience="club")
    while len(club.players) < fewest:
        age = APP if quota_left(game, club, APP) and not quota_left(game, club, SBY) else SBY
        _find(game, club, age, scarcest_type(club.players))


def match_limit(player: Player, settings: Settings) -> int | None:
    """The most matches that he may play in a session, training included. None for a senior."""
    if not player.is_youth:
        return None
    if player.age == SBY:
        return settings.youth.schoolboy_matches_per_session
    return settings.youth.apprentice_matches_per_session


def matches_per_level(player: Player, settings: Settings) -> int:
    if player.age == SBY:
        return settings.youth.schoolboy_matches_per_level
    return settings.youth.apprentice_matches_per_level


def matches_to_grade(player: Player, settings: Settings) -> int:
    """How many more matches the youth must play, at his present age, to make the grade."""
    levels = settings.youth.grade - player.skill
    return max(0, levels * matches_per_level(player, settings) - player.progress)


def credit_matches(game: Game, club: Club, player: Player, matches: int) -> None:
    if not matches or player.is_stand_in:
        return
    levels, player.progress = divmod(
        player.progress + matches, matches_per_level(player, game.settings)
    )
    skill = min(player.skill + levels, game.settings.match.max_skill)
    if skill > player.skill:
        news = f"{player.described} rises to Skill Level {skill}."
        game.tell("Youth", news, club, player, audience="club")
        player.skill = skill
