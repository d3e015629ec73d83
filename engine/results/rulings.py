"""Deducting or awarding points, and awarding a played match to one side."""

from dataclasses import replace

from engine.game import AnyGame
from engine.problems import Problem, Refused
from engine.results.consequences import AnyConsequences
from engine.results.draws import later_matches, replace_clubs, went_through
from engine.season.calendar import Adjustment, Award, Fixture, Result, ScheduledCompetition

MAX_POINTS, MAX_GOALS = 999, 20
USUAL_GOALS = 3


def has_place_in(competition: ScheduledCompetition, club: int) -> bool:
    return any(club in group for group in competition.groups.values())


def adjust_points(game: AnyGame, key: str, adjustment: Adjustment) -> None:
    competition = next((each for each in game.competitions if each.key == key), None)
    if competition is None or not has_place_in(competition, adjustment.club):
        raise Refused(Problem("club", "That club has no place in that table."))
    if not 1 <= abs(adjustment.points) <= MAX_POINTS:
        raise Refused(Problem("points", f"Give a number of points from 1 to {MAX_POINTS}."))
    if adjustment in competition.adjustments:
        text = "That ruling has been made already. To make it a second time, give another reason."
        raise Refused(Problem("reason", text))
    competition.adjustments.append(adjustment)


def withdraw_adjustment(game: AnyGame, key: str, adjustment: Adjustment) -> None:
    game.competition(key).adjustments.remove(adjustment)


def award_match(
    game: AnyGame,
    rules: AnyConsequences,
    fixture: Fixture,
    *,
    winner: int,
    goals: int,
    reason: str,
    moved_in: bool = False,
) -> None:
    """Give the match to `winner`, by `goals` to nil. A cup tie goes to that club too."""
    if fixture.result is None:
        raise Refused("That match has not been played, so it can't be awarded.")
    if fixture.award:
        raise Refused("That match has been awarded already. Take that ruling back first.")
    if game.competition(fixture.competition).kind == "friendly":
        raise Refused("A friendly counts for nothing, so it can't be awarded.")
    if winner not in fixture.clubs:
        raise Refused(Problem("winner", "Choose one of the two clubs that played."))
    if not 1 <= goals <= MAX_GOALS:
        raise Refused(Problem("goals", f"Give a number of goals from 1 to {MAX_GOALS}."))
    replay = next(iter(later_matches(game, fixture)), None)
    if replay and (replay.result or moved_in):
        raise Refused(
            f"This tie is decided by its match in session {replay.session}. "
            "Award that match, once it has been played."
        )
    through = None if replay else went_through(game, fixture, rules.left_in(game, fixture))
    if replay:
        game.fixtures.remove(replay)
    fixture.award = Award(reason=reason, played=fixture.result, through=through, replay=replay)
    at_home = winner == fixture.home
    fixture.result = Result(home_goals=goals * at_home, away_goals=goals * (not at_home))
    _send_through(game, rules, fixture, winner, through)


def withdraw_award(game: AnyGame, rules: AnyConsequences, fixture: Fixture) -> None:
    award, winner = fixture.award, fixture.winner
    assert award and winner
    if replay := award.replay:
        if replay.session < game.session.number:
            raise Refused(
                f"The match was drawn, and its replay would have been in session {replay.session}, "
                "which has been played."
            )
        game.fixtures.append(replace(replay))
        game.fixtures.sort(key=lambda each: each.number)
    fixture.result, fixture.award = award.played, None
    _send_through(game, rules, fixture, award.through, winner)


def _send_through(
    game: AnyGame, rules: AnyConsequences, tie: Fixture, club: int | None, instead_of: int | None
) -> None:
    if tie.stage and club and instead_of and club != instead_of:
        left = rules.left_in(game, tie)
        replace_clubs(game, tie.competition, {instead_of: club}, left, after=tie.stage)
