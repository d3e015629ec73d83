"""Counting contributions for the engine to pay.

A post that is long enough is paid for once, and is marked with the tally that counted it. If it
is later removed, or cut below the length that the tally asked for, that tally is worked out again
without it, and the club returns the difference.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import cast

from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Length

from clubs.models import Club
from community.models import Post
from community.posts import GM_KINDS
from community.threads import PUBLIC
from engine.inputs import Contribution
from engine.season.participation import Rates
from leagues.documents import from_data, to_data
from leagues.models import Game
from leagues.seasons import season_settings

Counts = dict[int, dict[Contribution, int]]


@dataclass(frozen=True)
class Earnings:
    rates: Rates
    bonus: int
    to_return: int
    paid_this_session: bool

    @property
    def price_list(self) -> list[tuple[str, int, int]]:
        """The name, minimum length and pay of each kind of contribution."""
        names = dict(Post.Kind.choices) | {"prediction": "A session’s predictions"}
        paid = ((kind, pay) for kind, pay in self.rates.pay.items() if pay)
        return [(str(names[kind]), self.rates.least_length(kind), pay) for kind, pay in paid]


def tally_participation(game: Game) -> tuple[Counts, dict[int, int]]:
    """Return the contributions that the open session pays for, and the k that it takes back.

    The run calls this while it holds the lock.
    """
    tally = game.tallies.filter(turn=game.turn).first()
    if tally is None:
        rates = _rates(game)
        if game.open_session.kind in rates.unpaid_sessions:
            return {}, {}
        clubs = game.clubs.filter(active=True)
        tally = game.tallies.create(
            turn=game.turn,
            rates=to_data(rates),
            participation=_contributions(game, clubs, rates, predictions=True),
            withdrawn=_overpaid(game, clubs),
        )
        _unpaid(game, clubs, rates).update(counted_in=game.turn)
        # If the GM shows one of these again, it counts as new.
        _removed(game, clubs).update(counted_in=None)
    return from_data(Counts, tally.participation), from_data(dict[int, int], tally.withdrawn)


def earnings(game: Game, club: Club) -> Earnings:
    """What the club would get if the next tally were made now."""
    rates, clubs = _rates(game), game.clubs.filter(pk=club.pk)
    undone = game.tallies.filter(turn=game.turn).exists()
    due = not undone and game.open_session.kind not in rates.unpaid_sessions
    counts = _contributions(game, clubs, rates, predictions=due).get(club.number, {})
    return Earnings(rates, rates.bonus(counts), _overpaid(game, clubs).get(club.number, 0), due)


def pay_terms(game: Game, kind: str) -> str:
    """Tell a writer how long this kind of post must be to earn a bonus, if it has a minimum."""
    rates = _rates(game)
    paid = next((each for each, pay in rates.pay.items() if each == kind and pay), None)
    if paid is None or not (least := rates.least_length(paid)):
        return ""
    return f"It counts towards your participation bonus if it has at least {least:,} characters."


def _rates(game: Game) -> Rates:
    return game.rulebook.participation_rates(season_settings(game))


def _managers_posts(game: Game, clubs: QuerySet[Club]) -> QuerySet[Post]:
    """The posts of these clubs' present managers. A former manager's posts no longer count."""
    return game.posts.filter(club__in=clubs, club__manager=F("author")).exclude(kind__in=GM_KINDS)


def _unpaid(game: Game, clubs: QuerySet[Club], rates: Rates) -> QuerySet[Post]:
    posts = _managers_posts(game, clubs).filter(PUBLIC, counted_in=None).alias(size=Length("body"))
    for kind in rates.pay:
        posts = posts.exclude(kind=kind, size__lt=rates.least_length(kind))
    return posts


def _removed(game: Game, clubs: QuerySet[Club]) -> QuerySet[Post]:
    """The posts that were paid for, and would not be if their tally were made now."""
    paid = _managers_posts(game, clubs).filter(counted_in__isnull=False)
    edited = paid.filter(edited_at__isnull=False)
    tallies = game.tallies.filter(turn__in=edited.values("counted_in")).values_list("turn", "rates")
    rates_in = {turn: from_data(Rates, rates) for turn, rates in tallies}
    cut_short = [
        pk
        for pk, kind, turn, size in edited.filter(counted_in__in=rates_in).values_list(
            "pk", "kind", "counted_in", Length("body")
        )
        if size < rates_in[turn].least_length(kind)
    ]
    return paid.filter(~PUBLIC | Q(pk__in=cut_short))


def _contributions(game: Game, clubs: QuerySet[Club], rates: Rates, *, predictions: bool) -> Counts:
    counts: Counts = defaultdict(dict)
    rows = _unpaid(game, clubs, rates).values_list("club__number", "kind").annotate(Count("pk"))
    for club, kind, count in rows.order_by("club__number", "kind"):
        counts[club][cast(Contribution, kind)] = count
    if predictions:
        session = game.open_session
        entries = game.predictions.filter(season=session.season, session=session.number)
        entered = clubs.filter(manager__in=entries.values("user"))
        for club in entered.values_list("number", flat=True):
            counts[club]["prediction"] = 1
    return dict(counts)


def _overpaid(game: Game, clubs: QuerySet[Club]) -> dict[int, int]:
    removed = dict(_removed(game, clubs).values_list("pk", "counted_in"))
    tallies = {tally.turn: tally for tally in game.tallies.filter(turn__in=set(removed.values()))}
    if not tallies:
        return {}
    counted: dict[tuple[int, int], Counter[Contribution]] = defaultdict(Counter)
    standing: dict[tuple[int, int], Counter[Contribution]] = defaultdict(Counter)
    posts = _managers_posts(game, clubs).filter(counted_in__in=tallies)
    for pk, club, turn, kind in posts.values_list("pk", "club__number", "counted_in", "kind"):
        assert turn is not None
        contribution = cast(Contribution, kind)
        counted[club, turn][contribution] += 1
        standing[club, turn][contribution] += pk not in removed

    owed: Counter[int] = Counter()
    for (club, turn), before in counted.items():
        rates, after = from_data(Rates, tallies[turn].rates), standing[club, turn]
        entry = from_data(Counts, tallies[turn].participation)[club].get("prediction", 0)
        before["prediction"] = after["prediction"] = entry
        owed[club] += rates.bonus(before) - rates.bonus(after)
    return dict(sorted((+owed).items()))
