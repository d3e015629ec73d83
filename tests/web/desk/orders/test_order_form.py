"""What the order form does alike in both games."""

from datetime import timedelta
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.controls import advance
from matches.models import Draft
from matches.orders import read_orders
from tests.games import open_fixtures, send, suggested
from tests.order_forms import Tab

BACKGROUND = {"headers": {"X-Requested-With": "fetch"}}


@pytest.fixture
def tab(club):
    return Tab(club)


@pytest.fixture
def lines(rules):
    """The names of the goal, the defence and the attack."""
    return {"mswl": ("Gk", "Df", "Fw"), "manager": ("GK", "DF", "FW")}[rules]


def swap(tab, fixture, lines):
    """Change a defender and a forward over. Returns the new defence."""
    _, back, front = lines
    defence, attack = tab.players(fixture.number, back), tab.players(fixture.number, front)
    defence[0], attack[0] = attack[0], defence[0]
    tab.set(fixture.number, **{back: defence, front: attack})
    return defence


@pytest.mark.slow
def test_the_untouched_form_counts_as_orders_all_season(game, club):
    tab = Tab(club)
    while game.open_session.season == 1:
        own = {f.number for f in open_fixtures(game) if club.pk in (f.home_id, f.away_id)}
        if own:
            assert Tab(club, client=tab.client).send().lineups.keys() == own
        advance(game)
    assert not game.notices.filter(club=club.number, topic__in=["NMR", "Changes to your orders"])


def test_a_side_that_the_computer_picked_says_so_and_a_sent_one_does_not(tab):
    assert f"<title>Orders for session {tab.club.game.open_session.number} " in tab.html
    assert tab.html.count("<strong>Picked for you.") == len(tab.values["match"])
    tab.send()
    assert "Picked for you." not in tab.open().html


