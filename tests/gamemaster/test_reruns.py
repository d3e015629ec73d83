"""An undo changes only what changed."""

from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from auctions import releases
from auctions.moves import edit_state
from auctions.state import load_state
from clubs.models import Club
from engine.problems import Refused
from engine.rolls import MATCH, key_text
from gamemaster import controls
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.models import Run
from gamemaster.seats import dismiss
from leagues.documents import pack, unpack
from leagues.rolls import read_rolled, undone_rolls
from matches.closed_orders import BIDS, why_closed
from matches.orders import read_orders
from matches.queries import involving
from messaging.reminders import clubs_to_remind
from tests import market
from tests.copies import copy_by_archive
from tests.games import reopen, send, undo_last

mswl = pytest.mark.parametrize("rules", ["mswl"])


def reports(game):
    return {
        number: unpack(report)
        for number, report in game.matches.values_list("fixture__number", "report")
    }


def market_and_draws(game):
    return (
        list(
            game.fixtures.order_by("number").values_list("number", "home__number", "away__number")
        ),
        list(game.lots.values_list("number", "detail", "sale__winner__number", "sale__price")),
    )


def rolled_again(game):
    return game.log.filter(text__contains="was played again").first().text.splitlines()[1:-1]


def a_little_changed(orders, fixture):
    """One more point of hardness, or in The Manager one player made aggressive."""
    lineup = orders.lineups[fixture.number]
    if hasattr(lineup, "hardness"):
        lineup = replace(
            lineup, hardness=lineup.hardness | {"Df": lineup.hardness.get("Df", 0) + 1}
        )
    else:
        *others, last = lineup.starters
        lineup = replace(lineup, starters=(*others, replace(last, aggression="a")))
    return replace(orders, lineups=orders.lineups | {fixture.number: lineup})


def rerun_with(club, orders):
    undo_last(club.game)
    reopen(club)
    send(club, orders)
    advance(club.game)


def test_one_point_of_hardness_changes_one_match_and_going_back_restores_it(game, club, fixture):
    orders = read_orders(game, send(club))
    advance(game)
    first, others = reports(game), market_and_draws(game)
    assert game.matches.filter(turn=game.turn).count() > 1

    rerun_with(club, a_little_changed(orders, fixture))
    second = reports(game)
    changed = game.fixtures.filter(number__in=[n for n in first if first[n] != second[n]])
    # In The Manager, a match tires or injures players for their club's next one in the session.
    follows = involving(fixture.home) | involving(fixture.away)
    others_changed = changed.exclude(number=fixture.number)
    assert changed.filter(number=fixture.number)
    assert not (others_changed.exclude(follows) if game.rules == "manager" else others_changed)
    assert market_and_draws(game) == others
    name = f"{fixture.home} v {fixture.away} ({fixture.competition})"
    assert rolled_again(game)[0] == f"{name}: new dice, because the home side changed."
    assert len(rolled_again(game)) <= len(changed)

    for sent, expected in ((orders, first), (a_little_changed(orders, fixture), second)):
        rerun_with(club, sent)
        assert reports(game) == expected
        assert rolled_again(game)[0].startswith(f"{name}: as in an earlier run")
    assert audit(game).faults == []


def test_changes_that_do_not_reach_a_match_cannot_roll_it_again(game, club, rival, fixture, gm):
    send(club)
    send(rival)
    advance(game)
    first = reports(game)
    played = set(game.appearances.values_list("player__number", flat=True))
    undo_last(game)
    with edit_state(game) as state:
        own = state.clubs[club.number]
        state.credit(own, 1, "k", "A gift")
        own.stadium = "The Rec"
        next(each for each in own.players[::-1] if each.number not in played).skill += 1
    dismiss(rival, rival.manager_id, Club.Seat.COMPUTER, "Gone", gm)
    advance(game)
    assert {n: each["incidents"] for n, each in reports(game).items()} == {
        n: each["incidents"] for n, each in first.items()
    }


@pytest.mark.parametrize("rules", ["manager"])
def test_taking_a_computer_clubs_cps_does_not_make_it_pick_another_side(game, fixture):
    advance(game)
    first = reports(game)[fixture.number]
    undo_last(game)
    with edit_state(game) as state:
        for club in state.clubs.values():
            state.debit(club, club.balance("CP"), "CP", "A fine")
    advance(game)
    assert reports(game)[fixture.number] == first


def test_orders_bids_and_moves_stay_closed_until_the_gm_reopens_them(game, club, rival, client):
    lot = market.play_to_auction(game)[0]
    advance(game)
    undo_last(game)
    key, spare = game.open_session.key, market.spare(club).number
    for attempt in (
        lambda: send(club),
        lambda: market.bid(club, {}),
        lambda: releases.let_go(club, *key, spare, arrived=timezone.now()),
    ):
        with pytest.raises(Refused, match="Only the GM can reopen"):
            attempt()
    client.force_login(club.manager)
    for page in (
        reverse("desk:desk", args=[game.slug]),
        reverse("desk:orders", args=[game.slug, *key]),
    ):
        assert "Only the GM can reopen" in client.get(page).text
    assert not clubs_to_remind(game)

    reopen(club)
    send(club)
    assert why_closed(rival, key) and why_closed(club, key, BIDS)
    reopen(club, bids=True)
    market.bid(club, {lot.number: lot.reserve})
    advance(game)
    undo_last(game)
    assert why_closed(club, key) and why_closed(club, key, BIDS)


