"""What the chat is told, and when."""

from datetime import timedelta

import pytest

from auctions import deals
from auctions.state import read_lot
from community import posts
from engine.market.catalogue import lot_name
from gamemaster.controls import advance, pause, postpone, start
from gamemaster.game_checks import check_games
from leagues.models import ChatPost
from tests import market
from tests.games import send, undo_last
from tests.pages import page_url

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
DAY = timedelta(days=1)


def sweep_at(time_machine, when):
    time_machine.move_to(when, tick=False)
    check_games(when)


def set_deadline_in_a_week(game):
    deadline = game.open_session.opened_at + 7 * DAY
    postpone(game, game.open_session.key, deadline)
    return deadline


def announce(game, gm):
    return posts.publish(game, gm, "announcement", "Fees are **due**.", "Hush money")


def test_a_day_before_the_deadline_it_names_the_missing_clubs_once(
    game, club, rival, chat_server, time_machine
):
    chat_server.connect(game, topics=["deadline"])
    for each, name in ((club, "Cleeve"), (rival, "Barrow")):
        game.clubs.filter(pk=each.pk).update(name=name)
    deadline = set_deadline_in_a_week(game)
    sweep_at(time_machine, deadline - DAY - timedelta(minutes=1))
    assert chat_server.new_messages() == []
    for hours in (0, 1):
        sweep_at(time_machine, deadline - DAY + timedelta(hours=hours))
    (message,) = chat_server.new_messages()
    assert message.startswith("Mswl: A day to go, waiting for Barrow and Cleeve.\n")
    assert game.rhythm.local_time(deadline) in message

    send(club)
    postpone(game, game.open_session.key, deadline + DAY)
    sweep_at(time_machine, deadline + DAY - timedelta(hours=5))
    assert chat_server.new_messages()[0].startswith("Mswl: 5 hours to go, waiting for Barrow.\n")


@pytest.mark.parametrize("overtake", [pause, advance])
def test_a_deadline_that_no_longer_applies_is_not_posted(game, chat_server, time_machine, overtake):
    chat_server.connect(game, topics=["deadline"])
    sweep_at(time_machine, set_deadline_in_a_week(game) - DAY)
    overtake(game)
    assert chat_server.new_messages() == []
    assert ChatPost.objects.get().state == "dropped"


def test_results_have_every_score_or_only_a_link_to_the_replays(game, fixture, chat_server):
    channel = chat_server.connect(game, topics=["results"])
    session = advance(game)
    assert chat_server.attempts == 0  # The run itself sends nothing.
    (message,) = chat_server.new_messages()
    played = game.fixtures.filter(match__turn=game.turn)
    assert fixture in played
    for each in played:
        assert f"\n{each.home} {each.home_goals}–{each.away_goals} {each.away}" in message
    assert message.endswith(page_url("session", game, *session.key))

    channel.shows_scores = False
    channel.save()
    session = advance(game)
    assert chat_server.new_messages() == [
        f"Mswl: {session.name} has been played.\nWatch the matches before you see the scores:\n"
        f"http://127.0.0.1:8000{page_url('replays', game, *session.key)}"
    ]


def test_an_undo_drops_unsent_results_and_a_rerun_posts_its_own(game, fixture, chat_server):
    chat_server.connect(game, topics=["results"])
    session = advance(game)
    undo_last(game)
    advance(game)
    undone, results = chat_server.new_messages()
    assert undone.startswith(f"Mswl: {session.name} was undone.")
    assert results.startswith(f"Mswl: {session.name} has been played.")


def test_an_auction_is_posted_when_it_opens_and_ends_and_no_bid_before(
    game, club, chat_server, time_machine
):
    lots = market.play_to_auction(game)
    if not game.is_ticking:
        start(game)
    chat_server.connect(game, topics=["auctions"])
    market.set_balance(club, 2000)
    market.bid(club, {lots[0].number: 1987})
    for _ in range(2):
        sweep_at(time_machine, game.open_session.opened_at)
    (opened,) = chat_server.new_messages()
    assert f"with {len(lots)} lots" in opened
    assert all(lot_name(read_lot(lot)) in opened for lot in lots)
    assert "987" not in opened
    assert club.name not in opened

    advance(game)
    (ended,) = chat_server.new_messages()
    assert f" to {club} for {game.sales.get(lot=lots[0]).price:,}k" in ended


def test_a_trade_is_posted_only_once_it_is_public(game, club, rival, gm, chat_server):
    chat_server.connect(game, topics=["trades"])
    game.trades_need_approval = True
    game.save()
    pause(game)
    offer = market.offer(club, rival, message="Between us")
    market.accept(rival, offer)
    assert chat_server.new_messages() == []

    deals.approve(game, offer.number, gm)
    link = f"http://127.0.0.1:8000{page_url('deals', game)}"
    assert chat_server.new_messages() == [f"Mswl: Trade 1 is done: {offer.summary}.\n{link}"]
    deals.reverse(game, offer.number, "A slip", gm)
    assert chat_server.new_messages() == [
        f"Mswl: Trade 1 was reversed: {offer.summary}.\nThe GM's reason: A slip\n{link}"
    ]


def test_an_announcement_is_posted_unless_it_is_hidden_first(game, gm, chat_server):
    chat_server.connect(game)
    posts.set_hidden(announce(game, gm), gm, hidden=True)
    posts.publish(game, gm, "forum", "Not for the chat", "A topic")
    announce(game, gm)
    (message,) = chat_server.new_messages()
    assert message.startswith("Mswl: Hush money\n\nFees are due.\nhttp")


def test_a_topic_that_is_switched_off_stops_its_waiting_posts_too(game, gm, chat_server):
    channel = chat_server.connect(game)
    announce(game, gm)
    channel.topics = ["deadline"]
    channel.save()
    advance(game)
    assert chat_server.new_messages() == []
    assert ChatPost.objects.count() == 1


def test_a_private_game_gives_only_links_until_the_gm_vouches_for_the_chat(game, gm, chat_server):
    channel = chat_server.connect(game, topics=["results", "announcements"])
    announce(game, gm)
    advance(game)
    game.private = True
    game.save()
    link = f"http://127.0.0.1:8000{game.get_absolute_url()}"
    assert chat_server.new_messages() == [
        f"Mswl: There is a new announcement.\n{link}",
        f"Mswl: A session has been played.\n{link}",
    ]
    channel.members_only = True
    channel.save()
    posts.publish(game, gm, "announcement", "For members", "News")
    assert "For members" in chat_server.new_messages()[0]
