from datetime import UTC, datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from gamemaster.controls import advance, pause, postpone
from gamemaster.planning import set_options
from leagues.sessions import set_deadline


def events(client, game):
    response = client.get(reverse("public:deadlines", args=[game.slug]))
    assert response["Content-Type"].startswith("text/calendar")
    return Calendar.from_ical(response.content).events


def test_later_deadlines_are_expected_at_the_same_local_time_across_a_clock_change(game, client):
    # A Friday, two days before British clocks go forward.
    set_deadline(game.open_session, datetime(2031, 3, 28, 20, tzinfo=UTC))
    listed = events(client, game)
    assert len(listed) == len(game.seasons.get().calendar)
    assert [(event.start, event["STATUS"]) for event in listed[:2]] == [
        (datetime(2031, 3, 28, 20, tzinfo=UTC), "CONFIRMED"),
        (datetime(2031, 4, 4, 19, tzinfo=UTC), "TENTATIVE"),
    ]


def test_a_deadline_keeps_its_identity_and_a_pause_takes_away_those_to_come(game, client):
    game.name = "Hoof; it, \\ END:VEVENT"
    game.save()
    before = [event["UID"] for event in events(client, game)]
    advance(game)
    assert [event["UID"] for event in events(client, game)] == before
    pause(game)
    (played,) = events(client, game)
    assert played["SUMMARY"].startswith(game.name)


def test_the_desk_and_the_front_page_link_to_it(club, client):
    client.force_login(club.manager)
    feed, *pages = (
        reverse(name, args=[club.game.slug])
        for name in ("public:deadlines", "desk:desk", "public:game")
    )
    assert all(feed in client.get(page).text for page in pages)


def test_the_sequence_rises_whenever_a_deadline_moves(game, gm, client):
    def last():
        event = events(client, game)[-1]
        return int(event["SEQUENCE"]), event.start

    seen = [last()]
    for move in (
        lambda: postpone(game, game.open_session.key, timezone.now() + timedelta(days=30)),
        lambda: advance(game),
        lambda: set_options(game, {"deadline_days": [1]}, gm),
    ):
        move()
        seen.append(last())
        assert seen[-1][0] > seen[-2][0] and seen[-1][1] != seen[-2][1]
