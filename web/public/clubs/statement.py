"""A club's statement."""

from itertools import groupby

from django.db.models import Sum
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from clubs.models import Club
from engine.market.projection import Projected, project
from finance.models import Entry
from leagues.models import Game
from matches.state import load_for_orders
from web.common.amounts import CURRENCY_NAMES
from web.common.charts import LineChart, Series
from web.common.requests import GameRequest, game_page

CAUSE_PAGES = {"match": "public:match", "trade": "desk:trade", "player": "public:player"}


@game_page
def statement(request: GameRequest, club: int) -> HttpResponse:
    """Shows this season's cash, unless `?currency=` or `?season=` asks for something else."""
    game, asked = request.game, request.http.GET
    side = get_object_or_404(game.clubs, number=club)
    balances = dict(side.accounts.values_list("currency", "balance"))
    seasons = list(game.seasons.order_by("number").values_list("number", flat=True))
    currency = asked.get("currency", "k")
    season = {str(each): each for each in seasons}.get(asked.get("season", str(seasons[-1])))
    if currency not in CURRENCY_NAMES or season is None:
        raise Http404("There is no such statement.")

    ledger = side.entries.filter(currency=currency)
    entries = list(ledger.filter(season=season))
    earlier = ledger.filter(season__lt=season).last()
    opening = earlier.balance if earlier else 0
    closing = entries[-1].balance if entries else opening
    is_ahead = currency == "k" and season == seasons[-1] and side.active
    projection = _projection(game, side) if is_ahead else []
    names = dict(game.sessions.filter(season=season).values_list("number", "name"))
    context = {
        "club": side,
        "season": season,
        "seasons": seasons[::-1],
        "currency": currency,
        "currency_name": CURRENCY_NAMES[currency],
        "accounts": [
            (key, name, balances.get(key, 0))
            for key, name in CURRENCY_NAMES.items()
            if key in balances or key == "k"
        ],
        "opening": opening,
        "income": sum(entry.amount for entry in entries if entry.amount > 0),
        "spent": -sum(entry.amount for entry in entries if entry.amount < 0),
        "closing": closing,
        "debt": ledger.filter(season__lte=season).aggregate(total=Sum("debt_change"))["total"],
        "sessions": [
            (names[number], [(entry, _cause_url(game, entry)) for entry in group])
            for number, group in groupby(reversed(entries), lambda entry: entry.session)
        ],
        "projection": projection,
        "chart": _chart(entries, projection, currency),
    }
    return request.render("public/clubs/statement.html", context)


def _projection(game: Game, club: Club) -> list[Projected]:
    state = load_for_orders(game, club, game.open_session.number)
    return project(state, state.clubs[club.number], game.rulebook.outlook(state, club.number))


def _chart(entries: list[Entry], projection: list[Projected], currency: str) -> LineChart | None:
    """The balance at the end of each session."""
    past = {entry.session: entry.balance for entry in entries}
    series = [Series("Balance", list(past.items()), bold=True)]
    if projection:
        start = list(past.items())[-1:]
        ahead = {row.expected.session: row.balance for row in projection}
        series.append(Series("Projected", [*start, *ahead.items()]))
    sessions = {int(session) for each in series for session, _ in each.points}
    if len(sessions) < 2:
        return None
    return LineChart(
        title=f"{CURRENCY_NAMES[currency]} after each session{'' if past else ', projected'}",
        series=series,
        x_labels={n: str(n) for n in range(min(sessions), max(sessions) + 1)},
        unit="k" if currency == "k" else "",
        from_zero=True,
    )


def _cause_url(game: Game, entry: Entry) -> str:
    kind, key = entry.cause_kind, entry.cause_key
    if kind in ("gm", "records"):
        return reverse("public:log", args=[game.slug])
    if kind == "session":
        return reverse("public:session", args=[game.slug, entry.season, key])
    if kind == "lot":
        auction = reverse("public:auction", args=[game.slug, entry.season, entry.session])
        return f"{auction}#lot-{key}"
    return reverse(CAUSE_PAGES[kind], args=[game.slug, key])