def test_the_form_starts_from_the_last_line_up(game, club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    tab.press(f"copy:{fixture.number}").send()
    advance(game)
    with edit_state(game) as state:
        player = state.clubs[club.number].player(defence[0])
        player.ban, player.fitness, player.endurance = 0, 0, 100
    later = Tab(club)
    assert defence[0] in later.players(later.values["match"][0], lines[1])


@pytest.mark.parametrize("mishap", ["ban", "injury", "sale"])
def test_the_last_line_up_is_mended(game, club, fixture, tab, lines, mishap):
    lost = tab.players(fixture.number, lines[1])[0]
    tab.press(f"copy:{fixture.number}").send()
    advance(game)
    with edit_state(game) as state:
        own = state.clubs[club.number]
        player = own.player(lost)
        if mishap == "sale":
            state.retire(own, player)
        elif mishap == "ban":
            player.ban = 9
        else:
            player.fitness = player.endurance = -300
    later = Tab(club)
    assert "Changed for this match" in later.html
    assert all(lost not in lineup.players for lineup in later.send().lineups.values())


def test_sent_orders_that_a_sale_has_spoiled_open_mended(game, club, fixture, tab, lines):
    lost = tab.players(fixture.number, lines[1])[0]
    tab.send()
    with edit_state(game) as state:
        state.retire(state.clubs[club.number], state.clubs[club.number].player(lost))
    assert "Look again" in tab.open(reverse("desk:desk", args=[game.slug])).html
    assert lost not in tab.open().send().lineups[fixture.number].players


def test_orders_can_be_sent_ahead(game, club):
    session = game.open_session.number + 2
    orders = Tab(club, session=session).send()
    assert club.orders.get().session == session
    assert orders.lineups.keys() == {
        f.number for f in load_state(game).fixtures_in(session, club.number)
    }


def test_a_session_that_is_not_in_the_calendar_is_not_found(club):
    assert Tab(club, session=99).response.status_code == 404


def test_an_error_is_shown_and_all_input_is_kept(club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    tab.set(fixture.number, **{lines[0]: ""}).press("send")
    assert not club.orders.exists()
    assert any("11 players" in error for error in tab.errors)
    assert tab.players(fixture.number, lines[1]) == defence


def test_a_player_picked_twice_is_refused(club, fixture, tab, lines):
    defence = tab.players(fixture.number, lines[1])
    tab.set(fixture.number, **{lines[1]: [defence[1], *defence[1:]]}).press("send")
    assert any("twice" in error for error in tab.errors)


@pytest.mark.parametrize("junk", ["<b>x", "-7", "9" * 30, "\x00", "on:x", "G>x"])
@pytest.mark.slow
def test_junk_in_every_field_is_refused_and_stays_text(club, tab, junk):
    kept = ("csrfmiddlewaretoken", "owner", "match")
    tab.values = {k: v if k in kept else [junk] * len(v) for k, v in tab.values.items()}
    fixture = tab.values["match"][0]
    for verb in ("update", "review", "odds", "tactics", "use", "copy", "save", "send", "pick"):
        response = tab.post(f"{verb}:{fixture}")
        assert response.status_code == 200
        assert b"<b>x" not in response.content
    assert not club.orders.exists()


def test_the_review_sends_what_the_form_held(game, club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    tab.press("review")
    assert "Review your orders" in tab.html
    assert game.players.get(number=defence[0]).name in tab.html
    assert not club.orders.exists()
    tab.send()
    assert sorted(tab.open().players(fixture.number, lines[1])) == sorted(defence)


def test_an_earlier_version_can_be_used_again(game, club, fixture, tab, lines):
    first = tab.send()
    swap(tab.open(), fixture, lines)
    assert tab.send() != first
    tab.open(reverse("desk:receipt", args=[game.slug, 1, fixture.session, club, 1]))
    assert "A later one has replaced it" in tab.html
    assert tab.press("restore:1").send() == first


def test_edits_are_kept_as_a_draft_until_sent(game, club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    tab.post("update", **BACKGROUND)
    desk = reverse("desk:desk", args=[game.slug])
    assert "Draft, not sent" in tab.open(desk).html
    assert tab.open().players(fixture.number, lines[1]) == defence
    tab.send()
    assert "Draft, not sent" not in tab.open(desk).html


def test_a_draft_can_be_discarded(fixture, tab, lines):
    before = tab.players(fixture.number, lines[1])
    swap(tab, fixture, lines)
    assert tab.press("update").press("discard").players(fixture.number, lines[1]) == before
    assert not Draft.objects.exists()


def test_a_stale_tab_asks_before_replacing_newer_orders(club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    Tab(club).send()
    tab.press("send")
    assert club.orders.count() == 1
    assert "Send mine instead" in tab.html
    assert tab.players(fixture.number, lines[1]) == defence
    assert "Orders received" in tab.press("send:1").html
    assert club.orders.count() == 2


def test_the_form_waits_while_an_expired_login_is_renewed(club, fixture, tab, lines):
    club.manager.set_password("secret")
    club.manager.save()  # Which ends her sessions.
    defence = swap(tab, fixture, lines)
    assert tab.post("update", **BACKGROUND).status_code == 401
    tab.press("send")
    assert "your form will be waiting" in tab.html
    login = {**tab.values, "login": "ann", "password": "secret"}
    tab.show(tab.client.post(reverse("account_login"), login, follow=True))
    assert "Send it now" in tab.html
    assert not club.orders.exists()
    assert set(defence) <= set(tab.send().lineups[fixture.number].players)


def test_an_old_csrf_token_changes_nothing_and_loses_nothing(club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    tab.values["csrfmiddlewaretoken"] = ["x" * 64]
    tab.press("send")
    assert not club.orders.exists()
    assert not Draft.objects.exists()
    assert tab.players(fixture.number, lines[1]) == defence
    tab.send()


def test_a_missed_deadline_keeps_the_input(game, club, fixture, tab, lines, time_machine):
    defence = swap(tab, fixture, lines)
    time_machine.move_to(game.open_session.deadline + timedelta(seconds=1))
    tab.press("send")
    assert "has passed" in tab.html
    assert tab.players(fixture.number, lines[1]) == defence
    assert not club.orders.exists()


def test_a_form_for_a_played_session_can_be_used_in_the_next(game, club, fixture, tab, lines):
    defence = swap(tab, fixture, lines)
    index = sorted(map(int, tab.values["match"])).index(fixture.number)
    advance(game)
    assert "Your draft, which was not sent" in tab.press("send").html
    with edit_state(game) as state:
        player = state.clubs[club.number].player(defence[0])
        player.ban, player.fitness, player.endurance = 0, 0, 100
    later = Tab(club)
    match = later.values["match"][0]
    missed = [key for key in later.options[f"m{match}-source"] if key.startswith("missed")]
    later.set(match, source=missed[index]).press(f"use:{match}")
    assert defence[0] in later.players(match, lines[1])


def test_a_late_change_is_not_greeted_as_received(game, fixture, tab, lines):
    tab.send()
    swap(tab.open(), fixture, lines)
    advance(game)
    assert "<h1>Your last edits were not sent" in tab.press("send").html
    assert "notice success" not in tab.html


def test_a_line_up_can_be_saved_used_and_deleted(club, fixture, tab, lines):
    number, defence = fixture.number, swap(tab, fixture, lines)
    tab.set(number, name="  Plan   B ").press(f"save:{number}").press(f"pick:{number}")
    assert defence[0] not in tab.players(number, lines[1])
    key = f"saved:{club.saved_lineups.get(name='Plan B').pk}"
    assert defence[0] in tab.set(number, source=key).press(f"use:{number}").players(
        number, lines[1]
    )
    tab.set(number, source=key).press(f"forget:{number}")
    assert not club.saved_lineups.exists()


def test_a_match_that_the_draft_did_not_know_of_gets_a_side(club, fixture, tab):
    prefix = f"m{fixture.number}-"
    tab.values = {name: value for name, value in tab.values.items() if not name.startswith(prefix)}
    tab.values["match"].remove(str(fixture.number))
    assert fixture.number in tab.press("update").send().lineups


def test_orders_sent_another_way_are_shown_as_they_are(game, club):
    orders = read_orders(game, send(club, suggested(club)))
    tab = Tab(club)
    assert 'badge success">Sent' in tab.html
    assert tab.send() == orders


def test_the_form_takes_at_most_twenty_queries(game, club, tab, django_assert_max_num_queries):
    tab.send()
    advance(game)
    tab = Tab(club)
    with django_assert_max_num_queries(20):
        tab.open()
    with django_assert_max_num_queries(20):
        tab.post("update", **BACKGROUND)


def test_send_takes_the_lock_and_then_loads_and_checks_once(game, tab):
    rulebook = game.rulebook
    with (
        patch.object(rulebook, "check_orders", wraps=rulebook.check_orders) as check,
        CaptureQueriesContext(connection) as queries,
    ):
        answer = tab.client.post(tab.url, {**tab.values, "do": "send"})
    assert answer["Location"].endswith("/versions/1/")
    steps = ("SAVEPOINT", 'FROM "players_player"')  # The lock opens a transaction.
    taken = [step for query in queries for step in steps if step in query["sql"]]
    assert (taken[0], taken.count(steps[1]), check.call_count) == (steps[0], 1, 1)


def test_coach_for_me_spends_cps_within_the_rules(game, club, tab):
    tab.press("coach").send()
    advance(game)
    assert club.entries.filter(currency="CP", amount__lt=0, reason__icontains="coach").exists()


def test_any_choice_from_the_menus_is_drawn_again_as_chosen(tab):
    dice = Random(1)
    for _ in range(15):
        for name in dice.sample(sorted(tab.options), 6):
            tab.values[name][dice.randrange(len(tab.values[name]))] = dice.choice(tab.options[name])
        places = {
            name: values for name, values in tab.values.items() if name.lower().endswith("-df")
        }
        verb = dice.choice(["update", "odds", "coach", "save"])
        tab.press(f"{verb}:{dice.choice(tab.values['match'])}")
        for name, values in places.items():
            assert list(filter(None, tab.values[name])) == list(filter(None, values))


def test_a_form_filled_in_for_another_login_is_not_used(club, rival, tab):
    other = Tab(rival)
    other.values = tab.values | {"csrfmiddlewaretoken": other.values["csrfmiddlewaretoken"]}
    assert "filled in by someone else" in other.press("send").html
    assert not rival.orders.exists()
    assert not Draft.objects.exists()


def test_a_players_name_stays_text_on_the_pitch(club, tab):
    for player in club.players.all():
        club.players.filter(pk=player.pk).update(name=f"Al <i>{player.number}")
    assert "<span>&lt;i&gt;" in tab.open().html
    assert "<i>" not in tab.html
