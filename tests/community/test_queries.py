from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from community import polls, posts
from community.messages import send_message
from community.predictions import open_fixtures, predict
from community.subjects import match_key, match_subject
from gamemaster.controls import advance
from tests.factories import PostFactory
from tests.pages import client_for, page_url

LISTS = "home newspapers blogs announcements forum wall rules polls predictions messages"


def chatter(game, gm, fixture, people, words):
    now, session = timezone.now(), game.open_session
    poll = polls.open_poll(game, gm, words, ["Yes", "No"], now + timedelta(days=1))
    posts.publish(game, gm, "announcement", words, words)
    for user in people:
        for kind in ("forum", "article", "blog"):
            posts.publish(game, user, kind, words, words)
        PostFactory(game=game, author=user, kind="wall", body=words)
        posts.reply(game.posts.filter(kind="forum").last(), user, words)
        posts.comment(game, user, match_subject(game, fixture), words)
        polls.vote(game, user, str(poll.number), 1, now)
        send_message(game, user, people[0] if user != people[0] else gm, words)
        scores = {match_key(each): (1, 0) for each in open_fixtures(game)}
        predict(game, user, session.season, session.number, scores, now)
    advance(game)


@pytest.mark.slow
def test_no_pages_queries_grow_with_what_has_been_written(game, club, rival, gm, fixture):
    game.gms.add(club.manager)
    club.manager.is_staff = True
    club.manager.save()
    addresses = [
        *(page_url(f"community:{name}", game) for name in LISTS.split()),
        page_url("community:post", game, 2),
        page_url("community:post", game, 3),
        page_url("community:newspaper", game, club),
        page_url("community:comments", game, "match", match_key(fixture)),
        page_url("community:conversation", game, "gina"),
        page_url("admin:posts", game),
        page_url("admin:polls", game),
    ]
    ann = client_for(club.manager)

    def count(address):
        assert ann.get(address).status_code == 200
        with CaptureQueriesContext(connection) as queries:
            ann.get(address)
        return len(queries)

    chatter(game, gm, fixture, [club.manager, gm], "First")
    few = {address: count(address) for address in addresses}
    for words in ("Second", "Third"):
        chatter(game, gm, fixture, [club.manager, rival.manager, gm], words)
    assert {address: count(address) for address in addresses} == few
    assert max(few.values()) <= 20, few
