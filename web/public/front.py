"""The site's home page, and each game's front page."""

from collections import Counter
from typing import NamedTuple

from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from clubs.members import visible_games
from clubs.models import Club
from engine.rulebooks import RULEBOOKS
from leagues.models import Session
from leagues.models.season import SessionKey
from matches.models import Fixture
from matches.queries import listed, top_scorers
from matches.standings import tables
from web.common.requests import GameRequest, game_page
from web.public.news import headlines

RESULTS, COMING, SCORERS = 10, 5, 5


class Selection(NamedTuple):
    """Some of a session's matches, and how many it has in all."""

    fixtures: list[Fixture]
    total: int

    @property
    def left_out(self) -> int:
        return self.total - len(self.fixtures)


def home(request: HttpRequest) -> HttpResponse:
    """The list of games. It shows no scores, so that it doesn't spoil a match's replay."""
    user = request.user
    clubs = Club.objects.filter(manager=user.pk, active=True) if user.is_authenticated else []
    own = {club.game_id: club for club in clubs}
    last_played = Session.objects.filter(game__in=visible_games(user), turn=F("game__turn") - 1)
    last = {session.game_id: session for session in last_played}
    sessions = Session.objects.filter(game__in=visible_games(user), turn=F("game__turn"))
    sessions = sessions.select_related("game")
    games = [
        (session.game, session, last.get(session.game_id), own.get(session.game_id))
        for session in sorted(sessions.order_by("game__name"), key=lambda s: s.game_id not in own)
    ]
    rule_sets = [(key, rules.TITLE, f"{key}/about.html") for key, rules in RULEBOOKS.items()]
    context = {"games": games, "rule_sets": rule_sets, "has_club": bool(own)}
    return render(request, "public/home.html", context)


@game_page
def front_page(request: GameRequest) -> HttpResponse:
    game, own = request.game, request.own_club
    session = game.open_session
    competitions = game.competitions.filter(season=session.season)
    divisions = [each for each in competitions if each.kind == "division"]
    league = own.league if own else divisions[0].league
    latest = game.matches.order_by("-pk").values_list("fixture__season", "fixture__session").first()
    if latest is None:
        moved_in = game.fixtures.filter(season=session.season).exclude(home_goals=None)
        latest = moved_in.values_list("season", "session").last()
    standings = tables(competitions.filter(kind="division", league=league))
    own_first = sorted(standings, key=lambda table: all(row.club != own for row in table.rows))
    keys = [Q(season=key[0], session=key[1]) for key in (latest, session.key) if key]
    fixtures = list(listed(game.fixtures.filter(Q(*keys, _connector=Q.OR))))
    context = {
        "session": session,
        "latest": latest,
        "results": _pick(fixtures, latest, own, RESULTS) if latest else None,
        "coming": _pick(fixtures, session.key, own, COMING),
        "tables": own_first,
        "competitions": competitions,
        "scorers": top_scorers((c for c in competitions if c.kind != "friendly"), SCORERS),
        "news": headlines(game),
        "last_played": game.last_played,
    }
    return request.render("public/front.html", context)


def _pick(among: list[Fixture], key: SessionKey, own: Club | None, enough: int) -> Selection:
    """Pick the reader's own matches, then the top clubs'. A division's round is never split."""
    fixtures = [each for each in among if (each.season, each.session) == key]

    def interest(fixture: Fixture) -> tuple[bool, bool, int]:
        divisions = fixture.home.division, fixture.away.division
        return own not in fixture.clubs, not all(divisions), max(divisions)

    def unit(fixture: Fixture) -> object:
        in_league = fixture.competition.kind == "division"
        return (fixture.competition_id, fixture.round) if in_league else fixture.pk

    sizes = Counter(map(unit, fixtures))
    picked: set[object] = set()
    for fixture in sorted(fixtures, key=interest):
        if own in fixture.clubs or sum(sizes[each] for each in picked) < enough:
            picked.add(unit(fixture))
    return Selection([each for each in fixtures if unit(each) in picked], len(fixtures))
