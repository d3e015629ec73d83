"""The GM's editorial and the managers' press."""

import pytest

from community import posts
from engine.problems import Refused
from gamemaster.controls import advance
from tests.factories import PostFactory
from tests.games import undo_last
from tests.pages import Page, client_for, page_url
from zine import press

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
PIECE = {"title": "From the <chair>", "body": "Pay your **subs**."}


def editorial_form(game, session):
    path = page_url("community:write", game, "editorial")
    return f"{path}?season={session.season}&session={session.number}"


def test_an_editorial_stays_with_its_session_through_a_run_and_an_undo(client, game, gm):
    session, editor = game.open_session, client_for(gm)
    form = editor.get(page_url("community:write", game, "editorial")).url
    assert form == editorial_form(game, session)
    advance(game)
    assert editor.post(form, PIECE).url == session.get_absolute_url() + "#editorial"
    assert "From the <chair>" not in Page(client.get(game.open_session.get_absolute_url())).text
    for step in (undo_last, advance):
        step(game)
        assert "From the <chair> Pay your subs" in Page(client.get(session.get_absolute_url())).text


def test_an_issue_has_one_editorial_and_a_second_tab_loses_nothing(game, gm):
    editor, form = client_for(gm), editorial_form(game, game.open_session)
    assert editor.post(form, PIECE).status_code == editor.post(form, PIECE).status_code == 302
    refused = Page(editor.post(form, PIECE | {"body": "Second thoughts"}))
    assert "has an editorial already" in refused.text
    assert "Second thoughts" in refused.text
    assert editor.get(form).url == page_url("community:edit", game, game.posts.get().number)


def test_only_a_gm_writes_an_editorial_and_only_for_a_real_session(game, gm, club):
    assert client_for(club.manager).get(editorial_form(game, game.open_session)).status_code == 403
    with pytest.raises(Refused, match="Only a GM"):
        posts.publish_editorial(game, club.manager, game.open_session.key, **PIECE)
    for query in ("?session=99", "?session=x", "?season=9&session=1"):
        path = page_url("community:write", game, "editorial") + query
        assert client_for(gm).post(path, PIECE).status_code == 404


def test_the_press_is_what_was_written_since_the_run_before(client, game, gm, club, monkeypatch):
    def write(title, kind="article"):
        return PostFactory(game=game, author=club.manager, kind=kind, title=title)

    def titles(session):
        return [post.title for post in press.press_of(game, session.key, session).pieces]

    write("Old news")
    earlier = advance(game)
    write("We will win", "blog")
    write("Chatter", "forum")
    write("Our new sweeper")
    posts.set_hidden(write("Libel"), gm, hidden=True)
    later = advance(game)
    write("Too late")
    for session in (earlier, later):
        session.refresh_from_db()
    assert (titles(earlier), titles(later)) == (["Old news"], ["We will win", "Our new sweeper"])
    assert (
        "The press Blog We will win Some words. ann"
        in Page(client.get(later.get_absolute_url())).text
    )
    monkeypatch.setattr(press, "MAX_PIECES", 1)
    assert press.press_of(game, later.key, later).has_more
