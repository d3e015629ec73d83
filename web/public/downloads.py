"""The CSV downloads, as files for a spreadsheet."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from gamemaster.downloads import DOWNLOADS, download
from web.common.requests import GameRequest, game_page


@game_page
def csv_file(request: GameRequest, name: str) -> HttpResponse:
    if name not in DOWNLOADS:
        raise Http404
    # Without a byte order mark, Excel reads UTF-8 in the computer's own code page.
    content = download(request.game, name).encode("utf-8-sig")
    disposition = content_disposition_header(True, f"{request.game.slug}-{name}.csv")
    return HttpResponse(
        content,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
