"""A player's page."""

from collections import defaultdict

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from clubs.state import read_club
from matches.club_records import ClubFixture
from matches.figures import Figures, combined, figures_of, tally
from matches.models import PlayerTotal
from players.models import Player
from players.positions import IN_GOAL
from players.state import read_player
from web.common.charts import LineChart, Series
from web.common.requests import GameRequest, game_page

MATCHES_A_PAGE = 20


@game_page
def player_page(request: GameRequest, player: int) -> HttpResponse:
    game = request.game
    shown = get_object_or_404(game.players.select_related("club"), number=player)
    totals = list(shown.totals.all())
    career = _career(shown, totals)
    clubs = game.clubs.defer("detail").in_bulk({club for _, club in career if club})
    log = shown.appearances.select_related("fixture__home", "fixture__away", "competition")
    log = log.order_by("-turn", "-competition__order", "-fixture__number")
    page = request.page_of(log, MATCHES_A_PAGE)
    total = combined(career.values())
    context = {
        "player": shown,
        "state": read_player(shown, game.rulebook.Player),
        "club_state": read_club(shown.club, game.rulebook.Club) if shown.club else None,
        "is_keeper": _is_keeper(shown, total),
        "career": [(season, clubs.get(club), each) for (season, club), each in career.items()],
        "total": total,
        "has_past": bool(totals),
        "chart": _skill_chart(shown),
        "transfers": shown.transfers.select_related("seller", "buyer").reverse(),
        "honours": shown.honours.select_related("club").reverse(),
        "page_obj": page,
        "log": [(each, ClubFixture(each.fixture, each.club_id)) for each in page],
    }
    return request.render(f"{game.rules}/player.html", context)


def _career(
    player: Player, totals: list[PlayerTotal]
) -> dict[tuple[int | None, int | None], Figures]:
    """His figures by season and club. Totals from before a league's move may have neither."""
    parts = defaultdict(list)
    for total in sorted(totals, key=lambda each: each.season or 0):
        parts[total.season, total.club_id].append(figures_of(total))
    competitive = player.appearances.exclude(competition__kind="friendly")
    for (season, club), figures in tally(competitive, "competition__season", "club").items():
        parts[season, club].append(figures)
    return {key: combined(each) for key, each in parts.items()}


def _is_keeper(player: Player, total: Figures) -> bool:
    """A backroom boy's position is his job, so he is judged by where he played."""
    if player.position in player.game.rulebook.POSITIONS:
        return player.position in IN_GOAL
    return 2 * total.matches_in_goal > total.matches


def _skill_chart(player: Player) -> LineChart | None:
    """His skill at each session's kick-off, and today if he is still playing."""
    seen = player.appearances.order_by("turn", "pk")
    skills = dict(seen.values_list("turn", "skill"))
    if not skills:
        return None
    game = player.game
    if player.status in (Player.Status.PLAYER, Player.Status.FREE):
        skills[game.open_session.run_turn] = player.skill
    spanned = game.sessions.filter(turn__range=(min(skills) - 1, max(skills) - 1))
    sessions = list(spanned.values_list("turn", "season", "number"))
    first, last, best = skills[min(skills)], skills[max(skills)], max(skills.values())
    return LineChart(
        title=f"His skill has gone from {first} to {last}. His best is {best}.",
        series=[Series("Skill", list(skills.items()))],
        x_labels={turn + 1: f"{season}.{number}" for turn, season, number in sessions},
        steps=True,
        from_zero=True,
    )
