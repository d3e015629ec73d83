"""Downloading a game as a workbook."""

from io import BytesIO

from django.http import FileResponse

from gamemaster.workbook import write_workbook
from web.common.requests import GameRequest
from web.console.pages import gm_page

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@gm_page
def download_workbook(request: GameRequest) -> FileResponse:
    file = BytesIO()
    write_workbook(request.game, file)
    file.seek(0)
    name = f"{request.game.slug}.xlsx"
    return FileResponse(file, as_attachment=True, filename=name, content_type=XLSX)
