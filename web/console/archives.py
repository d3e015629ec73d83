"""Exporting and importing a game, and the owner's list of the site's backups."""

from tempfile import TemporaryFile

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.text import slugify

from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from hosting.backups import retention
from hosting.models import BackupFile
from web.common.forms import showing_problems
from web.common.requests import GameRequest, logged_in_user
from web.console.pages import gm_page, owner_page, staff_page


@gm_page
def export(request: GameRequest) -> HttpResponseBase:
    if request.http.method != "POST":
        return request.render("console/export.html", {"title": "Export the game"})
    file = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115  (the response closes it)
    export_game(request.game, file)
    file.seek(0)
    name = f"farpost-{request.game.slug}-{timezone.now():%Y-%m-%d}.zip"
    return FileResponse(file, as_attachment=True, filename=name)


class ImportForm(forms.Form):
    archive = forms.FileField(
        help_text="The .zip file that Export gave, on this site or another.",
        widget=forms.FileInput({"accept": ".zip"}),
    )
    slug = forms.CharField(
        label="Short name",
        max_length=50,
        required=False,
        help_text="For the game's web address. Leave it blank to keep the one that it had.",
    )

    def clean_slug(self) -> str:
        typed: str = self.cleaned_data["slug"]
        return slugify(typed) or typed


@staff_page
def import_archive(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with showing_problems(form):
            game = import_game(
                form.cleaned_data["archive"], form.cleaned_data["slug"], logged_in_user(request)
            )
            messages.success(request, f"{game} is imported. Invite its managers, then start it.")
            return redirect("admin:console", game.slug)
    context = {
        "form": form,
        "title": "Import a game",
        "intro": (
            "It arrives paused, with you as its GM. Its managers must be invited again. "
            "A game of many seasons takes a few minutes, so keep this page open."
        ),
        "button": "Import the game",
    }
    return render(request, "console/form_page.html", context)


@owner_page
def backups(request: HttpRequest) -> HttpResponse:
    made = retention.backups()
    # The newest name is given for each folder, since a new container has a new one.
    folders = {each.folder_key: each for each in made}.values()
    context = {"backups": made[::-1], "folders": folders, "title": "Backups"}
    return render(request, "console/backups.html", context | backup_status(made))


def backup_status(made: list[BackupFile]) -> dict[str, object]:
    return {"last_backup": made[-1] if made else None, "backup_is_stale": retention.is_stale(made)}
