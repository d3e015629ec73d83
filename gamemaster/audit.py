"""Checks that a game's records agree with each other, with its seeds and with the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import get_args

from django.db.models import Q, Sum

import engine
from auctions.state import load_state
from clubs.state import read_club
from engine.bases import BaseLineup
from engine.clubs import AnyClub, Currency
from engine.dice import derive
from engine.rolls import MATCH, Rolled, Rolls
from gamemaster.seed_audit import seed_faults
from leagues.documents import from_data, to_data, unpack
from leagues.models import Game
from leagues.rolls import undone_rolls
from leagues.seasons import first_session, season_numbers
from leagues.snapshots import snapshot
from matches.models import Match
from matches.standings import standings


@dataclass
class Audit:
    faults: list[str] = field(default_factory=list)
    replayed: int = 0
    # Matches that an earlier version of the engine played, or that were imported without a file.
    not_replayed: int = 0


def audit(game: Game, replay_from_turn: int = 0) -> Audit:
    """A web page can't wait for years of matches, so it replays only the latest."""
    result = Audit()
    # An audit is slow, so it takes no lock. On SQLite a lock would stop every save on the site.
    with snapshot():
        game = Game.objects.get(pk=game.pk)
        result.faults += game.rulebook.audit(load_state(game))
        result.faults += seed_faults(game)
        result.faults += _ledger_faults(game)
        result.faults += _debt_faults(game)
        result.faults += _table_faults(game)
        played = {each.run_turn: each for each in game.sessions.exclude(played_at=None)}
        undone = cache(partial(undone_rolls, game))
        result.faults += _report_faults(game)
        matches = game.matches.filter(turn__in=played, turn__gte=replay_from_turn).order_by("pk")
        for match in matches.select_related("fixture__home", "fixture__away").iterator(200):
            if match.engine == engine.NUMBER and match.file:
                session = played[match.turn]
                result.faults += _match_faults(game, match, session.seed, undone(session.key))
                result.replayed += 1
            else:
                result.not_replayed += 1
    return result


def _report_faults(game: Game) -> Iterator[str]:
    """Only a result that moved in with the league may lack a report."""
    season, session = first_session(game)
    earlier = Q(season__lt=season) | Q(season=season, session__lt=session)
    unreported = game.fixtures.filter(match=None).exclude(home_goals=None)
    for fixture in unreported.exclude(earlier & Q(turn=0)):
        yield f"{fixture} has a score but no report."


def _match_faults(
    game: Game, match: Match, seed: str, undone: list[Rolled[BaseLineup]]
) -> Iterator[str]:
    fixture, rulebook = match.fixture.as_played, game.rulebook
    name = f"Match {fixture.number}, {fixture},"
    file = from_data(rulebook.Match, unpack(match.file))
    if file.seed is None:
        yield f"{name} has no seed in its file."
        return
    if undone:
        if file.seed != rulebook.roll_match(Rolls(undone), fixture.number, file, seed).seed:
            yield f"{name} was not played with the dice that it was due after an undo."
    elif file.seed != derive(seed, MATCH, fixture.number):
        yield f"{name} was not played with its session's seed."
    report = rulebook.play_match(file, file.seed)
    score = report.home.goals, report.away.goals, report.home.shootout, report.away.shootout
    saved = fixture.home_goals, fixture.away_goals, fixture.home_shootout, fixture.away_shootout
    if score != saved:
        yield f"{name} replays as {report.home.goals}–{report.away.goals}."
    elif to_data(report) != unpack(match.report):
        yield f"{name} replays with a different report."


def _ledger_faults(game: Game) -> Iterator[str]:
    names = dict(game.clubs.values_list("pk", "name"))
    balances: dict[tuple[int, str], int] = defaultdict(int)
    entries = game.entries.values_list("club", "currency", "amount", "balance", "reason")
    for club, currency, amount, balance, reason in entries.iterator():
        if balances[club, currency] + amount != balance:
            yield f"{names[club]}: the {currency} balance after “{reason}” doesn't add up."
        balances[club, currency] = balance
    for account in game.accounts.all():
        expected = balances[account.club_id, account.currency]
        if account.balance != expected:
            yield (
                f"{names[account.club_id]} holds {account.balance} {account.currency}, "
                f"but its ledger ends at {expected}."
            )


def _debt_faults(game: Game) -> Iterator[str]:
    changes = game.entries.exclude(debt_change=0).order_by().values_list("club", "currency")
    totals = changes.annotate(total=Sum("debt_change"))
    expected = {(club, currency): total for club, currency, total in totals}
    for club in game.clubs.filter(active=True):
        debts = read_club(club, AnyClub).debts
        for currency in get_args(Currency):
            debt, total = debts.get(currency, 0), expected.get((club.pk, currency), 0)
            if debt != total or debt < 0:
                yield f"{club} owes {debt} {currency}, but its ledger says {total}."


def _table_faults(game: Game) -> Iterator[str]:
    """Counts the results afresh, sharing no code with the engine's tables."""
    counted: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    results = game.fixtures.filter(stage=0).exclude(home_goals=None).order_by()
    for competition, home, away, home_goals, away_goals in results.values_list(
        "competition", "home", "away", "home_goals", "away_goals"
    ):
        assert home_goals is not None and away_goals is not None
        for club, scored, conceded in (
            (home, home_goals, away_goals),
            (away, away_goals, home_goals),
        ):
            outcome = "won" if scored > conceded else "drawn" if scored == conceded else "lost"
            counted[competition, club].update(
                {"played": 1, outcome: 1, "goals_for": scored, "goals_against": conceded}
            )
    columns = ("played", "won", "drawn", "lost", "goals_for", "goals_against")
    for season in season_numbers(game):
        # A table that the GM gave may differ from its results, or have none.
        for row in standings(game.competitions.filter(season=season)).filter(given=False):
            expected = counted[row.competition_id, row.club_id]
            if any(getattr(row, column) != expected[column] for column in columns):
                table = f"{row.competition}, season {season}"
                yield f"{table}: {row.club}'s row doesn't match its results."
