"""Matches that are not drawn yet, but that a club may have in a later session."""

from engine.manager.season.cups import cups, group_sessions, knockout_sessions
from engine.manager.state import Game
from engine.season.calendar import ScheduledCompetition


def undrawn_competitions(game: Game, club: int, session: int) -> list[ScheduledCompetition]:
    """The competitions that may still give the club a match in that session.

    Only the club's own fixtures are read.
    """
    if session <= game.session.number:
        return []
    league = game.clubs[club].league
    play_offs = [each for each in game.competitions if each.kind == "play-off"]
    possible = [cup for cup in cups(game) if _may_reach(game, cup, club, session)]
    possible += play_offs if session == game.plan.play_offs else []
    drawn = {fixture.competition for fixture in game.fixtures_in(session, club)}
    return [each for each in possible if each.league in (None, league) and each.key not in drawn]


def _may_reach(game: Game, cup: ScheduledCompetition, club: int, session: int) -> bool:
    groups, knockouts = group_sessions(game, cup), knockout_sessions(game, cup)
    if session not in knockouts:
        return session in groups and not cup.groups and cup.key not in game.still_in
    if cup.key in game.still_in:
        return club in game.still_in[cup.key]
    # Each round is drawn as soon as the one before ends, so a club that is still in the cup always
    # has a tie to play.
    has_tie = any(club in tie.clubs and not tie.result for tie in game.fixtures_of(cup.key))
    return has_tie or game.session.number <= groups[-1]
