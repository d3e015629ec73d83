"""What may leave the site. Real secrets are planted, and then looked for."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.utils import timezone

from auctions.bids import add_version, open_lots
from auctions.state import load_state
from community import polls, posts
from community.messages import send_message
from community.questions import from_poll, outcomes
from engine.market.lots import Bid
from engine.problems import Refused
from gamemaster.archives.contents import EXPORTED, WITHHELD, exported_models
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from leagues.documents import to_data
from leagues.mail import queue_mail
from leagues.sessions import commit_new_seed
from tests.copies import exported
from tests.factories import PostFactory
from tests.games import send
from tests.zip_files import all_text, tables

mswl = pytest.mark.parametrize("rules", ["mswl"])


def test_every_model_is_classed_as_exported_or_withheld():
    labels = [model._meta.label for model in apps.get_models(include_auto_created=True)]
    assert sorted([*EXPORTED, *WITHHELD]) == sorted(labels)


def test_every_field_of_an_exported_model_is_classed_too():
    for model, listing in exported_models().items():
        classed = ["id", *listing.fields.split(), *listing.withheld.split()]
        assert sorted(classed) == sorted(f.name for f in model._meta.concrete_fields), model


def test_a_table_refers_only_to_people_itself_and_tables_before_it():
    earlier = {"auth.User"}
    for model, listing in exported_models().items():
        targets = {f.related_model._meta.label for f in listing.fields_of(model) if f.is_relation}
        earlier.add(model._meta.label)
        assert targets <= earlier, model


def test_no_secret_is_in_an_archive(game, gm, club, rival):
    ann, bob, now = club.manager, rival.manager, timezone.now()
    advance(game)
    game.test_seed = ""
    game.save()
    commit_new_seed(game, "for this test")
    open_now = {"season": game.open_session.season, "session": game.open_session.number}
    rival.orders.create(**open_now, number=1, data="SECRET", sent_at=now, sent_by=bob)
    add_version(rival, 1, ["SECRET"], bob, now)
    rival.drafts.create(**open_now, user=bob, values="SECRET", saved_at=now)
    rival.saved_lineups.create(user=bob, name="SECRET", data={})
    parties = {"proposer": club, "partner": rival, "terms": {}, **open_now}
    game.offers.create(number=1, status="declined", proposer_gives="SECRET", **parties)
    game.offers.create(number=2, status="done", message="SECRET", **parties)
    for audience in ("club", "gm"):
        game.notices.create(turn=game.turn, in_run=True, text="SECRET", audience=audience)
    send_message(game, ann, bob, "SECRET")
    queue_mail(game, bob, "orders", "SECRET", "SECRET")
    game.predictions.create(**open_now, user=bob, match="SECRET", home_goals=1, away_goals=0)
    hidden = PostFactory(game=game, author=bob, kind="blog", body="SECRET", title="SECRET")
    posts.set_hidden(hidden, gm, hidden=True)
    PostFactory(game=game, author=bob, kind="wall", body="For all to read")
    bob.set_password("anything")
    bob.save()

    text = all_text(exported(game))

    assert "For all to read" in text
    for secret in ("SECRET", game.open_session.seed, bob.password, "@example.org"):
        assert secret not in text


def test_orders_keep_the_matches_that_they_knew_of(game, club):
    known = send(club).known_fixtures
    advance(game)
    copy = import_game(BytesIO(exported(game)), "copy")
    assert known and copy.clubs.get(number=club.number).orders.get().known_fixtures == known
    club.orders.update(known_fixtures=7)
    with pytest.raises(Refused, match="damaged"):
        import_game(BytesIO(exported(game)), "another")


def test_only_the_version_of_orders_that_was_used_is_exported(game, club):
    used = send(club)
    club.orders.filter(pk=used.pk).update(number=2)
    club.orders.create(
        season=used.season, session=used.session, number=1, data={}, sent_at=used.sent_at
    )
    assert tables(exported(game))["matches_orders"] == []
    advance(game)
    assert [row["number"] for row in tables(exported(game))["matches_orders"]] == [2]
    undo(game, last_played(game).pk)
    club.orders.create(
        season=used.season, session=used.session, number=3, data={}, sent_at=used.sent_at
    )
    assert [row["number"] for row in tables(exported(game))["matches_orders"]] == [2]


@mswl
def test_only_the_bids_that_an_auction_used_are_exported(game, club):
    lot = load_state(game).lots[-1]
    assert open_lots(game).exists()
    for version in (1, 2):
        bid = to_data(Bid(lot=lot.number, amount=lot.reserve + version))
        add_version(club, version, [bid], club.manager, timezone.now())
    assert tables(exported(game))["auctions_bids"] == []
    advance(game)
    assert [row["number"] for row in tables(exported(game))["auctions_bids"]] == [2]
    undo(game, last_played(game).pk)
    add_version(club, 3, [], club.manager, timezone.now())
    assert [row["number"] for row in tables(exported(game))["auctions_bids"]] == [2]


def test_sealed_match_files_and_their_orders_stay_behind(game, club, fixture, client):
    game.seals_match_files = True
    game.save()
    send(club)
    advance(game)
    archive = exported(game)
    assert tables(archive)["matches_orders"] == []
    assert {row["file"] for row in tables(archive)["matches_match"]} == {""}

    copy = import_game(BytesIO(archive), "copy")
    copy.seals_match_files = False
    copy.save()
    result = audit(copy)
    assert (result.faults, result.replayed, result.not_replayed) == ([], 0, game.matches.count())
    page = client.get(copy.fixtures.get(number=fixture.number).get_absolute_url()).text
    assert "the file stayed there" in page and "How likely" not in page


@mswl
def test_a_closed_poll_keeps_its_totals_but_not_its_voters(game, gm, club, rival):
    now = timezone.now()
    for question in ("Closed?", "Open?"):
        poll = polls.open_poll(game, gm, question, ["Yes", "No"], now + timedelta(days=1))
        for voter, choice in ((club.manager, 2), (gm, 1), (rival.manager, 2)):
            polls.vote(game, voter, str(poll.number), choice, now)
    polls.close_poll(game, gm, 1)
    archive = exported(game)
    assert tables(archive)["auth_user"] == []

    copy = import_game(BytesIO(archive), "copy")
    counted = outcomes(copy, [from_poll(poll, now) for poll in copy.polls.all()])
    assert (counted["1"].votes, counted["1"].gms_choice) == ({1: 1, 2: 2}, None)
    assert counted["2"].votes == {}
