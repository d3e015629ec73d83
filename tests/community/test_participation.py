from dataclasses import replace

import pytest

from clubs.models import Club
from community import posts
from community.subjects import match_key
from gamemaster.controls import advance
from gamemaster.planning import plan_settings
from tests.community.actions import delete, hide, play_to_awards, run_and_read_bonus, write
from tests.factories import PostFactory
from tests.games import play_season, undo_last
from tests.pages import client_for, page_url

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


def articles(club, count):
    return [write(club.game, club.manager, "article", long(f"Part {n}.")) for n in range(count)]


def long(words):
    return words.ljust(300, "!")


def rewrite(post, body):
    posts.edit(post, post.author, body, post.title)


@pytest.mark.parametrize(("rules", "bonus"), [("mswl", 5 + 3), ("manager", 3 + 1)])
def test_a_blog_and_a_match_comment_are_paid_for_once(game, club, fixture, bonus):
    write(game, club.manager, "blog", long("News"))
    ann = client_for(club.manager)
    ann.post(
        page_url("community:comments", game, "match", match_key(fixture)),
        {"body": "Come on, you reds!"},
    )
    assert f"<strong>{bonus}k</strong> earned" in ann.get(page_url("community:home", game)).text
    assert run_and_read_bonus(club) == [bonus]
    assert run_and_read_bonus(club) == []


@pytest.mark.parametrize(("rules", "cap"), [("mswl", 10), ("manager", 20)])
def test_the_bonus_is_capped_and_the_rest_is_not_carried_over(game, club, cap):
    articles(club, 5)
    assert (
        f"at most {cap}k a session"
        in client_for(club.manager).get(page_url("community:home", game)).text
    )
    assert run_and_read_bonus(club) == [cap]
    assert run_and_read_bonus(club) == []


def test_a_post_deleted_or_hidden_before_the_run_earns_nothing(game, club, gm):
    first, second = articles(club, 2)
    delete(first)
    hide(second, gm)
    assert run_and_read_bonus(club) == []


def test_deleting_a_post_that_was_paid_for_returns_its_pay_once(game, club):
    (post,) = articles(club, 1)
    assert run_and_read_bonus(club) == [5]
    delete(post)
    assert (
        "return <strong>5k" in client_for(club.manager).get(page_url("community:home", game)).text
    )
    assert run_and_read_bonus(club) == [-5]
    assert run_and_read_bonus(club) == []


@mswl
def test_deleting_a_post_that_was_over_the_cap_costs_nothing(club):
    written = articles(club, 3)
    assert run_and_read_bonus(club) == [10]
    delete(written[0])
    assert run_and_read_bonus(club) == []
    delete(written[1])
    assert run_and_read_bonus(club) == [-5]


@manager
def test_a_post_that_is_hidden_and_shown_again_ends_up_paid_once(game, club, gm):
    (post,) = articles(club, 1)
    assert run_and_read_bonus(club) == [5]
    hide(post, gm)
    assert run_and_read_bonus(club) == [-5]
    client_for(gm).post(page_url("admin:show_post", game, post.number))
    assert run_and_read_bonus(club) == [5]


def test_a_re_run_pays_the_same_whatever_was_written_or_deleted_since(game, club):
    (post,) = articles(club, 1)
    assert run_and_read_bonus(club) == [5]
    write(game, club.manager, "article", long("After the run."))
    undo_last(game)
    write(game, club.manager, "article", long("After the undo."))
    delete(post)
    assert run_and_read_bonus(club) == [5]
    assert run_and_read_bonus(club) == [10, -5]
    undo_last(game)
    undo_last(game)
    assert [run_and_read_bonus(club) for _ in range(3)] == [[5], [10, -5], []]


@mswl
def test_the_close_season_counts_towards_session_1_under_one_cap(game, club):
    play_to_awards(game)
    for words in ("Play-offs.", "First auction.", "Second auction."):
        write(game, club.manager, "blog", long(words))
        assert (
            "carried forward" in client_for(club.manager).get(page_url("community:home", game)).text
        )
        assert run_and_read_bonus(club) == []
    assert game.open_session.number == 1
    assert run_and_read_bonus(club) == [10]


@mswl
def test_a_gm_who_manages_a_club_earns_nothing_by_announcing(game, club):
    game.gms.add(club.manager)
    write(game, club.manager, "announcement", long("News"))
    assert run_and_read_bonus(club) == []


@mswl
def test_a_manager_who_has_left_cannot_cost_their_old_club_anything(game, club):
    (post,) = articles(club, 1)
    advance(game)
    Club.objects.filter(pk=club.pk).update(manager=None, seat="vacant")
    delete(post)
    assert run_and_read_bonus(club) == []


@mswl
def test_the_close_season_shows_the_rates_that_next_season_will_pay(game, club, gm):
    printed = game.rulebook.Settings()
    plan_settings(
        game, replace(printed, money=replace(printed.money, most_participation=4)), [], gm
    )
    while game.open_session.kind != "auction":
        advance(game)
    articles(club, 1)
    page = client_for(club.manager).get(page_url("community:home", game)).text
    assert "<strong>4k</strong> earned, of at most 4k" in page
    play_season(game)
    assert run_and_read_bonus(club) == [4]


@manager
@pytest.mark.parametrize(("kind", "least"), [("article", 300), ("blog", 150), ("forum", 15)])
def test_a_post_earns_only_once_it_has_the_least_length(game, club, kind, least):
    editor = client_for(club.manager).get(page_url("community:write", game, kind)).text
    assert f"at least {least} characters" in editor
    post = write(game, club.manager, kind, "é" * (least - 1))
    assert run_and_read_bonus(club) == []
    rewrite(post, "é" * least)
    (bonus,) = run_and_read_bonus(club)
    assert bonus > 0


def test_a_paid_post_that_is_cut_short_returns_its_pay_once(game, club):
    (post,) = articles(club, 1)
    assert run_and_read_bonus(club) == [5]
    rewrite(post, long("Other words."))
    assert run_and_read_bonus(club) == []
    rewrite(post, "A")
    assert run_and_read_bonus(club) == [-5]
    assert run_and_read_bonus(club) == []


@mswl
def test_a_post_keeps_its_pay_by_the_length_asked_when_it_was_paid(game, club):
    (post,) = articles(club, 1)
    advance(game)
    tally = game.tallies.get(turn=game.turn - 1)
    del tally.rates["lengths"]
    tally.save()
    rewrite(post, "Short.")
    assert run_and_read_bonus(club) == []


@manager
def test_the_replies_in_a_hidden_topic_earn_nothing(game, club, gm):
    topic = PostFactory(game=game, author=gm, kind="forum")
    posts.reply(topic, club.manager, long("I agree."))
    (bonus,) = run_and_read_bonus(club)
    hide(topic, gm)
    assert run_and_read_bonus(club) == [-bonus]
    assert run_and_read_bonus(club) == []
