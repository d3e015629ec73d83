"""Copying a game on one site, by either of the files that a GM can take away."""

from io import BytesIO

from django.core.management import call_command

from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from leagues.models import Game


def exported(game):
    export_game(game, file := BytesIO())
    return file.getvalue()


def copy_by_archive(game, by=None):
    return import_game(BytesIO(exported(game)), "copy", by)


def copy_by_workbook(game, folder):
    workbook = folder / "league.xlsx"
    call_command("workbook", game.slug, workbook)
    call_command("newgame", "again", rules=game.rules, workbook=workbook, seed=1)
    return Game.objects.get(slug="again")
