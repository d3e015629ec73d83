from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from community import posts
from tests.community.actions import delete, hide, write
from tests.factories import GameFactory, PostFactory, UserFactory
from tests.pages import client_for, page_url

NASTY = "<script>alert('Ó’Néill 東京 ⚽')</script>"


@pytest.fixture
def rules():
    return "mswl"


@pytest.mark.parametrize("rules", ["mswl", "manager"])
def test_a_visitor_reads_every_kind_of_post_as_text(game, club, gm, client):
    lists = {"article": "newspapers", "blog": "blogs", "forum": "forum", "wall": "wall"}
    written = {page: write(game, club.manager, kind, NASTY, NASTY) for kind, page in lists.items()}
    written["announcements"] = write(game, gm, "announcement", NASTY, NASTY)
    written["rules"] = write(game, gm, "house-rules", NASTY)
    addresses = [
        page_url("community:home", game),
        page_url("community:newspaper", game, club),
        game.get_absolute_url(),
    ]
    for page, post in written.items():
        addresses += [page_url(f"community:{page}", game), page_url("community:post", game, post)]
    for address in addresses:
        text = client.get(address, follow=True).text
        assert "Ó’Néill 東京 ⚽" in text, address
        assert "<script>alert" not in text


def test_newspapers_show_pictures_and_blogs_do_not(game, club, client):
    for kind in ("article", "blog"):
        post = write(game, club.manager, kind, "![Ground](https://example.org/a.jpg)")
        shown = (
            '<img src="https://example.org'
            in client.get(page_url("community:post", game, post)).text
        )
        assert shown == (kind == "article")


def test_someone_from_another_game_cannot_write(game):
    stranger = UserFactory(username="sam", is_staff=True)
    GameFactory(rules="mswl", slug="other", gm=stranger)
    sam = client_for(stranger)
    assert sam.get(page_url("community:write", game, "blog")).status_code == 403
    text = sam.post(page_url("community:wall", game), {"body": "Let me in"}).text
    assert "Only the managers and GMs" in text and "Let me in" in text
    assert not game.posts.exists()


@pytest.mark.parametrize("kind", ["announcement", "house-rules"])
def test_only_a_gm_writes_announcements_and_house_rules(game, club, kind):
    ann = client_for(club.manager)
    assert ann.get(page_url("community:write", game, kind)).status_code == 403
    assert (
        "Only a GM"
        in ann.post(page_url("community:write", game, kind), {"title": "A", "body": "B"}).text
    )
    assert not game.posts.exists()


def test_an_announcement_is_mailed_with_a_one_line_subject(game, club, gm):
    write(game, gm, "announcement", title="Café\r\nBcc: x@example.org")
    mail = game.mail.get(kind="announcement")
    assert (mail.to, mail.subject) == (club.manager, "Mswl: Café Bcc: x@example.org")


def test_the_gm_has_one_page_of_house_rules(game, gm, client):
    assert "Playing is free" in client.get(page_url("community:rules", game)).text
    write(game, gm, "house-rules", "Be kind.")
    write(game, gm, "house-rules", "[Donate](https://example.org/tin)")
    assert 'href="https://example.org/tin"' in client.get(page_url("community:rules", game)).text
    assert game.posts.count() == 1


def test_a_post_that_is_too_long_is_refused_whole_and_kept(game, club):
    text = (
        client_for(club.manager).post(page_url("community:wall", game), {"body": "é" * 3001}).text
    )
    assert "This has 3,001 characters, and the most is 3,000." in text and "é" * 3001 in text
    assert write(game, club.manager, "wall", "a\r\n" * 1499 + "ab").body.count("\n") == 1499


def test_the_31st_post_in_ten_minutes_waits_and_deleting_does_not_help(game, club):
    for n in range(30):
        posts.delete(
            PostFactory(game=game, author=club.manager, kind="wall", body=f"No. {n}"), club.manager
        )
    text = (
        client_for(club.manager).post(page_url("community:wall", game), {"body": "One more"}).text
    )
    assert "The limit is 30 posts in 10 minutes" in text and "One more" in text
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert write(game, club.manager, "wall", "One more").number == 31


def test_a_double_click_posts_once(game, club):
    assert write(game, club.manager, "forum") == write(game, club.manager, "forum")


def test_a_preview_saves_nothing(game, club):
    data = {"title": "Draft", "body": "**Bold**", "preview": ""}
    text = client_for(club.manager).post(page_url("community:write", game, "blog"), data).text
    assert "<strong>Bold</strong>" in text and "**Bold**" in text and ">Draft</h3>" in text
    assert not game.posts.exists()


