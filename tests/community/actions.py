"""What people do on the community's pages, through the test client."""

from django.utils import timezone

from community.questions import ballots_of
from gamemaster.controls import advance
from tests.pages import client_for, page_url


def write(game, user, kind, body="Some words.", title="A headline"):
    """Publish a post, and return it."""
    address = (
        page_url("community:wall", game)
        if kind == "wall"
        else page_url("community:write", game, kind)
    )
    assert client_for(user).post(address, {"title": title, "body": body}).status_code == 302
    return game.posts.first()


def delete(post):
    assert (
        client_for(post.author)
        .post(page_url("community:delete", post.game, post.number))
        .status_code
        == 302
    )


def hide(post, gm, reason=""):
    response = client_for(gm).post(
        page_url("admin:hide_post", post.game, post.number), {"reason": reason}
    )
    assert response.status_code == 302


def play_to_awards(game):
    while not ballots_of(game, game.open_session, timezone.now()):
        advance(game)


def run_and_read_bonus(club):
    """Play the open session, and return the club's participation lines in it."""
    game = club.game
    advance(game)
    lines = club.entries.filter(turn=game.turn, reason__startswith="Participation")
    return list(lines.values_list("amount", flat=True))
