"""The community's lists."""

from typing import Any

from django.db.models import Count, Max, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from community import threads
from community.messages import unread
from community.models import Post
from community.participation import earnings
from community.posts import house_rules
from community.questions import open_questions
from web.common.requests import Visit, game_page

Kind = Post.Kind


@game_page
def home(visit: Visit) -> HttpResponse:
    game, club = visit.game, visit.own_club
    logged_in = visit.request.user.is_authenticated
    context = {
        "page_obj": visit.page_of(threads.latest(game), 15),
        "announcements": threads.shown(game, Kind.ANNOUNCEMENT)[:2],
        "questions": open_questions(game, visit.arrived),
        "earnings": earnings(game, club) if club else None,
        "unread": unread(game, visit.user).count() if logged_in else 0,
    }
    return visit.render("public/community/home.html", context)


@game_page
def newspapers(visit: Visit) -> HttpResponse:
    articles = threads.shown(visit.game, Kind.ARTICLE)
    papers = visit.game.clubs.filter(pk__in=articles.values("club")).order_by("name")
    return _pieces(visit, articles, "newspapers", papers=papers)


@game_page
def newspaper(visit: Visit, club: int) -> HttpResponse:
    owner = get_object_or_404(visit.game.clubs, number=club)
    articles = threads.shown(visit.game, Kind.ARTICLE).filter(club=owner)
    return _pieces(visit, articles, "newspapers", club=owner)


@game_page
def blogs(visit: Visit) -> HttpResponse:
    return _pieces(visit, threads.shown(visit.game, Kind.BLOG), "blogs")


@game_page
def announcements(visit: Visit) -> HttpResponse:
    return _pieces(visit, threads.shown(visit.game, Kind.ANNOUNCEMENT), "announcements")


@game_page
def forum(visit: Visit) -> HttpResponse:
    posts = visit.game.posts.filter(kind=Kind.FORUM)
    topics = (
        posts.filter(threads.PUBLIC)
        .values_list("thread")
        .annotate(last=Max("number"), size=Count("pk"))
        .order_by("-last")
    )
    page = visit.page_of(topics, threads.PER_PAGE)
    numbers = [number for key, last, _ in page for number in (int(key), last)]
    found = {p.number: p for p in threads.with_writers(posts.filter(number__in=numbers))}
    rows = [(found[int(key)], found[last], size) for key, last, size in page]
    return visit.render("public/community/forum.html", {"page_obj": page, "topics": rows})


@game_page
def rules(visit: Visit) -> HttpResponse:
    return visit.render("public/community/rules.html", {"post": house_rules(visit.game)})


def _pieces(visit: Visit, posts: QuerySet[Post], tab: str, **context: Any) -> HttpResponse:
    page = visit.page_of(posts, 12)
    return visit.render(f"public/community/{tab}.html", {"page_obj": page, "tab": tab, **context})
