import io
import zipfile
import zlib
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from clubs.models import Club
from clubs.seats import present_tenure
from community.messages import send_message
from engine.manager.team.orders import Orders, Preseason
from engine.problems import Refused
from gamemaster.accounts import issue_reset_link, note_access, owner_token, set_games_run
from gamemaster.analysing import catch_up
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.club_names import choose_names
from gamemaster.controls import advance
from gamemaster.personal_data.deletion import KEPT, delete_account
from gamemaster.personal_data.download import PARTS, personal_data
from gamemaster.personal_data.mentions import without_name
from gamemaster.seats import name_stand_in
from leagues.log import log
from leagues.models import Game
from leagues.tokens import make_token
from matches.models import Honour, ManagerTotal
from matches.orders import send_orders
from messaging.models import ReplySetting
from tests.factories import ClubFactory, PostFactory, UserFactory
from tests.games import send, undo_last
from zine.models import Issue

NAME, EMAIL, PASSWORD = "zebulon", "zq@example.org", "a long password"
DELETE = reverse("account_delete")
one_rule_set = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture
def leaver(db):
    return UserFactory(username=NAME, email=EMAIL, password=PASSWORD)


@pytest.fixture
def their_club(game, fixture, leaver):
    return ClubFactory(game=game, number=fixture.home.number, manager=leaver)


def tables_with(*words):
    found = set()
    for model in apps.get_models():
        for row in model._default_manager.values_list():
            packed = [bytes(cell) for cell in row if isinstance(cell, bytes | memoryview)]
            text = str([row, *(zlib.decompress(each) for each in packed if each[:1] == b"x")])
            if any(word in text.lower() for word in words):
                found.add(model._meta.label)
    return found


@one_rule_set
def test_a_deleted_account_leaves_results_and_threads_whole_under_no_name(
    client, game, gm, leaver, their_club, rival, start_solo
):
    set_games_run(leaver, [game], gm)
    log(game, "A ruling.", leaver, [their_club.number])
    choose_names(their_club, leaver, {"name": "", "stadium": "New Park", "nickname": ""})
    name_stand_in(rival, leaver, gm)
    issue_reset_link(leaver, gm)
    note_access(leaver, gm)
    make_token(game, leaver, "A bot")
    tenure = present_tenure(their_club)
    tenure.earlier_name = "Z. Quill"
    tenure.save()
    ReplySetting.objects.create(tenure=tenure, addresses=[EMAIL])
    game.applications.create(name=NAME, email=EMAIL.upper())
    post = PostFactory(game=game, author=leaver, kind="forum", title="A topic", body="Still here")
    log(game, f"{post} was edited.", gm)
    send_message(game, leaver, rival.manager, "Good luck")
    send(their_club)
    advance(game)
    catch_up(game)
    record = {"game": game, "turn": 0, "season": 1, "club": their_club}
    Honour.objects.create(**record, title="Champions", manager=NAME)
    figures = dict.fromkeys(("played", "won", "drawn", "lost", "goals_for", "goals_against"), 0)
    ManagerTotal.objects.create(**record, name="Z. Quill", **figures)
    solo = start_solo(user=leaver)
    export_game(game, archive := io.BytesIO())
    import_game(archive, "copy")
    results = list(game.fixtures.values())
    # Whichever of its phrases the zine chose, this one has the manager.
    issue = Issue.objects.filter(game=game).latest("turn")
    issue.contents["market"] = f"He will be playing for {{tenure:{tenure.pk}}}."
    issue.save()
    zine = reverse("public:zine", args=[game.slug])
    assert f"playing for {NAME}" in client.get(zine, follow=True).text

    client.force_login(leaver)
    assert "Your account has been deleted" in (
        client.post(DELETE, {"password": PASSWORD}, follow=True).text
    )

    assert tables_with(NAME, EMAIL, "quill") == set()
    assert not Session.objects.exists()
    assert not Game.objects.filter(pk=solo.pk).exists()
    assert Club.objects.get(pk=their_club.pk).seat == "vacant"
    assert list(game.fixtures.values()) == results
    assert "playing for Former member" in client.get(zine, follow=True).text
    topic = client.get(reverse("community:post", args=[game.slug, post]), follow=True).text
    assert "Still here" in topic
    assert "Former member" in topic
    client.force_login(rival.manager)
    post.refresh_from_db()
    conversation = reverse("community:conversation", args=[game.slug, post.author.username])
    assert "Good luck" in client.get(conversation).text

    undo_last(game)
    advance(game)
    assert not audit(game).faults
    export_game(game, archive := io.BytesIO())
    with zipfile.ZipFile(archive) as files:
        assert not any(NAME.encode() in files.read(name) for name in files.namelist())
    import_game(archive, "later")
    assert tables_with(NAME) == set()


