"""The owner's view of the backups."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from hosting.backups import retention
from web.console.pages import owner_page


@owner_page
def backups(request: HttpRequest) -> HttpResponse:
    made = retention.backups()
    context = {"backups": made[::-1], "folder": retention.folder(), "title": "Backups"}
    return render(request, "console/backups.html", context | backup_status(made))


def backup_status(made: list[retention.Backup]) -> dict[str, object]:
    return {"last_backup": made[-1] if made else None, "backup_is_stale": retention.is_stale(made)}
