"""Errors that make a match or a side illegal, and warnings about likely mistakes."""

from collections.abc import Iterator

from engine.bounds import bad_text, out_of_range
from engine.manager.match.balance import breaches
from engine.manager.match.changes import Change, starting_lineup
from engine.manager.match.conditional_checks import conditional_errors, conditional_warnings
from engine.manager.match.levels import is_youth_keeper, may_play, starting_position
from engine.manager.match.lineup import Squad
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import Match, MatchPlayer, Referee, Side
from engine.manager.match.terms import QUALIFIED
from engine.problems import Problem, under
from engine.settings_checks import bad_numbers

OLDEST = 30
MAX_SKILL = 99
MIN_ENDURANCE, MAX_ENDURANCE = -9999, 100
MAX_TENDENCY = 50
MAX_ATTENDANCE = 10_000_000
DEFAULT_SETTINGS = MatchSettings()


def check_match(match: Match) -> list[Problem]:
    """The match's errors or, if it has none, its warnings."""
    return match_errors(match) or [
        *under("home", _side_warnings(match.home, match.settings)),
        *under("away", _side_warnings(match.away, match.settings)),
    ]


def check_side(side: Side, settings: MatchSettings) -> list[Problem]:
    """The side's errors or, if it has none, its warnings. Paths are relative to the side."""
    return _side_errors(side, settings) or _side_warnings(side, settings)


def check_settings(settings: MatchSettings) -> list[Problem]:
    """Why a match can't be played with these settings."""
    problems = list(bad_numbers(settings, DEFAULT_SETTINGS))
    if settings.least_home_bonus > settings.most_home_bonus:
        problems.append(Problem("least_home_bonus", "This can't be above the highest home bonus."))
    if not settings.shot_chance_by_lead:
        problems.append(Problem("shot_chance_by_lead", "Give the chance when level, at least."))
    if not any(injury.exhaustion and injury.weight > 0 for injury in settings.injuries):
        problems.append(Problem("injuries", "Exhaustion needs an injury with a weight above 0."))
    if not all(injury.names for injury in settings.injuries):
        problems.append(Problem("injuries", "Every injury needs a name."))
    return problems


def match_errors(match: Match) -> list[Problem]:
    return under("settings", check_settings(match.settings)) or [
        *under("referee", _referee(match.referee)),
        *out_of_range("attendance", "The attendance", match.attendance, 0, MAX_ATTENDANCE),
        *out_of_range("gate.0", "The home side's gate", match.gate[0], 0, MAX_ATTENDANCE),
        *out_of_range("gate.1", "The away side's gate", match.gate[1], 0, MAX_ATTENDANCE),
        *under("home", _side_errors(match.home, match.settings)),
        *under("away", _side_errors(match.away, match.settings)),
    ]


def _side_errors(side: Side, settings: MatchSettings) -> list[Problem]:
    return list(_numbers(side, settings)) or [
        *_club(side, settings),
        *_players(side, settings),
        *conditional_errors(side),
    ]


def _side_warnings(side: Side, settings: MatchSettings) -> list[Problem]:
    return [*_lineup_warnings(side, settings), *conditional_warnings(side, settings)]


def _referee(referee: Referee) -> Iterator[Problem]:
    most = MAX_TENDENCY
    if referee.name:
        yield from bad_text("name", "The referee's name", referee.name)
    yield from out_of_range(
        "discipline", "The referee's discipline", referee.discipline, -most, most
    )
    yield from out_of_range("homer", "The referee's home bias", referee.homer, 0, most)