def test_a_name_that_is_also_a_word_is_replaced_only_where_it_means_the_person():
    text = "manager is the new manager of manager’s Town. Reason: a manager left."
    changed = "X is the new manager of manager’s Town. Reason: a manager left."
    assert without_name(text, "manager", "X") == changed
    for other in ("jo.ann is the new manager of A.", "It resets the password of ann.lee."):
        assert without_name(other, "ann", "X") == other


def test_a_wrong_password_deletes_nothing(client, leaver):
    client.force_login(leaver)
    assert "That is not your password" in client.post(DELETE, {"password": "no"}).text
    assert User.objects.contains(leaver)


def test_the_last_owner_who_can_log_in_must_stay(db):
    first, second = UserFactory.create_batch(2, is_superuser=True)
    UserFactory(is_superuser=True, is_active=False)
    delete_account(first, timezone.now())
    with pytest.raises(Refused, match="only owner"):
        delete_account(second, timezone.now())
    assert owner_token() is None


@one_rule_set
def test_leaving_after_a_deadline_cannot_withdraw_final_orders(game, leaver, their_club):
    send(their_club)
    with pytest.raises(Refused, match="has just passed"):
        delete_account(leaver, game.open_session.deadline + timedelta(seconds=1))
    assert their_club.orders.get().sent_by == leaver


@one_rule_set
def test_the_download_has_ones_own_data_and_no_keys(client, game, leaver, their_club, rival):
    send(their_club)
    send(rival)
    send_message(game, rival.manager, leaver, "¿Qué tal?")
    make_token(game, leaver, "A bot")
    client.force_login(leaver)
    response = client.get(reverse("account_download"))
    data = response.json()
    assert data["account"]["email"] == EMAIL
    assert [each["club"] for each in data["orders"]] == [their_club.name]
    assert [(each["sender"], each["body"]) for each in data["messages_received"]] == [
        ("bob", "¿Qué tal?")
    ]
    for key in (leaver.password, game.tokens.get().digest, rival.manager.email):
        assert key not in response.text


@pytest.mark.parametrize("rules", ["manager"])
def test_a_gm_cannot_download_the_managers_preseason_choices(game, gm, leaver):
    def choices_downloaded_by(user):
        return [each["data"].get("preseason") for each in personal_data(user)["orders"]]

    club = ClubFactory(game=game, number=game.clubs.first().number, manager=leaver)
    send(club, orders := Orders(preseason=Preseason(cps=1)))
    # The order form carries the choices into a GM's or a stand-in's version, and doesn't show them.
    send_orders(club, *game.open_session.key, orders, by=gm, arrived=timezone.now(), replaces=1)
    assert choices_downloaded_by(gm) == [None]
    assert [each["cps"] for each in choices_downloaded_by(leaver)] == [1]


def test_every_reference_to_an_account_is_in_the_download():
    references = {
        (each.related_model._meta.label, each.field.name)
        for each in User._meta.get_fields(include_hidden=True)
        if each.one_to_many and each.related_model._meta.app_label not in ("auth", "admin")
    }
    given = {(label, lookup) for label, lookup, _ in PARTS.values()}
    assert references - given == {("clubs.Club", "manager")}  # Its tenure is given.
    assert set(KEPT) <= references
