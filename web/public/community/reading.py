"""The community's home page, and its lists of articles, blogs, announcements and topics."""

from django.db.models import Count, Max, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from community import threads
from community.messages import unread
from community.models import Post
from community.participation import earnings
from community.posts import house_rules
from community.questions import closing_times, open_questions
from web.common.requests import GameRequest, game_page

Kind = Post.Kind


@game_page
def home(request: GameRequest) -> HttpResponse:
    game, club = request.game, request.own_club
    logged_in = request.http.user.is_authenticated
    context = {
        "page_obj": request.page_of(threads.latest(game), 15),
        "announcements": threads.shown(game, Kind.ANNOUNCEMENT)[:2],
        "questions": open_questions(game, request.time_to_compare_with(closing_times(game))),
        "earnings": earnings(game, club) if club else None,
        "unread": unread(game, request.user).count() if logged_in else 0,
    }
    return request.render("public/community/home.html", context)


@game_page
def newspapers(request: GameRequest) -> HttpResponse:
    articles = threads.shown(request.game, Kind.ARTICLE)
    papers = request.game.clubs.filter(pk__in=articles.values("club")).order_by("name")
    return _post_list(request, articles, "newspapers", papers=papers)


@game_page
def newspaper(request: GameRequest, club: int) -> HttpResponse:
    owner = get_object_or_404(request.game.clubs, number=club)
    articles = threads.shown(request.game, Kind.ARTICLE).filter(club=owner)
    return _post_list(request, articles, "newspapers", club=owner)


@game_page
def blogs(request: GameRequest) -> HttpResponse:
    return _post_list(request, threads.shown(request.game, Kind.BLOG), "blogs")


@game_page
def announcements(request: GameRequest) -> HttpResponse:
    return _post_list(request, threads.shown(request.game, Kind.ANNOUNCEMENT), "announcements")


@game_page
def forum(request: GameRequest) -> HttpResponse:
    posts = request.game.posts.filter(kind=Kind.FORUM)
    topics = (
        posts.filter(threads.PUBLIC)
        .values_list("thread")
        .annotate(last=Max("number"), size=Count("pk"))
        .order_by("-last")
    )
    page = request.page_of(topics, threads.PER_PAGE)
    numbers = [number for key, last, _ in page for number in (int(key), last)]
    found = {p.number: p for p in threads.with_writers(posts.filter(number__in=numbers))}
    rows = [(found[int(key)], found[last], size) for key, last, size in page]
    return request.render("public/community/forum.html", {"page_obj": page, "topics": rows})


@game_page
def rules(request: GameRequest) -> HttpResponse:
    return request.render("public/community/rules.html", {"post": house_rules(request.game)})


def _post_list(
    request: GameRequest, posts: QuerySet[Post], tab: str, **context: object
) -> HttpResponse:
    page = request.page_of(posts, 12)
    return request.render(f"public/community/{tab}.html", {"page_obj": page, "tab": tab, **context})
