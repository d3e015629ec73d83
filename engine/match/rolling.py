"""Chooses the dice of a real match. After an undo, an unchanged match keeps those that it had."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from engine.bases import BaseMatch
from engine.dice import derive
from engine.game import AnyGame
from engine.match.reports import BaseReport
from engine.rolls import MATCH, RollInputs, Rolls
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match

MatchT = TypeVar("MatchT", bound=BaseMatch)
ReportT = TypeVar("ReportT", bound=BaseReport)


def play_fixture(
    game: AnyGame,
    fixture: Fixture,
    match: MatchT,
    seed: str,
    play: Callable[[MatchT, int], ReportT],
    inputs: Callable[[MatchT, ReportT], RollInputs],
) -> tuple[ReportT, str]:
    """Play and record the match. Returns its report, and the seed that its dice came from."""
    name = describe_match(game, fixture)
    seeded, report, used = roll_match(game.rolls, fixture.number, match, seed, play, inputs, name)
    game.record_match(fixture, seeded, report)
    return report, used


def roll_match(
    rolls: Rolls,
    number: int,
    match: MatchT,
    seed: str,
    play: Callable[[MatchT, int], ReportT],
    inputs: Callable[[MatchT, ReportT], RollInputs],
    name: str = "",
) -> tuple[MatchT, ReportT, str]:
    """Returns the match's file with its own seed, its report, and the run's seed that was used."""

    def attempt(used: str) -> tuple[tuple[MatchT, ReportT, str], RollInputs]:
        match_seed = derive(used, MATCH, number)
        seeded = replace(match, seed=match_seed)
        report = play(seeded, match_seed)
        return (seeded, report, used), inputs(seeded, report)

    return rolls.attempt(seed, MATCH, number, name=name, play=attempt)


def course_of_play(report: BaseReport) -> list[object]:
    """What happened and when, with no names. Managers' comments are left out."""
    places = {
        (end, each.name): place
        for end, side in (("home", report.home), ("away", report.away))
        for place, each in enumerate(side.appearances)
    }
    return [
        (each.minute, each.kind, each.side, places.get((each.side or "", each.player)), each.score)
        for each in report.incidents
        if each.kind != "comment"
    ]
