"""The outbox page. It shows only totals, because a GM who plays could infer a trade from more."""

from django.conf import settings
from django.db.models import Count, Min
from django.http import HttpResponse

from leagues.models import Mail
from messaging.outbox import retry_now
from messaging.refusals import BAD_ADDRESS
from messaging.retries import KEPT
from web.common.requests import GameRequest
from web.console.pages import button_response, gm_page


@gm_page
def outbox(request: GameRequest) -> HttpResponse:
    game = request.game
    if request.http.method == "POST":

        def act() -> str:
            retry_now(game)
            return "The waiting mail will be tried again now."

        return button_response(request, act, then="admin:outbox")

    counts = dict(game.mail.values_list("state").annotate(Count("pk")))
    waiting = game.mail.filter(state=Mail.State.WAITING)
    refused = game.mail.filter(why=BAD_ADDRESS).values("to")
    managed = game.clubs.filter(active=True).select_related("manager")
    context = {
        "title": "Outbox",
        "days": KEPT.days,
        "totals": [(state.label, counts.get(state, 0)) for state in Mail.State],
        "can_retry": settings.MAIL_CONFIGURED and waiting.exclude(why="").exists(),
        "oldest": waiting.aggregate(oldest=Min("queued_at"))["oldest"],
        "reasons": game.mail.exclude(why="")
        .values_list("state", "why")
        .annotate(Count("pk"))
        .order_by("-state", "why"),
        "refused": managed.filter(manager__in=refused),
        "unaddressed": managed.filter(manager__email=""),
    }
    return request.render("console/outbox.html", context)
