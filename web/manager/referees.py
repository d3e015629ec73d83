"""The Manager's referees, past and present."""

from django.db.models import QuerySet, Sum
from django.http import Http404, HttpResponse

from engine.manager.season.records import RefereeRecord
from leagues.documents import unpack
from leagues.models import Game
from leagues.state import read_referees
from matches.models import Appearance, Fixture
from matches.queries import listed
from web.common.charts import LineChart, Series
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import require_rules

MATCHES_A_PAGE, TREND_MATCHES, APPOINTMENTS = 20, 20, 5


def referee_of(fixture: Fixture) -> RefereeRecord | None:
    """The match's referee, with his record in that season."""
    season = fixture.game.seasons.only("detail", "game").get(number=fixture.season)
    listed_then = read_referees(season, RefereeRecord)
    return next((each for each in listed_then if each.number == fixture.referee), None)


def _referees(game: Game) -> list[RefereeRecord]:
    require_rules(game, "manager")
    return read_referees(game.seasons.only("detail", "game").latest("number"), RefereeRecord)


@game_page
def referees(request: GameRequest) -> HttpResponse:
    everyone = sorted(_referees(request.game), key=lambda each: (each.retired, each.name))
    return request.render("manager/referees.html", {"referees": everyone})


@game_page
def referee(request: GameRequest, referee: int) -> HttpResponse:
    game = request.game
    shown = next((each for each in _referees(game) if each.number == referee), None)
    if shown is None:
        raise Http404
    fixtures = game.fixtures.filter(referee=referee)
    played = fixtures.exclude(home_goals=None).reverse()
    page = request.page_of(listed(played), MATCHES_A_PAGE)
    booked = Appearance.objects.filter(fixture__in=list(page)).values_list("fixture")
    cards = {pk: each for pk, *each in booked.annotate(Sum("yellow"), Sum("red"))}
    context = {
        "referee": shown,
        "chart": _trend(shown, played),
        "coming": listed(fixtures.filter(home_goals=None))[:APPOINTMENTS],
        "page_obj": page,
        "matches": [(fixture, *cards.get(fixture.pk, (0, 0))) for fixture in page],
    }
    return request.render("manager/referee_page.html", context)


def _trend(referee: RefereeRecord, played: QuerySet[Fixture]) -> LineChart:
    """A chart of the referee's dice rolls, which are in the match files. It omits friendlies."""
    on_file = played.exclude(match__file=b"")  # An imported game has no sealed files.
    counted = on_file.exclude(competition__kind="friendly").order_by("-match__pk")
    rows = list(counted.values_list("season", "session", "match__file")[:TREND_MATCHES])[::-1]
    rolls = [unpack(file)["referee"] for _, _, file in rows]
    tendencies = {"Discipline": "discipline"} | ({"Home bias": "homer"} if referee.homer else {})
    return LineChart(
        title=f"His rolls in his last {len(rolls)} matches",
        series=[
            Series(name, [(n, roll[key]) for n, roll in enumerate(rolls)])
            for name, key in tendencies.items()
        ],
        x_labels={n: f"{season}.{session}" for n, (season, session, _) in enumerate(rows)},
        unit="%",
        from_zero=True,
    )
