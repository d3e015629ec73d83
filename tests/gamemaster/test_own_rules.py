from dataclasses import replace
from io import BytesIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from auctions.bids import bids_in_force, send_bids
from auctions.state import load_state
from engine.market.lots import Bid
from engine.problems import Refused
from engine.setting_texts import apply_assignments
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.own_rules import change_rules
from gamemaster.planning import plan_settings, planned_settings, present_settings
from gamemaster.rulings.corrections import correct_player
from leagues.models import Game, Mail
from matches.closed_orders import BIDS, why_closed
from matches.standings import standings
from tests.factories import ClubFactory
from tests.games import send, suggested, undo_last

CASH = {"mswl": "squad.starting_cash", "manager": "season.opening_cash"}
POINTS = {"mswl": "competitions.win_points", "manager": "season.win_points"}
only_mswl = pytest.mark.parametrize("rules", ["mswl"])


def change(game, *texts):
    change_rules(game, apply_assignments(game.rulebook, texts, present_settings(game)))


def spoiled_mail(club):
    return " ".join(each.text for each in Mail.objects.filter(to=club.manager, kind="spoiled"))


def bid(club, amount):
    lot = load_state(club.game).lots[-1]
    bids = [Bid(lot=lot.number, amount=amount)]
    send_bids(club, 1, 1, bids, by=club.manager, arrived=timezone.now(), replaces=0)


def test_a_change_is_logged_audited_and_exported_and_keeps_the_managers(game):
    club = ClubFactory(game=game)
    change(game, f"{CASH[game.rules]}=100")
    assert "A new club's cash (k): 100" in game.log.first().text
    # A club of The Manager plays 6 + 3 + 3 matches, and gets 90k for each of the 20 that it lacks.
    assert club.accounts.get(currency="k").balance == {"mswl": 100, "manager": 1900}[game.rules]
    assert game.clubs.get(number=club.number).manager == club.manager
    assert audit(game).faults == []
    export_game(game, archive := BytesIO())
    copy = import_game(archive, "copy")
    change(copy, f"{CASH[game.rules]}=200")
    assert copy.accounts.get(club__number=club.number, currency="k").balance in (200, 2000)


@only_mswl
def test_an_undo_reopens_the_rules_and_new_lots_reopen_the_bids(game):
    game.test_seed = ""
    game.save()
    club = ClubFactory(game=game)
    bid(club, 400)
    advance(game)
    with pytest.raises(Refused, match="rules are fixed"):
        change(game, "market.value_unit=5")
    undo_last(game)
    change(game, "market.value_unit=5", "calendar.auction_lots=9")
    assert not any(bids_in_force(game).values())
    assert why_closed(club, game.open_session.key, BIDS) is None
    assert "your bids have lapsed" in spoiled_mail(club)
    advance(game)
    assert audit(game).faults == []


@only_mswl
def test_bids_and_orders_stand_unless_the_change_spoils_them(game):
    club = ClubFactory(game=game)
    bid(club, 400)
    orders = suggested(club)
    lineups = {number: replace(each, gpp={"Df": 1}) for number, each in orders.lineups.items()}
    send(club, replace(orders, lineups=lineups))
    change(game, "competitions.win_points=2")
    assert (spoiled_mail(club), len(bids_in_force(game)[club.number])) == ("", 1)
    change(game, "squad.starting_cash=300", "squad.gpps=0")
    assert "Your bids need another look" in spoiled_mail(club)
    assert "Your orders for session 1 no longer stand" in spoiled_mail(club)


@only_mswl
def test_a_corrected_skill_is_never_cut_to_fit(game, gm):
    player = game.players.first()
    correct_player(game, (1, 1), player.number, {"skill": 17}, "A star", gm)
    with pytest.raises(Refused, match=f"{player.name}: the Skill Level is 17"):
        change(game, "match.max_skill=16")
    assert present_settings(game).match.max_skill == 17


@only_mswl
def test_next_seasons_plan_follows_except_where_it_differs(game, gm):
    plan_settings(game, apply_assignments(game.rulebook, ["squad.gpps=40"]), [], gm)
    change(game, "squad.gpps=20", "competitions.win_points=2")
    planned = planned_settings(game)
    assert (planned.squad.gpps, planned.competitions.win_points) == (40, 2)


def test_a_league_that_moved_in_mid_season_keeps_its_money_and_gets_new_tables(game, tmp_path):
    names = list(game.clubs.filter(division=1).values_list("name", flat=True))
    people = game.players.filter(club__division=1).select_related("club")
    label = game.rulebook.age_label
    files = {
        "squads": ["club,name,position,age,skill"]
        + [f"{p.club},Own {p.number},{p.position},{label(p.age)},{p.skill}" for p in people],
        "clubs-file": ["club,bank", f"{names[0]},0", f"{names[1]},500", f"{names[2]},2500"],
        "results": ["season,competition,home,away,score"]
        + [f"{season},Division 1,{names[0]},{names[1]},2-1" for season in (4, 5)],
    }
    options = ["--rules", game.rules, "--season", "5", "--session", "2"]
    for option, lines in files.items():
        (tmp_path / f"{option}.csv").write_text("\n".join(lines))
        options += [f"--{option}", tmp_path / f"{option}.csv"]
    call_command("newgame", "moved", *options)
    moved = Game.objects.get(slug="moved")
    fixtures = list(moved.fixtures.values())

    change(moved, f"{CASH[game.rules]}=700", f"{POINTS[game.rules]}=2")
    cash = {club.name: club.cash for club in load_state(moved).clubs.values()}
    assert [cash[name] for name in names] == [0, 500, 2500, 700]
    leaders = standings(moved.competitions.filter(kind="division")).filter(place=1)
    assert [(row.club.name, row.points) for row in leaders] == [(names[0], 2)] * 2
    assert list(moved.fixtures.values()) == fixtures
    assert audit(moved).faults == []


def test_play_offs_leave_the_calendar_when_the_rules_have_none(db):
    call_command("newgame", "two", "--rules", "manager", "--divisions", "2", "--clubs", "6")
    game = Game.objects.get()
    assert game.competitions.filter(kind="play-off")
    change(game, "season.clubs_per_promotion_place=2", "season.group_size=4")
    assert not game.competitions.filter(kind="play-off")
    assert len(load_state(game).competition("league-cup").groups) == 3
    assert audit(game).faults == []
