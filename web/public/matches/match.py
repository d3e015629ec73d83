"""One fixture's pages: its preview, and then its report, replay and match file."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header

import engine
from clubs.kits import COLOURS
from clubs.models import Club
from engine.match.reports import End
from leagues.documents import unpack
from matches import previews
from matches.likelihood import shares, stored_likelihood, verdict, work_out_likelihood
from matches.match_files import file_name, file_text, is_sealed, public_report
from matches.models import Fixture, Likelihood, Match
from matches.permissions import clubs_with_visible_orders
from matches.queries import listed
from matches.standings import tables
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import rule_set_of
from web.common.url_params import chosen_number
from web.public.matches import story
from web.public.matches.pitch import pitch
from web.public.matches.projections import with_chances

REPLAY_STEP = 15  # Minutes revealed at a time without JavaScript.


@game_page
def match(request: GameRequest, fixture: int) -> HttpResponse:
    found, played = _find(request, fixture)
    if played:
        return _report(request, found, played)
    return _moved_in(request, found) if found.played else _preview(request, found)


@game_page
def replay(request: GameRequest, fixture: int) -> HttpResponse:
    found, played = _find(request, fixture)
    if played is None:
        return redirect(found)
    report = public_report(request.game, found, played)
    moments = story.commentary(report)
    minute = chosen_number(request, "to")
    seen = [each for each in moments if minute is not None and each.incident.minute <= minute]
    # The script counts lines as well, since a whole shootout falls in one minute.
    seen = seen[: chosen_number(request, "lines")]
    context = {
        "fixture": found.as_played,
        "report": report,
        "seen": seen[::-1],
        "unseen": moments[len(seen) :][::-1],
        "minute": minute or 0,
        "next_minute": (minute or 0) + REPLAY_STEP,
    }
    return request.render("public/matches/replay.html", context)


@game_page
def likelihood(request: GameRequest, fixture: int) -> HttpResponse:
    found, played = _find(request, fixture)
    if played is None or not played.file:
        raise Http404
    game = request.game
    figures = stored_likelihood(game, found, played) or work_out_likelihood(game, found, played)
    context = {"fixture": found.as_played, "busy": figures is None, **_likelihood(figures, found)}
    part = "#card" if request.is_htmx else ""
    response = request.render(f"public/matches/likelihood.html{part}", context)
    if figures is None:
        add_never_cache_headers(response)
    return response


@game_page
def match_file(request: GameRequest, fixture: int) -> HttpResponse:
    found, played = _find(request, fixture)
    if played is None or not played.file:
        raise Http404
    if is_sealed(request.game, found):
        raise PermissionDenied("In this game, match files are published when the season ends.")
    disposition = content_disposition_header(True, file_name(request.game, found))
    headers = {"Content-Disposition": disposition}
    return HttpResponse(file_text(played), content_type="application/json", headers=headers)


def _find(request: GameRequest, number: int) -> tuple[Fixture, Match | None]:
    fixtures = listed(request.game.fixtures.select_related("match__likelihood"))
    fixture = get_object_or_404(fixtures, number=number)
    return fixture, getattr(fixture, "match", None)


def _likelihood(figures: Likelihood | None, fixture: Fixture) -> dict[str, object]:
    if figures is None:
        return {}
    outcomes = shares(figures, fixture.as_played)
    return {"likelihood": figures, "shares": outcomes, "verdict": verdict(outcomes)}


def _report(request: GameRequest, fixture: Fixture, played: Match) -> HttpResponse:
    request.find_own_club_among(fixture.clubs)
    game, report = request.game, public_report(request.game, fixture, played)
    rules, moments = rule_set_of(game).report, story.commentary(report)
    # A player may have been renamed since the report was written, so links come from the
    # Appearance rows, which were saved in the same order as the report's players.
    rows = fixture.appearances.select_related("player").only(
        "fixture", "player__number", "player__name"
    )
    players = (row.player for row in rows.order_by("pk"))

    def side(end: End) -> dict[str, object]:
        figures, club = getattr(report, end), getattr(fixture, end)
        return {
            "club": club,
            "colour": COLOURS[club.kit.shirt],
            "report": figures,
            "scorers": story.scorers(moments, end),
            "kicks": story.shootout_kicks(moments, end),
            "shape": rules.shape(figures),
            "pitch": pitch(figures.appearances, rules.figure),
            "players": [(each, next(players)) for each in figures.appearances],
        }

    sealed, earlier_engine = is_sealed(game, fixture), played.engine != engine.NUMBER
    file = unpack(played.file) if played.file and not sealed else None
    occasion = f"{fixture.competition}, {fixture.round}"
    goals = "; ".join(story.scorers(moments, "home") + story.scorers(moments, "away"))
    context = {
        "fixture": fixture,
        "report": report,
        "sides": [side("home"), side("away")],
        "moments": moments,
        "description": ". ".join(filter(None, (occasion, fixture.settled, goals))) + ".",
        "key_moments": story.key_moments(moments),
        "figure_on_pitch": rules.FIGURE_ON_PITCH,
        "sealed": sealed,
        "file_name": file_name(game, fixture),
        "has_file": bool(played.file),
        "seed": file["seed"] if file else None,
        "earlier_engine": earlier_engine,
        "with_receipt": _with_receipt(request, fixture),
        **rules.analysis(report, None if earlier_engine else file),
        **_likelihood(stored_likelihood(game, fixture, played), fixture),
    }
    return request.render(f"{game.rules}/report.html", context)


def _moved_in(request: GameRequest, fixture: Fixture) -> HttpResponse:
    """A result from the league's own records, which has no report."""
    context = {
        "fixture": fixture,
        "has_session_page": request.game.seasons.filter(number=fixture.season).exists(),
        "head_to_head": previews.head_to_head(fixture),
    }
    return request.render("public/matches/moved_in.html", context)


def _with_receipt(request: GameRequest, fixture: Fixture) -> list[Club]:
    """The clubs whose orders for the match's session the reader may open."""
    if not request.http.user.is_authenticated:
        return []
    return clubs_with_visible_orders(fixture.clubs, request.user, fixture.season, fixture.session)


def _preview(request: GameRequest, fixture: Fixture) -> HttpResponse:
    game = request.game
    standing = [] if fixture.stage else tables(game.competitions.filter(pk=fixture.competition_id))
    context = {
        "fixture": fixture,
        "forms": previews.forms(fixture),
        "head_to_head": previews.head_to_head(fixture),
        "tables": with_chances(
            game, (t for t in standing if any(row.club_id == fixture.home_id for row in t.rows))
        ),
        **rule_set_of(game).preview_context(fixture),
    }
    return request.render(f"{game.rules}/preview.html", context)
