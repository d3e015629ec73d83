"""Makes the season longer, for a league whose own calendar is longer than the rules' one."""

from collections.abc import Sequence
from dataclasses import replace

from engine import moving_in
from engine.league_records import ListedMatch
from engine.manager.season.calendar import MAX_LEAGUE_MATCHES, sessions
from engine.manager.season.formats import league_rounds
from engine.manager.state import Game
from engine.mid_season.matches import KnownMatch, turns


def last_match_session(game: Game, listed: Sequence[ListedMatch]) -> int:
    """Rows may run on past the rules' final. One that is after a gap is taken for a mistake."""
    used, last = {match.session for match in listed}, game.plan.final
    while last + 1 in used:
        last += 1
    return last


def lengthen_season(game: Game, matches: Sequence[KnownMatch], last: int) -> None:
    """Put off the league's end, and all that follows it. The final is no sooner than `last`."""
    plan, end = game.plan, _league_end(game, matches)
    delay, rounds = end - plan.league_rounds[-1], plan.league_rounds
    if delay and end >= len(rounds):
        rounds = tuple(range(1, end + 1))
    elif delay:
        rounds = tuple(map(max, rounds, range(end - len(rounds) + 1, end + 1)))
    *before, final = (session + delay for session in plan.manager_cup_knockouts)
    game.plan = replace(
        plan,
        league_rounds=rounds,
        play_offs=plan.play_offs and plan.play_offs + delay,
        manager_cup_knockouts=(*before, max(final, last)),
    )
    if game.plan != plan:
        game.calendar = sessions(game.season, game.plan)
        moving_in.note(
            game,
            f"To fit your results and fixtures, the league ends in session {end} and the season's "
            f"matches in session {game.plan.final}. Next season has the usual calendar.",
        )


def _league_end(game: Game, matches: Sequence[KnownMatch]) -> int:
    now, usual = game.session.number, game.plan.league_rounds[-1]
    end = usual
    for division in game.divisions:
        listed = [match for match in matches if match.competition == division.key]
        end = max([end, *(match.session or 0 for match in listed)])
        played = max(turns(match for match in listed if match.result), default=0)
        left = league_rounds(len(division.groups[""])) - played
        # A league that has played a round a session is not missing results, so it gets the time.
        if played >= now - 1 and left > max(0, MAX_LEAGUE_MATCHES * (usual - now + 1)):
            end = max(end, now - 1 + left)
    return end