@mswl
def test_a_closed_club_cannot_be_drawn_into_a_trade(game, club, rival):
    advance(game)
    undo_last(game)
    reopen(rival)
    offer = market.offer(club, rival)
    with pytest.raises(Refused, match="orders of both"):
        market.accept(rival, offer)
    reopen(club)
    market.accept(rival, offer)
    assert offer.status == "done"


def test_a_correction_reopens_only_the_orders_that_it_spoils(game, club, rival):
    version = send(club)
    send(rival)
    advance(game)
    undo_last(game)
    picked = market.picked_in(version).number
    with edit_state(game) as state:
        state.retire(own := state.clubs[club.number], own.player(picked))
    key = game.open_session.key
    assert why_closed(club, key) is None and why_closed(rival, key)
    assert f"The orders of {club} for session" in game.log.first().text


@mswl
@pytest.mark.parametrize("late", [True, False])
def test_a_closed_club_has_an_nmr_only_if_it_had_one_before(game, club, late, time_machine):
    if late:
        time_machine.move_to(game.open_session.due_at)
    advance(game)
    undo_last(game)
    controls.start(game)
    if not late:
        time_machine.move_to(game.open_session.due_at)
    advance(game)
    assert load_state(game).clubs[club.number].nmrs == late


@pytest.mark.both_databases
def test_results_and_bids_survive_several_undos_and_an_import(game, club):
    while game.turn < 3 or not game.sales.filter(winner=club):
        send(club)
        if (lots := load_state(game).lots) and lots[-1].reserve <= market.balance(club):
            market.bid(club, {lots[-1].number: market.balance(club)})
        advance(game)
    turn, first = game.turn, (reports(game), market_and_draws(game))
    undo_last(game)
    copy = copy_by_archive(game, game.gms.get())
    undo_last(copy)
    assert why_closed(copy.clubs.get(number=club.number), copy.open_session.key)
    while copy.turn < turn:
        advance(copy)
        assert rolled_again(copy) == []
    assert (reports(copy), market_and_draws(copy)) == first
    assert audit(copy).faults == []


def test_a_run_that_stored_no_rolls_keeps_the_sides_in_its_files(game, fixture, monkeypatch):
    """As after an upgrade, which has also taught the computer to pick other sides."""
    session = advance(game)
    first = reports(game), market_and_draws(game)
    Run.objects.filter(session=session).update(rolled=b"")
    if game.rules == "mswl":
        monkeypatch.setattr("engine.mswl.team.computer.lineups.PATIENCE", 20)
    else:
        monkeypatch.setattr("engine.manager.team.computer.lineups.YOUTH_FAVOUR", 20)
    undo_last(game)
    advance(game)
    assert (reports(game), market_and_draws(game), rolled_again(game)) == (*first, [])


@pytest.mark.parametrize("rules", ["manager"])
def test_a_run_that_stored_no_rolls_keeps_the_assistants_coaching(game, club, rival, gm):
    dismiss(rival, rival.manager_id, Club.Seat.VACANT, "Gone quiet", gm)
    session = advance(game)
    first = load_state(game).clubs
    for each in club, rival:
        assert any(player.points_used for player in first[each.number].players)
    Run.objects.filter(session=session).update(rolled=b"")
    undo_last(game)
    advance(game)
    assert load_state(game).clubs == first


@mswl
def test_a_session_undone_before_rolls_were_kept_says_that_it_gets_new_dice(game, gm, client):
    advance(game)
    undo_last(game)
    game.undone_runs.update(rolled=b"")
    client.force_login(gm)
    assert "all of it gets new dice" in client.get(reverse("admin:console", args=[game.slug])).text
    advance(game)
    said = game.log.filter(text__contains="was played again").get().text.splitlines()[1:]
    assert said == ["Everything got new dice, because it was undone before the site was upgraded."]


def test_an_archive_has_no_digest_of_a_sealed_side(game, club, fixture):
    game.seals_match_files = True
    game.save()
    send(club)
    advance(game)
    undo_last(game)
    copy = copy_by_archive(game, game.gms.get())
    (rolled,) = undone_rolls(copy, copy.open_session.key)
    inputs = [roll.inputs for key, roll in rolled.rolls.items() if key.startswith(MATCH)]
    assert rolled.rolls[key_text(MATCH, fixture.number)].inputs == {} and any(inputs)


def cheat_by_forgetting_a_roll(game):
    """The rerun isn't told of the undone one, whose record is put back afterwards."""
    stored = game.undone_runs.get().rolled
    game.undone_runs.update(rolled=b"")
    advance(game)
    game.undone_runs.update(rolled=stored)


def cheat_with_another_seed(game):
    rolled = read_rolled(game, game.undone_runs.get().rolled)
    rolled.rolls = {key: replace(roll, seed="chosen") for key, roll in rolled.rolls.items()}
    game.undone_runs.update(rolled=pack(rolled))


CHEATS = {
    "not played with the dice that it was due": cheat_by_forgetting_a_roll,
    "got new dice, but had the same inputs": cheat_by_forgetting_a_roll,
    "is not from any of the session's runs": cheat_with_another_seed,
    "no known run used it": lambda game: game.undone_runs.all().delete(),
    "undone run was never published": lambda game: game.commitments.update(seed=""),
    "its seed is public": lambda game: game.sessions.update(seed=game.undone_runs.get().seed),
}


@mswl
@pytest.mark.parametrize("fault", CHEATS)
def test_the_audit_accounts_for_every_seed(game, fault):
    advance(game)
    undo_last(game)
    CHEATS[fault](game)
    assert fault in " ".join(audit(game).faults)
