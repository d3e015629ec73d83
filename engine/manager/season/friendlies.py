"""Friendlies, which two managers arrange in preseason or during a cup's knockout phase."""

from engine.game import AnyGame
from engine.journal import FRIENDLY_NEWS
from engine.manager.season.referees import allocate_referees
from engine.manager.state import Game
from engine.problems import Problem, Refused, refuse_errors
from engine.season.calendar import Fixture, ScheduledCompetition
from engine.words import session_name

FRIENDLIES = "friendlies"


def open_friendlies(game: Game) -> None:
    game.competitions.append(
        ScheduledCompetition(key=FRIENDLIES, name="Friendlies", kind="friendly")
    )


def friendly_sessions(game: Game) -> list[int]:
    """This season's sessions, from the open one on, in which a friendly can be played."""
    plan = game.plan
    windows = (
        0,
        *range(plan.league_cup_groups[-1] + 1, plan.league_cup_knockouts[-1] + 1),
        *range(plan.manager_cup_groups[-1] + 1, plan.final + 1),
    )
    return [session for session in windows if session >= game.session.number]


def most_friendlies(game: Game, session: int) -> int:
    rules = game.settings.season
    return rules.knockout_friendlies if session else rules.preseason_friendlies


def check_friendly(game: Game, home: int, away: int, session: int) -> list[Problem]:
    if home not in game.clubs or away not in game.clubs:
        return [Problem("opponent", "Both clubs in a friendly must belong to this game.")]
    if home == away:
        return [Problem("opponent", "A club can't play a friendly against itself.")]
    if session not in friendly_sessions(game):
        rule = "Friendlies are played in preseason or a cup's knockout phase"
        return [Problem("session", f"{rule}, in a session that is still to come.")]
    most = most_friendlies(game, session)
    arranged = [fixture for fixture in game.fixtures_of(FRIENDLIES) if fixture.session == session]
    if any({home, away} == set(fixture.clubs) for fixture in arranged):
        when = session_name(session)
        return [Problem("opponent", f"These clubs already have a friendly in {when}.")]
    return [
        Problem(
            "session",
            f"{game.clubs[club].name} have no room for another friendly in "
            f"{session_name(session)}: the limit is {most}.",
        )
        for club in (home, away)
        if sum(club in fixture.clubs for fixture in arranged) >= most
    ]


def arrange_friendly(game: Game, home: int, away: int, session: int) -> Fixture:
    refuse_errors(check_friendly(game, home, away, session))
    fixture = game.schedule(FRIENDLIES, "Friendly", session, home, away)
    allocate_referees(game, f"friendly {fixture.number}")
    _announce(game, fixture, "is arranged")
    return fixture


def cancel_friendly(game: Game, club: int, number: int) -> Fixture:
    """Either club may cancel a friendly until it is played. Returns the removed fixture."""
    fixture = next((f for f in game.fixtures_of(FRIENDLIES) if f.number == number), None)
    if fixture is None or club not in fixture.clubs:
        raise Refused("A club can call off only its own friendlies.")
    if fixture.result is not None:
        raise Refused("That friendly has already been played.")
    game.fixtures.remove(fixture)
    _announce(game, fixture, f"has been called off by {game.clubs[club].name}")
    return fixture


def describe_friendly(game: AnyGame, fixture: Fixture) -> str:
    home, away = (game.clubs[club].name for club in fixture.clubs)
    return f"The friendly {home} v {away} in {session_name(fixture.session)}"


def _announce(game: Game, fixture: Fixture, news: str) -> None:
    text = f"{describe_friendly(game, fixture)} {news}."
    for club in fixture.clubs:
        game.tell(FRIENDLY_NEWS, text, game.clubs[club], audience="club")
