from django.http import HttpResponse

from clubs.pages import Visit, game_page


def list_fixtures(visit: Visit, title: str, **which: object) -> HttpResponse:
    fixtures = visit.game.fixtures.filter(**which).select_related("home", "away")
    return visit.render("matches/fixtures.html", {"title": title, "fixtures": fixtures})


@game_page
def roundup(visit: Visit, season: int, session: int) -> HttpResponse:
    return list_fixtures(visit, f"Session {session}", season=season, session=session)