def _numbers(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    listed = len(side.players)
    if not (1 if side.assistant else settings.starters) <= listed <= settings.starters:
        yield Problem(
            "players", f"A line-up has {settings.starters} players, and this one has {listed}."
        )
    for field, count, most in (
        ("substitutes", len(side.substitutes), settings.bench),
        ("team_conditionals", len(side.team_conditionals), settings.team_conditionals),
        ("player_conditionals", len(side.player_conditionals), settings.player_conditionals),
        ("comments", len(side.comments), settings.comments),
    ):
        if count > most:
            things = field.replace("_", " ")
            yield Problem(field, f"A side has at most {most} {things}, and this one has {count}.")


def _club(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    yield from bad_text("name", "The side's name", side.name)
    yield from out_of_range("otf", "OTF", side.otf, 1, settings.most_otf)
    yield from out_of_range("morale", "Morale", side.morale, 0, 1)
    yield from out_of_range(
        "home_bonus",
        "The home bonus",
        side.home_bonus,
        settings.least_home_bonus,
        settings.most_home_bonus,
    )


def _listed(side: Side) -> Iterator[tuple[str, MatchPlayer, bool]]:
    """For each listed player: his path, the player, and whether he starts."""
    for index, player in enumerate(side.players):
        yield f"players.{index}", player, True
    for index, player in enumerate(side.substitutes):
        yield f"substitutes.{index}", player, False


def _players(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    names: set[str] = set()
    youth_in_goal = False
    for path, player, starts in _listed(side):
        name = player.name
        if unusable := bad_text(f"{path}.name", "A player's name", name):
            yield from unusable
            continue
        if name in names:
            yield Problem(f"{path}.name", f"{name} is listed twice, and may be picked only once.")
        names.add(name)
        for key, what, value, low, high in (
            ("age", "age", player.age, 0, OLDEST),
            ("skill", "SL", player.skill, 0, MAX_SKILL),
            ("endurance", "EL", player.endurance, MIN_ENDURANCE, MAX_ENDURANCE),
        ):
            if not low <= value <= high:
                yield from out_of_range(f"{path}.{key}", f"{name}'s {what}", value, low, high)
        if len(player.marks) > settings.marks:
            yield Problem(f"{path}.marks", f"{name} may mark at most {settings.marks} players.")
        else:
            for mark in player.marks:
                yield from bad_text(f"{path}.marks", f"The name of anyone marked by {name}", mark)

        field = f"{path}.plays"
        if not starts:
            if player.plays:
                yield Problem(field, f"{name} is a substitute: a conditional gives his position.")
        elif player.plays is None and len(QUALIFIED[player.position]) > 1:
            yield Problem(
                field, f"Say where {name} plays: {player.position} is not a match position."
            )
        elif not may_play(player, starting_position(player)):
            yield Problem(field, f"{name} is a youth goalkeeper and may play only in goal.")
        elif is_youth_keeper(player):
            if youth_in_goal:
                yield Problem(
                    field,
                    f"There is exactly one GK, and {name} is a youth who can't play outfield.",
                )
            youth_in_goal = True


def _lineup_warnings(side: Side, settings: MatchSettings) -> Iterator[Problem]:
    squad = Squad(side, None, settings, neutral=True)
    lineup, changes, _ = starting_lineup(squad)
    for breach in breaches(map(starting_position, side.players), settings):
        yield Problem("players", f"{breach} It will be adjusted at kick-off.", warning=True)
    for change in changes:
        if change.old.number < len(side.players):
            yield Problem(f"players.{change.old.number}", _foretell(change, side), warning=True)
    if len(lineup.roles) < settings.fewest_players:
        yield Problem(
            "players",
            f"A side with fewer than {settings.fewest_players} players forfeits the match.",
            warning=True,
        )
    moved_to_defence = {c.on or c.player for c in side.player_conditionals if c.plays == "DF"}
    for path, player, starts in _listed(side):
        if not starts and not player.available:
            state = "suspended" if player.suspended else "injured"
            yield Problem(path, f"{player.name} is {state} and can't come on.", warning=True)
        defends = starting_position(player) == "DF" or player.name in moved_to_defence
        if starts and player.marks and not defends:
            yield Problem(
                f"{path}.marks", f"{player.name} can mark only while he is at DF.", warning=True
            )


def _foretell(change: Change, side: Side) -> str:
    name, new = change.old.name, change.new
    if new and new.number == change.old.number:
        return f"{name} will start at {new.position}, not {change.old.position}, for balance."
    state = "suspended" if change.reason == "suspension" else "injured"
    if new is None:
        return f"{name} is {state} and nobody can replace him, so the side will play short."
    charged = change.reason == "suspension" and not side.assistant
    cost = ", which uses a substitution" if charged else ""
    return f"{name} is {state}. {new.name} will start instead{cost}."
