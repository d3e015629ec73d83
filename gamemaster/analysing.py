"""The work that follows a run, apart from it: match odds, projections, records and the zine.

It reads one snapshot and holds no lock while it calculates. It then saves everything in one short
transaction, unless an undo or a ruling has made it out of date. The zine is then written from what
was saved, in the same way.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from analysis.match_odds import work_out_odds
from analysis.models import Analysis, MatchOdds, Projection, Stake
from analysis.projections import project
from analysis.records.history import read_books
from analysis.records.storing import Amendments, find_amendments
from analysis.schedule import next_turn
from auctions.state import load_state
from engine.game import AnyGame
from gamemaster.models import Run
from gamemaster.run import due_sessions
from gamemaster.waiting_reports import release_reports
from leagues.claims import claim
from leagues.documents import from_data, unpack
from leagues.lock import locked
from leagues.models import Game
from leagues.snapshots import snapshot
from zine.publishing import publish, write_issue

# No analysis begins this soon before any game's run, nor while a run has been waiting for less
# than the longer time. One that has waited for longer is stuck on something else.
BEFORE_A_RUN, WHILE_A_RUN_WAITS = timedelta(seconds=30), timedelta(minutes=5)


@dataclass
class Findings:
    odds: list[MatchOdds] = field(default_factory=list)
    projections: list[Projection] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)


def is_run_near(now: datetime) -> bool:
    return due_sessions(now + BEFORE_A_RUN).filter(due_at__gt=now - WHILE_A_RUN_WAITS).exists()


def catch_up(game: Game) -> None:
    while analyse_next_turn(game.pk):
        pass


def analyse_next_turn(game_id: int) -> bool:
    """Says whether there was a turn to work on, and no other process was on this game."""
    game = Game.objects.filter(pk=game_id).first()
    if game is None or next_turn(game, timezone.now()) is None:
        return False
    with claim(f"analysis-{game.pk}") as claimed:
        if not claimed or not (begun := _begin(game)):
            return False
        analysis, latest = begun
        with snapshot():
            game = Game.objects.get(pk=game.pk)
            if game.turn != latest.turn or not _still_exist({analysis.pk, latest.pk}):
                return True
            findings = Findings() if analysis.ready else _work_out(game, analysis.turn)
            marks = find_amendments(game, read_books(game, findings.odds).entries(game.turn))
        with locked(game):
            if not _still_exist({analysis.pk, latest.pk}):
                return True
            _save(game, analysis, findings, marks)
        _publish_zine(game, analysis, latest)
    return True


def _begin(game: Game) -> tuple[Analysis, Analysis] | None:
    """The row of the turn to work on, and that of the game's present turn.

    The records are read up to the present. An undo or a ruling deletes the second row, and an id
    is never used twice, so that row shows whether they still hold.
    """
    with locked(game, shared=True):
        now = timezone.now()
        if (turn := next_turn(game, now)) is None:
            return None
        analysis, latest = (game.analyses.get(turn=each) for each in (turn, game.turn))
        # Counted now, so that even an attempt that is killed is counted.
        Analysis.objects.filter(pk=analysis.pk).update(attempts=F("attempts") + 1, attempted_at=now)
        return analysis, latest


def _still_exist(ids: Collection[int]) -> bool:
    return Analysis.objects.filter(pk__in=ids).count() == len(ids)


def _work_out(game: Game, turn: int) -> Findings:
    state = load_state(game) if turn == game.turn else _state_before_run(game, turn + 1)
    # A ruling changes no match's odds, so a turn that is done again keeps them.
    needs_odds = turn and not MatchOdds.objects.filter(game=game, turn=turn).exists()
    odds = work_out_odds(game, turn, _state_before_run(game, turn)) if needs_odds else []
    return Findings(odds, *project(game, turn, state))


def _state_before_run(game: Game, turn: int) -> AnyGame:
    packed = Run.objects.values_list("state_before", flat=True).get(game=game, turn=turn)
    return from_data(game.rulebook.Game, unpack(packed))


def _save(game: Game, analysis: Analysis, findings: Findings, marks: Amendments) -> None:
    MatchOdds.objects.bulk_create(findings.odds)
    Projection.objects.bulk_create(findings.projections)
    Stake.objects.bulk_create(findings.stakes)
    marks.save(game)
    Analysis.objects.filter(pk=analysis.pk).update(ready=True)


def _publish_zine(game: Game, analysis: Analysis, latest: Analysis) -> None:
    """The turn stays due until this is done, so a zine that fails is tried again."""
    with snapshot():
        if not _still_exist({analysis.pk, latest.pk}):
            return
        issue = write_issue(Game.objects.get(pk=game.pk), analysis)
    with locked(game):
        if _still_exist({analysis.pk, latest.pk}):
            if issue:
                publish(issue)
            Analysis.objects.filter(pk=analysis.pk).update(due=False, attempts=0)
            release_reports(game, analysis.turn)
