"""Run by test_third_rule_set.py, in a copy of the source that has the rule set `rovers`."""

from urllib.parse import urlsplit

from django.core.management import call_command
from django.urls import resolve, reverse

from tests.factories import ClubFactory, GameFactory, UserFactory
from tests.pages import Page, play_league_match


def test_it_needs_no_migration(db):
    call_command("makemigrations", check=True, dry_run=True)


def test_it_plays_a_session_and_serves_its_pages(db, client):
    user = UserFactory(is_staff=True)
    game = GameFactory(rules="rovers", gm=user)
    played = play_league_match(game)
    club = ClubFactory(game=game, manager=user, number=played.home.number)
    coming = club.game.fixtures.filter(home_goals=None).first()
    client.force_login(user)

    templates = follow_links(
        client,
        game,
        [
            played.get_absolute_url(),
            coming.get_absolute_url(),
            reverse("desk:staffroom", args=[game.slug]),
            reverse("rovers:prepare_non_league", args=[game.slug]),
        ],
    )

    own = "report preview club player staffroom orders/match guide/start console/tools"
    assert templates >= {f"rovers/{name}.html" for name in own.split()}
    assert not any(name.startswith(("mswl/", "manager/")) for name in templates)


def follow_links(client, game, paths):
    """Open these pages, and one of each kind that they lead to. Returns the templates used."""
    routes, templates = set(), set()
    while paths:
        response = client.get(paths.pop(), follow=True)
        assert response.status_code == 200, response.request["PATH_INFO"]
        templates |= {template.name for template in response.templates if template.name}
        if response["Content-Type"].startswith("text/html"):
            for path in (urlsplit(link).path for link in Page(response).links):
                if f"/games/{game.slug}/" in path and resolve(path).route not in routes:
                    routes.add(resolve(path).route)
                    paths.append(path)
    return templates
