"""The endpoint for container health checks and uptime monitors."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamemaster.models import Uptime
from gamemaster.uptime import disk_is_full, sweeps_have_stopped
from hosting.probes import SITE_HEADER, site_mark
from leagues.models import Game


@never_cache
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    fault = _fault()
    return JsonResponse(
        {"status": fault or "ok"}, status=503 if fault else 200, headers={SITE_HEADER: site_mark()}
    )


def _fault() -> str | None:
    # First, because a full disk can cause the others.
    if disk_is_full():
        return "disk full"
    try:
        # A new site is well before its worker has started, as long as no deadline needs one.
        in_use = Uptime.objects.exists() or Game.objects.filter(status=Game.Status.RUNNING).exists()
        return "sweeps stopped" if in_use and sweeps_have_stopped() else None
    except Error:
        return "database unreachable"
