"""The list of clubs, and each club's overview and history."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from clubs.models import Club
from clubs.state import read_club, rival_numbers
from engine.clubs import BasePlayer
from matches.careers import earlier_spells
from matches.club_records import (
    ClubFixture,
    campaigns,
    fixtures_since,
    league_finishes,
    trophy_cabinet,
)
from matches.figures import Figures, brief_tally, combined, figures_of
from matches.models.statistics import FORM_MATCHES
from matches.queries import listed
from players.models import Player
from players.positions import in_squad_order
from players.state import read_player
from web.common.requests import GameRequest, game_page
from web.public.matches.projection_charts import club_chart
from web.public.matches.projections import club_chances
from web.public.matches.records import book_context

OUTSIDE, GONE = "Non-league", "Former clubs"
RESULTS, FIXTURES = 10, 5
# The overview looks no further back, so that it costs the same however old the game is.
RECENT_SEASONS = 5


@game_page
def club_list(request: GameRequest) -> HttpResponse:
    game = request.game
    divisions = game.competitions.filter(season=game.open_session.season, kind="division")
    names = {(each.league, each.division): each.name for each in divisions.defer("detail")}
    groups: dict[str, list[Club]] = {name: [] for name in (*names.values(), OUTSIDE, GONE)}
    for club in game.clubs.select_related("manager").defer("detail").order_by("name"):
        place = names.get((club.league, club.division), OUTSIDE)
        groups[place if club.active else GONE].append(club)
    return request.render(
        "public/clubs/list.html", {"groups": [each for each in groups.items() if each[1]]}
    )


def _heading(request: GameRequest, number: int) -> tuple[Club, dict[str, object]]:
    game = request.game
    club = get_object_or_404(game.clubs.select_related("manager"), number=number)
    request.find_own_club_among([club])
    division = game.competitions.filter(
        season=game.open_session.season, kind="division", league=club.league, division=club.division
    )
    return club, {"club": club, "division": division.defer("detail").first()}


@game_page
def club_page(request: GameRequest, club: int) -> HttpResponse:
    game = request.game
    shown, heading = _heading(request, club)
    season = game.open_session.season
    # A former club's last seasons may be long ago.
    since = season - RECENT_SEASONS + 1 if shown.active else 1
    fixtures = listed(fixtures_since(shown, since))
    results = [
        ClubFixture(f, shown.pk) for f in fixtures.exclude(home_goals=None).reverse()[:RESULTS]
    ]
    coming = listed(fixtures_since(shown, season)).filter(home_goals=None)[:FIXTURES]
    finishes = league_finishes(shown, since)
    people = list(shown.players.all())
    context = heading | {
        "club_state": read_club(shown, game.rulebook.Club),
        "squad": _squad(shown, people, season),
        "staff": [each for each in people if each.status == Player.Status.STAFF],
        "results": results,
        "form": results[:FORM_MATCHES][::-1],
        "fixtures": [ClubFixture(fixture, shown.pk) for fixture in coming],
        "standing": next((row for row in finishes if row.competition.season == season), None),
        "finishes": finishes,
        "chances": club_chances(shown),
        "balances": dict(shown.accounts.values_list("currency", "balance")),
        "rivals": game.clubs.filter(number__in=rival_numbers(shown)).defer("detail"),
        "cabinet": trophy_cabinet(shown),
    }
    return request.render(f"{game.rules}/club.html", context)


def _squad(
    club: Club, people: list[Player], season: int
) -> list[tuple[int, Player, BasePlayer, Figures]]:
    """Each player with his position's rank, his state, and his figures for the club this season."""
    game, rulebook = club.game, club.game.rulebook
    competitions = game.competitions.filter(season=season).exclude(kind="friendly")
    figures = brief_tally(club.appearances.filter(competition__in=competitions))
    for total in club.playertotals.filter(season=season):
        if total.player_id:
            since_the_move = figures.get(total.player_id, Figures())
            figures[total.player_id] = combined([since_the_move, figures_of(total)])
    rank = rulebook.POSITIONS.index
    players = in_squad_order(game.rules, (p for p in people if p.status == Player.Status.PLAYER))
    return [
        (rank(p.position), p, read_player(p, rulebook.Player), figures.get(p.pk, Figures()))
        for p in players
    ]


@game_page
def club_history(request: GameRequest, club: int) -> HttpResponse:
    shown, heading = _heading(request, club)
    context = heading | {
        "chart": club_chart(shown),
        "campaigns": campaigns(shown),
        "tenures": shown.tenures.reverse(),
        "earlier_managers": earlier_spells(shown.managertotals.all(), {})[::-1],
    }
    return request.render("public/clubs/history.html", context)


@game_page
def club_records(request: GameRequest, club: int) -> HttpResponse:
    shown, heading = _heading(request, club)
    return request.render("public/clubs/records.html", heading | book_context(request.game, shown))