def test_only_the_author_deletes_and_only_they_or_a_gm_edits(game, club, rival, gm, client):
    post = PostFactory(game=game, author=club.manager, kind="blog")
    change = {"title": "New", "body": "Changed"}
    assert (
        client_for(rival.manager).post(page_url("community:edit", game, 1), change).status_code
        == 403
    )
    for other in (rival.manager, gm):
        assert client_for(other).post(page_url("community:delete", game, 1)).status_code == 403
    assert client_for(rival.manager).post(page_url("admin:hide_post", game, 1)).status_code == 403

    entries = game.log.count()
    assert (
        "Changed"
        in client_for(club.manager)
        .post(page_url("community:edit", game, 1), change, follow=True)
        .text
    )
    assert game.log.count() == entries
    text = (
        client_for(gm)
        .post(page_url("community:edit", game, 1), change | {"body": "Tamed"}, follow=True)
        .text
    )
    assert "Tamed" in text and "edited by the GM" in text
    assert (game.log.first().by, game.log.first().text) == (
        "gina",
        "ann’s blog post (number 1) was edited.",
    )

    delete(post)
    assert client.get(page_url("community:post", game, 1)).status_code == 404
    assert game.posts.values_list("title", "body").get() == ("", "")


@pytest.mark.parametrize("kind", ["article", "forum", "wall"])
def test_a_hidden_post_is_read_only_by_its_author_and_the_gm(game, club, rival, gm, kind):
    title = "" if kind == "wall" else "Rude title"
    post = PostFactory(game=game, author=club.manager, kind=kind, body="Rude words", title=title)
    if kind == "forum":
        posts.reply(post, rival.manager, "Steady on.")
    hide(post, gm, "Language.")
    assert game.log.first().text.endswith("(number 1) was hidden. Language.")
    bob = client_for(rival.manager)
    pages = [
        page_url(f"community:{name}", game) for name in ("home", "newspapers", "forum", "wall")
    ]
    for address in (*pages, page_url("community:post", game, 1), game.get_absolute_url()):
        assert "rude" not in bob.get(address, follow=True).text.lower()
    for reader in (club.manager, gm):
        assert (
            "Rude words"
            in client_for(reader).get(page_url("community:post", game, 1), follow=True).text
        )
    change = {"title": "A", "body": "Ruder"}
    assert (
        "Only a GM"
        in client_for(club.manager).post(page_url("community:edit", game, 1), change).text
    )


def test_a_reply_lifts_its_topic_and_outlives_the_opening_post(game, club, rival, client):
    first = PostFactory(game=game, author=club.manager, kind="forum", title="Older topic")
    PostFactory(game=game, author=club.manager, kind="forum", title="Newer topic")
    client_for(rival.manager).post(page_url("community:post", game, first), {"body": "I agree."})
    text = client.get(page_url("community:forum", game)).text
    assert text.index("Older topic") < text.index("Newer topic")
    assert "Re: Older topic" in client.get(page_url("community:home", game)).text
    delete(first)
    assert "I agree." in client.get(page_url("community:post", game, 3), follow=True).text


def test_a_posts_address_leads_to_its_page_of_a_long_thread(game, club, rival, client):
    topic = PostFactory(game=game, author=club.manager, kind="forum")
    for n in range(30):
        posts.reply(topic, rival.manager, f"Reply {n}")
    assert client.get(page_url("community:post", game, 30)).url.endswith("/posts/1/#post-30")
    assert client.get(page_url("community:post", game, 31)).url.endswith("/posts/1/?page=2#post-31")


@pytest.mark.parametrize("order", ["hide", "hide delete", "delete hide"])
def test_a_hidden_topic_hides_its_replies_until_the_gm_shows_it(
    game, club, rival, gm, client, order
):
    topic = PostFactory(game=game, author=club.manager, kind="forum")
    posts.reply(topic, rival.manager, "Rude reply")
    posts.reply(PostFactory(game=game, author=gm, kind="forum"), rival.manager, "Polite reply")
    for step in order.split():
        hide(topic, gm) if step == "hide" else delete(topic)

    lists = (
        page_url("community:home", game),
        game.get_absolute_url(),
        f"/api/v1/games/{game.slug}/posts/",
    )
    for address in (
        *lists,
        page_url("community:post", game, 1),
        page_url("community:post", game, 2),
    ):
        text = client.get(address, follow=True).text
        assert "Rude reply" not in text
        assert ("Polite reply" in text) == (address in lists)
    assert client.get(page_url("community:forum", game)).text.count("2 posts") == 1
    assert (
        "takes no more replies"
        in client_for(gm).post(page_url("community:post", game, 1), {"body": "A"}).text
    )
    for reader in (rival.manager, gm):
        assert "Rude reply" in client_for(reader).get(page_url("community:post", game, 1)).text

    client_for(gm).post(page_url("admin:show_post", game, 1))
    text = client.get(page_url("community:post", game, 1)).text
    assert "Rude reply" in text
    assert ("was deleted by its author" in text) == ("delete" in order)
