"""The pages that let anyone check on a game: its seeds and their hashes, and the GMs' log."""

from django.conf import settings
from django.http import HttpResponse

from leagues.models import Commitment, Game
from leagues.models.season import hash_of
from web.common.requests import GameRequest, game_page

SEEDS_PER_PAGE, LOG_LINES_PER_PAGE = 30, 50


@game_page
def fairness(request: GameRequest) -> HttpResponse:
    game = request.game
    page = request.page_of(game.commitments.order_by("-pk"), SEEDS_PER_PAGE)
    return request.render(
        "public/fairness.html",
        {
            "page_obj": page,
            "has_mailbox": settings.INBOX is not None,
            "rows": _with_statuses(game, list(page)),
            "example": game.commitments.exclude(seed="").last(),
        },
    )


def _with_statuses(game: Game, commitments: list[Commitment]) -> list[tuple[Commitment, str]]:
    sessions = game.sessions.filter(season__in={each.season for each in commitments})
    in_force = {(each.season, each.number, each.seed_hash): each for each in sessions}

    def status(commitment: Commitment) -> str:
        session = in_force.get((commitment.season, commitment.session, commitment.seed_hash))
        if not commitment.seed:
            return "secret" if session else "replaced"
        if hash_of(commitment.seed) != commitment.seed_hash:
            return "wrong"
        return "played" if session and session.played_at else "undone"

    return [(each, status(each)) for each in commitments]


@game_page
def game_log(request: GameRequest) -> HttpResponse:
    page = request.page_of(request.game.log.all(), LOG_LINES_PER_PAGE)
    return request.render("public/log.html", {"page_obj": page, "gms": request.game.gms.all()})
