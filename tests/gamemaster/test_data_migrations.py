from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from auctions.state import load_state
from engine.mswl.season.new_rules import fit_squad_to_rules
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.models import Run
from gamemaster.undo import last_played, undo
from leagues.documents import pack, to_data, unpack
from leagues.seasons import season_calendar

ADDED = {"lopsided_ratio", "lopsided_margin", "lopsided_level_value", "free_journeyman_skill"}


def migrate(name):
    for operation in import_module(f"gamemaster.migrations.{name}").Migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))


def without_the_new_settings(settings):
    gone = ADDED | {"paid_post_lengths"}
    return {
        part: {name: value for name, value in values.items() if name not in gone}
        for part, values in settings.items()
    }


def test_new_settings_reach_every_place_where_settings_are_stored(game):
    whole = to_data(game.rulebook.Settings())
    old = without_the_new_settings(whole)
    game.next_settings, game.later_settings = old, {"3": old}
    game.save()
    game.seasons.update(settings=old, detail={"new_rules": old})
    snapshot = pack({"settings": old, "played_under": old, "name_offset": 7})
    Run.objects.create(
        game=game, turn=1, session=game.open_session, state_before=snapshot, orders_used=[]
    )

    migrate("0002_trade_and_post_settings")

    game.refresh_from_db()
    season = game.seasons.get()
    assert game.next_settings == season.settings == season.detail["new_rules"] == whole
    assert game.later_settings == {"3": whole}
    migrated = unpack(Run.objects.get().state_before)
    assert migrated == {"settings": whole, "played_under": whole, "name_offset": 7}


@pytest.mark.parametrize("rules", ["manager"])
def test_a_game_that_stopped_on_sl_100_plays_on_and_can_be_undone(game):
    game.players.filter(position="FW").update(skill=100)
    advance(game)  # The preseason, which has no matches.
    migrate("0003_top_skill")
    advance(game)
    for _ in range(2):
        undo(game, last_played(game).pk)
        assert max(game.players.values_list("skill", flat=True)) == 99


@pytest.mark.parametrize("rules", ["mswl"])
def test_staff_who_were_left_over_the_last_age_pass_the_audit(game):
    player = game.players.filter(club__number=1).first()
    game.players.filter(pk=player.pk).update(status="staff", position="Coach", age=3, skill=0)
    advance(game)
    migrate("0004_staff_ages")
    assert audit(game).faults == []
    undo(game, last_played(game).pk)
    assert game.players.get(pk=player.pk).age == 2


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_squad_and_coaching_over_lowered_limits_pass_the_audit_and_nobody_is_sold(game):
    club = game.clubs.get(number=1)
    senior = club.players.filter(age__gt=1).first()
    for extra in range(33 - club.players.count()):
        senior.pk, senior.number, senior.name = None, 9000 + extra, f"Extra {'a' * extra}"
        senior.detail["coached"] = 9
        senior.save()
    club.seat = "vacant"
    club.save()
    advance(game)
    faults = " ".join(audit(game).faults)
    assert "the squad is 33" in faults and "coaching is 9" in faults

    migrate("0005_lowered_limits")

    assert audit(game).faults == []
    undo(game, last_played(game).pk)
    assert audit(game).faults == []
    assert club.players.count() == 33
    state = load_state(game)
    fit_squad_to_rules(state, state.clubs[1])
    assert (len(state.clubs[1].players), state.clubs[1].oversized_squad) == (30, 0)


@pytest.mark.parametrize("decided", [False, True])
def test_a_vote_for_ones_own_club_is_taken_back_only_from_an_undecided_award_that_pays(
    game, django_user_model, decided
):
    season, settings = game.seasons.get(), game.rulebook.Settings()
    ballots = [
        ballot for planned in season_calendar(game, 1).values() for ballot in planned.ballots
    ]
    for number in (1, 2):
        voter, club = (
            django_user_model.objects.create_user(f"v{number}"),
            game.clubs.get(number=number),
        )
        for ballot in ballots:
            game.votes.create(poll=f"season-1-{ballot.key}", voter=voter, club=club, choice=1)
    if decided:
        game.sessions.update(number=season.calendar[-1]["number"] + 1)

    migrate("0006_votes_for_own_club")

    assert game.votes.filter(club__number=2).count() == len(ballots)
    assert set(game.votes.filter(club__number=1).values_list("poll", flat=True)) == {
        f"season-1-{ballot.key}"
        for ballot in ballots
        if decided or not game.rulebook.ballot_prize(settings, ballot)
    }


def test_running_games_get_the_optional_rules_switched_off(game):
    whole = to_data(game.rulebook.Settings())
    game.seasons.update(settings={part: whole[part] for part in whole if part != "optional"})
    migrate("0008_optional_rules")
    assert game.seasons.get().settings == whole
