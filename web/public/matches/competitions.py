"""A season's tables, and each competition's own page."""

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from matches.listings import listed, top_scorers
from matches.standings import position_chart, tables
from web.common.choices import calendar_or_404, chosen_number, chosen_session
from web.common.requests import GameRequest, game_page
from web.public.matches.brackets import bracket, cup_winner

SCORERS = 10


@game_page
def league_tables(request: GameRequest, season: int | None = None) -> HttpResponse:
    """One league's divisions: the reader's choice, or else their own, or else the first."""
    calendar = calendar_or_404(request.game, season)
    competitions = request.game.competitions.filter(season=calendar.season)
    tops = {each.league: each for each in competitions if each.division == 1}
    wanted = chosen_number(request, "league"), request.own_club and request.own_club.league
    league = next(each for each in (*wanted, *tops) if each in tops)
    divisions = tables(competitions.filter(kind="division", league=league))
    context = {
        "calendar": calendar,
        "competitions": competitions,
        "tables": divisions,
        "scorers": top_scorers((table.competition for table in divisions), SCORERS),
        "other_leagues": [top for number, top in tops.items() if number != league],
    }
    return request.render("public/matches/tables.html", context)


@game_page
def competition(request: GameRequest, season: int, key: str) -> HttpResponse:
    game = request.game
    competitions = game.competitions.filter(season=season)
    shown = get_object_or_404(competitions, key=key)
    groups = tables(competitions.filter(pk=shown.pk))
    byes = game.clubs.filter(number__in=shown.detail["byes"]).order_by("name")
    # A cup's knockout matches are in the bracket. The rest are listed a session at a time, and
    # so are play-offs, since each is for a place of its own and leads to no other tie.
    in_bracket = Q(competition__kind="cup", stage__gt=0)
    rounds = bracket(listed(shown.fixtures.filter(in_bracket)), list(byes))
    others = shown.fixtures.exclude(in_bracket)
    goals = dict(others.order_by("session").values_list("session", "home_goals"))
    played = [session for session, scored in goals.items() if scored is not None]
    session = chosen_session(request, list(goals), max(played, default=min(goals, default=None)))
    is_division = shown.kind == "division" and groups
    context = {
        "competition": shown,
        "competitions": competitions,
        "seasons": game.competitions.filter(key=key).values_list("season", flat=True).reverse(),
        "tables": groups,
        "chart": position_chart(groups[0], request.own_club) if is_division else None,
        "rounds": rounds,
        "winner": cup_winner(rounds),
        "sessions": list(goals),
        "session": session,
        "fixtures": [] if session is None else listed(others.filter(session=session)),
        "scorers": top_scorers([shown], SCORERS),
    }
    return request.render("public/matches/competition.html", context)
