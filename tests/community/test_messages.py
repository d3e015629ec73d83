import pytest
from django.utils import timezone

from community.messages import send_message
from tests.factories import UserFactory
from tests.pages import client_for, page_url
from web.desk.chores import community_chores

SECRET = "Take Pike for 300k"


@pytest.fixture
def rules():
    return "mswl"


def send(game, sender, recipient, body=SECRET):
    return client_for(sender).post(
        page_url("community:conversation", game, recipient.username), {"body": body}
    )


def test_a_message_is_unread_until_its_conversation_is_opened(game, club, rival):
    rival.manager.username = "Zoë.東京"
    rival.manager.save()
    for body in (SECRET, SECRET, "Well?"):
        send(game, club.manager, rival.manager, body)
    assert community_chores(game, rival.manager, timezone.now())[0].text == "Read 2 new messages."
    zoe = client_for(rival.manager)
    assert "2 new" in zoe.get(page_url("community:messages", game)).text
    text = zoe.get(page_url("community:messages", game), {"to": "ann"}, follow=True).text
    assert text.index(SECRET) < text.index("Well?")
    assert "2 new" not in zoe.get(page_url("community:messages", game)).text


def test_not_even_a_gm_who_owns_the_site_can_read_a_message(game, club, rival, gm, client):
    send(game, club.manager, rival.manager)
    gm.is_superuser = True
    gm.save()
    private = [
        page_url("community:messages", game),
        *(page_url("community:conversation", game, name) for name in ("ann", "bob")),
    ]
    for address in (*private, page_url("community:home", game), page_url("admin:posts", game)):
        assert SECRET not in client_for(gm).get(address).text
    assert {client.get(address).status_code for address in private} == {302}
    mail = game.mail.get(kind="message")
    assert mail.to == rival.manager
    assert SECRET not in mail.text and "ann" not in mail.subject + mail.text


def test_messages_stay_among_the_games_people(game, club):
    stranger = UserFactory(username="sam")
    assert send(game, club.manager, stranger).status_code == 404
    assert "Only the managers and GMs" in send(game, stranger, club.manager).text
    assert client_for(stranger).get(page_url("community:messages", game)).status_code == 403
    assert not game.messages.exists()


def test_the_31st_message_in_ten_minutes_is_refused_and_kept(game, club, gm):
    for n in range(30):
        send_message(game, club.manager, gm, f"No. {n}")
    text = send(game, club.manager, gm).text
    assert "The limit is 30 messages" in text and SECRET in text
