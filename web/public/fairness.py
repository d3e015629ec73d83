"""The page that explains why a game can be trusted, with its hashes and seeds."""

from django.http import HttpResponse

from leagues.models import Commitment, Game
from leagues.models.season import hash_of
from web.common.requests import GameRequest, game_page

PER_PAGE = 30


@game_page
def fairness(request: GameRequest) -> HttpResponse:
    game = request.game
    page = request.page_of(game.commitments.order_by("-pk"), PER_PAGE)
    return request.render(
        "public/fairness.html",
        {
            "page_obj": page,
            "rows": _with_fates(game, list(page)),
            "example": game.commitments.exclude(seed="").last(),
        },
    )


def _with_fates(game: Game, commitments: list[Commitment]) -> list[tuple[Commitment, str]]:
    sessions = game.sessions.filter(season__in={each.season for each in commitments})
    in_force = {(each.season, each.number, each.seed_hash): each for each in sessions}

    def fate(commitment: Commitment) -> str:
        session = in_force.get((commitment.season, commitment.session, commitment.seed_hash))
        if not commitment.seed:
            return "secret" if session else "replaced"
        if hash_of(commitment.seed) != commitment.seed_hash:
            return "wrong"
        return "played" if session and session.played_at else "undone"

    return [(each, fate(each)) for each in commitments]
