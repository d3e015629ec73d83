"""The front page, the mail and the chat lead with one story, though it is written after the run."""

import pytest
from django.core.management import call_command
from django.utils import timezone

from gamemaster.analysing import catch_up
from gamemaster.controls import run_now
from gamemaster.run import run_if_due
from gamemaster.waiting_reports import MAX_WAIT
from messaging.outbox import send_due
from tests.games import undo_last
from tests.mail_server import part
from tests.pages import Page, words
from zine.reading import lead_story

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


def run(game):
    session = game.open_session
    run_now(game, session.key)
    assert run_if_due(session.pk)
    game.refresh_from_db()
    vars(game).pop("open_session")


def reports(mail_server):
    send_due()
    return [each for each in mail_server.to("ann") if "Your report" in each["Subject"]]


@pytest.mark.parametrize("play", [run, lambda game: call_command("advance", game.slug)])
def test_they_wait_for_the_issue_and_lead_with_it(
    client, game, club, mail_server, chat_server, play
):
    chat_server.connect(game, topics=["results"])
    play(game)
    game.refresh_from_db()
    assert reports(mail_server) == chat_server.new_messages() == []

    catch_up(game)
    story, [mail], [post] = (
        lead_story(game, game.turn),
        reports(mail_server),
        chat_server.new_messages(),
    )
    front = Page(client.get(game.get_absolute_url())).text
    for text in (front, post, part(mail, "plain"), words(part(mail, "html"))):
        assert story.headline in text
        assert story.opening in text
    # A reader who wants to watch first is not told by the subject or the first lines.
    assert story.headline not in mail["Subject"]
    for text in (part(mail, "plain"), words(part(mail, "html"))):
        assert (
            text.index("Watch the replays")
            < text.index(story.headline)
            < text.lower().index("results")
        )


def test_they_go_without_a_story_if_it_is_late(game, club, mail_server, chat_server, time_machine):
    chat_server.connect(game, topics=["results"])
    run(game)
    time_machine.move_to(timezone.now() + MAX_WAIT)
    [mail], [post] = reports(mail_server), chat_server.new_messages()
    assert "RESULTS" in part(mail, "plain")
    assert "zine" not in part(mail, "plain")
    assert club.name in post
    catch_up(game)
    assert (len(reports(mail_server)), chat_server.new_messages()) == (1, [])


def test_a_chat_without_scores_is_told_at_once_and_gets_no_story(game, club, chat_server):
    channel = chat_server.connect(game, topics=["results"], shows_scores=False)
    run(game)
    assert channel.posts.get().due_at <= timezone.now()
    catch_up(game)
    [post] = chat_server.new_messages()
    assert lead_story(game, game.turn).headline not in post


def test_a_private_games_story_stays_out_of_an_open_chat(game, club, chat_server):
    chat_server.connect(game, topics=["results"])
    game.private = True
    game.save()
    run(game)
    catch_up(game)
    [post] = chat_server.new_messages()
    assert post.startswith("Mswl: A session has been played.\n")
    assert lead_story(game, game.turn).headline not in post


def test_an_undo_during_the_wait_sends_no_results(
    game, club, mail_server, chat_server, time_machine
):
    chat_server.connect(game, topics=["results"])
    run(game)
    undo_last(game)
    [post] = chat_server.new_messages()
    assert "was undone" in post
    time_machine.move_to(timezone.now() + MAX_WAIT)
    assert reports(mail_server) == []
