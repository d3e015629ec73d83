import pytest
from django.utils import timezone

from auctions.deals import accept
from auctions.proposals import propose
from community.subjects import match_key
from engine.market.trades import Share
from gamemaster.controls import advance
from tests.games import undo_last
from tests.pages import client_for, page_url


def comment(club, about, key, body="Well I never."):
    address = page_url("community:comments", club.game, about, key)
    return client_for(club.manager).post(address, {"body": body}, follow=True)


def test_a_match_comment_is_on_the_preview_and_the_report_and_survives_undo(
    game, club, fixture, client
):
    page = fixture.get_absolute_url()
    assert comment(club, "match", match_key(fixture)).redirect_chain == [(f"{page}#post-1", 302)]
    for step in (advance, undo_last, advance):
        step(game)
        assert "Well I never." in client.get(page).text


def test_a_comment_does_not_follow_its_number_to_another_match(game, club, fixture, client):
    key = match_key(fixture)
    comment(club, "match", key)
    game.fixtures.filter(pk=fixture.pk).update(home=fixture.away, away=fixture.home)
    assert "Well I never." not in client.get(fixture.get_absolute_url()).text
    assert "Well I never." in client.get(page_url("community:post", game, 1), follow=True).text
    refused = comment(club, "match", key, "From a stale page").text
    assert "no longer part of the game" in refused and "From a stale page" in refused
    assert game.posts.count() == 1


def test_an_auction_takes_comments(game, club):
    while not (lot := game.lots.first()):
        advance(game)
    response = comment(club, "auction", f"{lot.season}-{lot.session}")
    assert response.request["PATH_INFO"] == page_url(
        "public:auction", game, lot.season, lot.session
    )
    assert "Well I never." in response.text


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_trade_takes_comments_only_once_it_is_public(game, club, rival, client):
    session, now = (game.open_session.season, game.open_session.number), timezone.now()
    player = game.players.filter(club=rival).last().number
    terms = Share(club=club.number, cash=50), Share(club=rival.number, players=(player,))
    number = propose(club, *session, *terms, arrived=now).number
    assert client.get(page_url("community:comments", game, "trade", number)).status_code == 404
    comment(club, "trade", number)
    assert not game.posts.exists()
    accept(rival, *session, number, arrived=now)
    comment(club, "trade", number)
    assert "Well I never." in client.get(page_url("desk:trade", game, number)).text


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("parts", [("match", "99999"), ("auction", "1"), ("player", "1")])
def test_what_does_not_exist_has_no_comments_page(game, client, parts):
    assert client.get(page_url("community:comments", game, *parts)).status_code == 404
