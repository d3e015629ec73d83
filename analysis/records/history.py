"""Finds the feats in a game's whole history, including what it brought when it moved in.

Friendlies count in no record. A match that went to a shootout is a draw.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from django.db.models import F, Max, Q
from django.db.models.functions import Coalesce

from analysis.models import MatchOdds
from analysis.records.book import Books, Feat
from analysis.records.kinds import PER_MILLE
from auctions.models import Offer
from leagues.models import Game
from leagues.seasons import first_session
from matches.models import Standing

UPSET = 1 / 3  # A winner who had a better chance than this caused no upset.
# What keeps each run going, from the goals scored and conceded.
RUNS: dict[str, Callable[[int, int], bool]] = {
    "winning_run": lambda scored, conceded: scored > conceded,
    "unbeaten_run": lambda scored, conceded: scored >= conceded,
    "clean_sheet_run": lambda scored, conceded: conceded == 0,
    "scoring_run": lambda scored, conceded: scored > 0,
    "losing_run": lambda scored, conceded: scored < conceded,
    "winless_run": lambda scored, conceded: scored <= conceded,
}


class Result(NamedTuple):
    """One club's side of a match."""

    turn: int
    season: int
    fixture: int
    club: int
    scored: int
    conceded: int
    awarded: bool
    in_order: bool  # False for a moved-in result that has neither a session nor a date.


def read_books(game: Game, new_odds: Iterable[MatchOdds] = ()) -> Books:
    """`new_odds` are those that have been worked out and not yet saved."""
    books, results = Books(), _results(game)
    _scores(books, results)
    _runs(books, results)
    _upsets(books, results, game, new_odds)
    _league_seasons(books, game)
    _trophies(books, game)
    _players(books, game, {result.fixture: result.season for result in results})
    _fees(books, game)
    return books


def _results(game: Game) -> list[Result]:
    """In the order of play."""
    played = game.fixtures.exclude(home_goals=None).exclude(competition__kind="friendly")
    rows = played.annotate(played_in=Coalesce("match__turn", 0), awarded=Q(award__isnull=False))
    dated = F("played_on").asc(nulls_first=True)
    ordered = rows.order_by("played_in", "season", "session", dated, "match__pk", "number")
    scores = "home", "away", "home_goals", "away_goals", "awarded"
    results = []
    for row in ordered.values_list("played_in", "season", "pk", "session", "played_on", *scores):
        turn, season, pk, session, day, home, away, scored, conceded, awarded = row
        in_order = bool(turn or session or day)
        results.append(Result(turn, season, pk, home, scored, conceded, awarded, in_order))
        results.append(Result(turn, season, pk, away, conceded, scored, awarded, in_order))
    return results


def _feat(result: Result, value: int, identity: Hashable) -> Feat:
    return Feat(value, result.turn, result.season, result.club, identity, result.fixture)


def _scores(books: Books, results: list[Result]) -> None:
    """A score that the GM awarded is no record, and nor is the one that it replaced."""
    for result in results:
        if result.awarded:
            continue
        if lead := result.scored - result.conceded:
            kind = "biggest_win" if lead > 0 else "heaviest_defeat"
            books.offer(kind, _feat(result, abs(lead), result.fixture))
        goals = _feat(result, result.scored + result.conceded, result.fixture)
        books.offer_to(result.club, "most_goals_in_match", goals)
        if lead >= 0:
            books.offer_to(None, "most_goals_in_match", goals)


def _runs(books: Books, results: list[Result]) -> None:
    """A run goes on into the next season, but not through a gap in the league's own records."""
    unordered = {(each.club, each.season) for each in results if not each.in_order}
    for kind, goes_on in RUNS.items():
        runs: dict[int, tuple[int, int, int]] = {}  # Length, first fixture and latest season.
        for result in results:
            in_order = (result.club, result.season) not in unordered
            if not (in_order and goes_on(result.scored, result.conceded)):
                runs.pop(result.club, None)
                continue
            length, first, season = runs.get(result.club, (0, result.fixture, result.season))
            if result.season > season + 1:
                length, first = 0, result.fixture
            runs[result.club] = length + 1, first, result.season
            if length:
                books.offer(kind, _feat(result, length + 1, (result.club, first)))


