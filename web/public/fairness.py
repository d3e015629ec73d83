"""The pages that let anyone check on a game: its seeds and their hashes, and the GMs' log."""

from dataclasses import dataclass
from functools import cache, partial

from django.conf import settings
from django.http import HttpResponse

from engine.rolls import MATCH, key_text
from gamemaster.rulings.competitions import FirstDraw, first_draws
from gamemaster.seed_audit import standing_rolls
from leagues.models import Commitment, Game
from leagues.models.season import hash_of
from matches.models import Fixture
from matches.queries import listed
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


@dataclass(frozen=True)
class Use:
    """What one seed decides, in a session that has been played more than once."""

    matches: list[Fixture]
    others: int


def _with_statuses(
    game: Game, commitments: list[Commitment]
) -> list[tuple[Commitment, str, Use | None, list[FirstDraw]]]:
    seasons = {each.season for each in commitments}
    sessions = game.sessions.filter(season__in=seasons)
    in_force = {(each.season, each.number, each.seed_hash): each for each in sessions}
    undone = set(game.undone_runs.filter(season__in=seasons).values_list("season", "session"))
    rolls_of = cache(partial(standing_rolls, game))

    def status(commitment: Commitment) -> str:
        session = in_force.get((commitment.season, commitment.session, commitment.seed_hash))
        if not commitment.seed:
            return "secret" if session else "replaced"
        if hash_of(commitment.seed) != commitment.seed_hash:
            return "wrong"
        return "played" if session and session.played_at else "undone"

    def use(commitment: Commitment) -> Use | None:
        season, number = key = commitment.season, commitment.session
        if not (commitment.seed and key in undone and rolls_of(key)):
            return None
        own = {name for name, roll in rolls_of(key).items() if roll.seed == commitment.seed}
        fixtures = listed(game.fixtures.filter(season=season, session=number))
        matches = [each for each in fixtures if key_text(MATCH, each.number) in own]
        return Use(matches, len(own) - len(matches))

    draws = first_draws(game)
    return [
        (each, status(each), use(each), [d for d in draws if d.seed_hash == each.seed_hash])
        for each in commitments
    ]


@game_page
def game_log(request: GameRequest) -> HttpResponse:
    page = request.page_of(request.game.log.all(), LOG_LINES_PER_PAGE)
    return request.render("public/log.html", {"page_obj": page, "gms": request.game.gms.all()})
