"""A season's tables, and each competition's own page."""

from collections import Counter

from django.db.models import Q
from django.http import Http404, HttpResponse

from analysis.luck import luck_table
from clubs.models import Club
from leagues.models import Competition, Session
from leagues.seasons import first_session
from leagues.state import read_competition
from matches.queries import listed, top_scorers
from matches.standings import Table, tables
from web.common.charts import LineChart, Series
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import rule_set_of
from web.common.url_params import calendar_or_404, chosen_number, chosen_session
from web.public.matches.brackets import bracket, cup_winner
from web.public.matches.fixtures import PAST_MATCHES_A_PAGE
from web.public.matches.projection_charts import division_chances
from web.public.matches.projections import with_chances

SCORERS = 10


@game_page
def league_tables(request: GameRequest, season: int | None = None) -> HttpResponse:
    """One league's divisions: the reader's choice, or else their own, or else the first."""
    calendar = calendar_or_404(request.game, season, with_past=True)
    competitions = request.game.competitions.filter(season=calendar.season)
    tops: dict[int | None, Competition] = {}
    for each in competitions:
        if each.kind == "division":
            tops.setdefault(each.league, each)
    wanted = chosen_number(request, "league"), request.own_club and request.own_club.league
    league = next((each for each in (*wanted, *tops) if each in tops), None)
    divisions = tables(competitions.filter(kind="division", league=league))
    context = {
        "calendar": calendar,
        "competitions": competitions,
        "tables": with_chances(request.game, divisions),
        "scorers": top_scorers((table.competition for table in divisions), SCORERS),
        "other_leagues": [top for number, top in tops.items() if number != league],
    }
    return request.render("public/matches/tables.html", context)


@game_page
def competition(request: GameRequest, season: int, key: str) -> HttpResponse:
    game = request.game
    competitions = game.competitions.filter(season=season)
    shown = next((each for each in competitions if each.key == key), None)
    if shown is None:
        raise Http404
    groups = tables(competitions.filter(pk=shown.pk))
    first_season, opened_at = first_session(game)
    context: dict[str, object] = {
        "competition": shown,
        "competitions": competitions,
        "seasons": game.competitions.filter(key=key).values_list("season", flat=True).reverse(),
        "tables": groups,
    }
    if season < first_season:
        return request.render("public/matches/competition.html", context | _past(request, shown))
    byes = game.clubs.filter(number__in=read_competition(shown).byes).order_by("name")
    # A cup's knockout matches are in the bracket. The rest are listed a session at a time, and
    # so are play-offs, since each is for a place of its own and leads to no other tie.
    in_bracket = Q(competition__kind="cup", stage__gt=0)
    rounds = []
    if shown.kind == "cup":
        ties = listed(shown.fixtures.filter(in_bracket))
        rounds = bracket(ties, list(byes), rule_set_of(game).seeded_line(shown))
    others = shown.fixtures.exclude(in_bracket)
    goals = dict(others.order_by("session").values_list("session", "home_goals"))
    played = [session for session, scored in goals.items() if scored is not None]
    session = chosen_session(request, list(goals), max(played, default=min(goals, default=None)))
    is_division = shown.kind == "division" and groups
    context |= {
        "first_reported": opened_at if season == first_season else 0,
        "chart": position_chart(groups[0], request.own_club) if is_division else None,
        "rounds": rounds,
        "winner": cup_winner(rounds),
        "sessions": list(goals),
        "session": session,
        "fixtures": [] if session is None else listed(others.filter(session=session)),
        "scorers": top_scorers([shown], SCORERS),
    }
    if is_division:
        wanted = request.http.GET.get("chance")
        context |= division_chances(game, groups[0], wanted, request.own_club)
        context["luck"] = luck_table(game, groups[0])
    return request.render("public/matches/competition.html", context)


def _past(request: GameRequest, shown: Competition) -> dict[str, object]:
    """A season before the move lists all its matches, since they may not make a whole bracket."""
    fixtures = listed(shown.fixtures.all())
    final = fixtures.filter(competition__kind="cup", round__in=("Final", "Final replay")).last()
    page = request.page_of(fixtures, PAST_MATCHES_A_PAGE)
    return {"before_the_move": True, "winner": final and final.through, "page_obj": page}


def position_chart(table: Table, own: Club | None) -> LineChart | None:
    """Each club's place after every session in which the table changed. None until two have."""
    competition = table.competition
    by_turn: dict[int, dict[int, int]] = {}
    played: Counter[int] = Counter()
    history = competition.standings.order_by("turn").values_list("turn", "club", "place", "played")
    for turn, club, place, matches in history:
        by_turn.setdefault(turn, {})[club] = place
        played[turn] += matches
    # A play-off changes the order but not the number played, so keep the later table.
    steps = {played[turn]: places for turn, places in by_turn.items() if played[turn]}
    if len(steps) < 2:
        return None
    first_turns = {total: turn for turn, total in reversed(played.items())}
    sessions = Session.objects.filter(game=competition.game_id, season=competition.season)
    numbers = {turn + 1: number for turn, number in sessions.values_list("turn", "number")}
    return LineChart(
        title=f"Each club's place in {table.title}, session by session",
        series=[
            Series(
                row.club.name,
                [(x, places[row.club_id]) for x, places in enumerate(steps.values())],
                bold=row.club == own,
            )
            for row in table.rows
        ],
        x_labels={x: str(numbers.get(first_turns[total], "")) for x, total in enumerate(steps)},
        ranks=True,
    )