def _upsets(books: Books, results: list[Result], game: Game, new: Iterable[MatchOdds]) -> None:
    stored = MatchOdds.objects.filter(game=game).values_list("fixture", "home_win", "away_win")
    odds = {fixture: wins for fixture, *wins in stored}
    odds |= {each.fixture_id: [each.home_win, each.away_win] for each in new}
    for index, result in enumerate(results):
        if result.scored > result.conceded and not result.awarded and result.fixture in odds:
            chance = odds[result.fixture][index % 2]  # Each home side comes before its visitor.
            if chance < UPSET:
                # Tenths of a point mean something only for the longest odds.
                value = round(PER_MILLE * round(chance, 2 if chance >= 0.01 else 3))
                books.offer("greatest_upset", _feat(result, value, result.fixture))


def _league_seasons(books: Books, game: Game) -> None:
    """A season counts once its division has played every match."""
    unfinished = game.fixtures.filter(season=game.open_session.season, home_goals=None)
    divisions = game.competitions.filter(kind="division").exclude(
        pk__in=unfinished.values("competition")
    )
    ended = dict(divisions.values_list("pk").annotate(last=Max("fixtures__match__turn", default=0)))
    rows = Standing.objects.filter(competition__in=divisions).order_by("turn", "place")
    fields = "competition", "club", "competition__season", "points", "goals_for"
    final = {(division, club): rest for division, club, *rest in rows.values_list(*fields)}
    for key in sorted(final, key=lambda key: (ended[key[0]], final[key][0])):
        (division, club), (season, points, goals) = key, final[key]
        books.offer("season_points", Feat(points, ended[division], season, club, key))
        books.offer("season_goals", Feat(goals, ended[division], season, club, key))


def _trophies(books: Books, game: Game) -> None:
    in_play = ~Q(competition="") | Q(season__lt=first_session(game)[0])
    won = game.honours.filter(in_play, player=None, former_player="")
    titles = won.exclude(title__in=game.rulebook.WOODEN_SPOONS).order_by("turn", "season", "pk")
    totals = Counter[int]()
    for turn, season, club in titles.values_list("turn", "season", "club"):
        totals[club] += 1
        books.offer("trophies", Feat(totals[club], turn, season, club, club))


class _Totals:
    """Players' running totals of one kind. A club's book has only what was done for that club."""

    def __init__(self, books: Books, kind: str, *, by_season: bool = False) -> None:
        self._books, self._kind, self._by_season = books, kind, by_season
        self._totals = Counter[tuple[object, ...]]()

    def add(
        self, amount: int, turn: int, season: int | None, club: int | None, player: int | str
    ) -> None:
        if not amount or (self._by_season and season is None):
            return
        for book in (None, club) if club else (None,):
            key = book, player, self._by_season and season
            total = self._totals[key] = self._totals[key] + amount
            self._books.offer_to(
                book, self._kind, Feat(total, turn, season, club, key, None, player)
            )


def _players(books: Books, game: Game, seasons: dict[int, int]) -> None:
    """`seasons` has the season of each fixture that counts."""
    matches, goals = _Totals(books, "career_matches"), _Totals(books, "career_goals")
    season_goals = _Totals(books, "player_season_goals", by_season=True)
    for row in game.playertotals.order_by(F("season").asc(nulls_first=True), "pk"):
        who = 0, row.season, row.club_id, row.player_id or row.former_player
        matches.add(row.matches, *who)
        goals.add(row.goals, *who)
        season_goals.add(row.goals, *who)
    rows = game.appearances.order_by("pk").values_list("turn", "fixture", "club", "player", "goals")
    for turn, fixture, club, player, scored in rows.iterator():
        if (season := seasons.get(fixture)) is None:
            continue
        matches.add(1, turn, season, club, player)
        if scored:
            goals.add(scored, turn, season, club, player)
            season_goals.add(scored, turn, season, club, player)
            feat = Feat(scored, turn, season, club, (fixture, player), fixture, player)
            books.offer("player_match_goals", feat)


def _fees(books: Books, game: Game) -> None:
    """A move between sessions counts from the next run. A trade that was reversed doesn't."""
    sessions = game.sessions.filter(turn__lt=game.turn).values_list("season", "number", "turn")
    run_turns = {(season, number): turn + 1 for season, number, turn in sessions}
    stands = Q(trade=None) | Q(
        trade__in=game.offers.filter(status=Offer.Status.DONE).values("number")
    )
    for move in game.transfers.filter(stands, price__gt=0).exclude(kind="youth").order_by("pk"):
        if turn := run_turns.get((move.season, move.session)):
            for kind, club in ("fee_paid", move.buyer_id), ("fee_received", move.seller_id):
                if club:
                    feat = Feat(move.price, turn, move.season, club, move.pk, None, move.player_id)
                    books.offer(kind, feat)
