"""What people do on the community's pages, through the test client."""

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from community.questions import ballots_of
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo


def browser(user):
    client = Client()
    client.force_login(user)
    return client


def url(game, name, *parts):
    return reverse(name if ":" in name else f"community:{name}", args=[game.slug, *parts])


def write(game, user, kind, body="Some words.", title="A headline"):
    """Publish a post, and return it."""
    address = url(game, "wall") if kind == "wall" else url(game, "write", kind)
    assert browser(user).post(address, {"title": title, "body": body}).status_code == 302
    return game.posts.first()


def delete(post):
    assert browser(post.author).post(url(post.game, "delete", post.number)).status_code == 302


def hide(post, gm, reason=""):
    response = browser(gm).post(url(post.game, "admin:hide_post", post.number), {"reason": reason})
    assert response.status_code == 302


def undo_last(game):
    undo(game, last_played(game).pk)


def play_to_awards(game):
    while not ballots_of(game, game.open_session, timezone.now()):
        advance(game)


def run_and_read_bonus(club):
    """Play the open session, and return the club's participation lines in it."""
    game = club.game
    advance(game)
    lines = club.entries.filter(turn=game.turn, reason__startswith="Participation")
    return list(lines.values_list("amount", flat=True))
