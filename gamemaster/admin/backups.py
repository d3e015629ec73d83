"""The owner's view of the backups."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamemaster.admin.pages import owner_page
from gamemaster.backups import shelf


@owner_page
def backups(request: HttpRequest) -> HttpResponse:
    made = shelf.backups()
    context = {"backups": made[::-1], "folder": shelf.folder(), "title": "Backups"}
    return render(request, "admin/backups.html", context | backup_status(made))


def backup_status(made: list[shelf.Backup]) -> dict[str, object]:
    return {"last_backup": made[-1] if made else None, "backup_is_stale": shelf.is_stale(made)}
