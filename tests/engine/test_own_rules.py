"""Changing the rules before the first session gives the game that those rules would have made."""

from dataclasses import replace

import pytest

from engine.inputs import Inputs, Size
from engine.league_records import LeagueRecords
from engine.manager.season.friendlies import FRIENDLIES, arrange_friendly
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.setting_paths import replace_settings, settings_by_path
from engine.setting_texts import apply_assignments
from engine.spreadsheets import Sheet

SEED = "own rules"
SIZES = {"mswl": Size(divisions=1, clubs=4), "manager": Size(divisions=2, clubs=4)}


def edited(rulebook, game, *every_settings):
    ledger = list(game.journal.entries)
    for settings in every_settings:
        game = game.copy()
        rulebook.change_rules(game, settings, ledger, SEED)
        ledger += game.journal.entries
    return game


def comparable(game):
    """A match that is drawn again has a new number, and an emptied account stays open."""
    twin = game.copy()
    twin.last_numbers.pop("fixture")
    fixtures = (replace(each, number=0, referee=None) for each in twin.fixtures)
    twin.fixtures = sorted(fixtures, key=lambda f: (f.competition, f.session, f.clubs))
    for club in twin.clubs.values():
        club.balances = {currency: held for currency, held in club.balances.items() if held}
        club.debts = {currency: owed for currency, owed in club.debts.items() if owed}
    return twin, game.journal.tables


def accepted_changes(rulebook, setting):
    """The lowest and highest of a few values that the rule set accepts for this setting."""
    default, (low, high) = setting.default, setting.limits
    if setting.is_switch:
        values = [True]
    elif isinstance(default, tuple):
        values = [tuple(each + step for each in default) for step in (-1, 1)]
    else:
        values = [low, default // 2, default - 1, default + 1, default * 2, high]
    tried = (
        replace_settings(rulebook.Settings(), {setting.path: value})
        for value in sorted(set(values) - {default})
    )
    accepted = [settings for settings in tried if not rulebook.check_settings(settings)]
    return accepted[:: max(1, len(accepted) - 1)]


@pytest.mark.slow
@pytest.mark.parametrize("name", SIZES)
def test_every_setting_edited_gives_the_game_founded_with_it(name):
    rulebook, wrong, tried = RULEBOOKS[name], [], 0
    stock = rulebook.new_game(SIZES[name], SEED)
    for path, setting in settings_by_path(rulebook.Settings).items():
        for settings in accepted_changes(rulebook, setting):
            founded = rulebook.new_game(SIZES[name], SEED, settings)
            tried += 1
            wrong += [(path, fault) for fault in rulebook.audit(founded)[:1]]
            if comparable(edited(rulebook, stock, settings)) != comparable(founded):
                wrong.append((path, setting.read(settings)))
    assert tried > len(settings_by_path(rulebook.Settings))
    assert wrong == []


OWN_RULES = {
    "mswl": "match.max_skill=9 market.lot_lowest_skills=2;2;3;4;5 squad.starting_cash=0 "
    "youth.starting_skill=3 coaching.cps_per_fit_senior=2 calendar.auction_lots=3 squad.gpps=5",
    "manager": "season.opening_cash=100 team.most_cash=900 season.free_cps=9 team.most_cps=5 "
    "match.most_otf=3 season.group_size=8 season.referees.spare=0 team.starting_morale=0.9",
}


@pytest.mark.parametrize("name", SIZES)
def test_many_rules_at_once_can_be_played_and_taken_back(name):
    rulebook = RULEBOOKS[name]
    settings = apply_assignments(rulebook, OWN_RULES[name].split())
    stock, founded = (rulebook.new_game(SIZES[name], SEED, each) for each in (None, settings))
    game = edited(rulebook, stock, settings)
    assert comparable(game) == comparable(founded)
    assert rulebook.audit(rulebook.resolve(game, Inputs(), "1")) == []
    assert comparable(edited(rulebook, stock, settings, stock.settings)) == comparable(stock)


def test_more_lots_leave_those_on_sale_as_the_gm_edited_them():
    rulebook = RULEBOOKS["mswl"]
    game = rulebook.new_game(SIZES["mswl"], "another seed")
    game.lots[0].player.skill = 17
    on_sale = [lot.player for lot in game.lots]
    game = edited(rulebook, game, apply_assignments(rulebook, ["calendar.auction_lots=10"]))
    assert [lot.number for lot in game.lots] == list(range(1, 11))
    assert all(player in [lot.player for lot in game.lots] for player in on_sale)
    assert rulebook.audit(game) == []


def test_cash_that_was_spent_is_owed_when_the_opening_balance_falls():
    rulebook = RULEBOOKS["mswl"]
    game = rulebook.new_game(SIZES["mswl"], SEED)
    game.debit(game.clubs[1], 450, "k", "A trade", ("trade", 1))
    game = edited(rulebook, game, apply_assignments(rulebook, ["squad.starting_cash=300"]))
    assert (game.clubs[1].cash, game.clubs[1].debt("k"), game.clubs[2].cash) == (0, 150, 300)


def test_the_latest_friendlies_are_called_off_when_fewer_are_allowed():
    rulebook = RULEBOOKS["manager"]
    game = rulebook.new_game(SIZES["manager"], SEED)
    first = arrange_friendly(game, 1, 2, 0)
    arrange_friendly(game, 1, 3, 0)
    game = edited(rulebook, game, apply_assignments(rulebook, ["season.preseason_friendlies=1"]))
    assert game.fixtures_of(FRIENDLIES) == [first]
    assert {notice.club for notice in game.journal.notices} == {1, 3}


def test_league_rounds_move_with_the_calendar_unless_a_league_dated_them():
    rulebook, size = RULEBOOKS["manager"], Size(divisions=1, clubs=12)
    settings = apply_assignments(rulebook, ["season.double_sessions=0"])
    game, founded = (rulebook.new_game(size, SEED, each) for each in (None, settings))
    assert len(founded.calendar) == len(game.calendar) + 2
    assert comparable(edited(rulebook, game, settings)) == comparable(founded)
    game.fixtures[0].session = 5
    with pytest.raises(Refused, match="double_sessions: This would reshape"):
        edited(rulebook, game, settings)


def test_a_parr_cup_that_moved_in_is_planned_again_for_other_qualifiers():
    rulebook = RULEBOOKS["mswl"]
    squads, _ = rulebook.sheet_rows(rulebook.new_game(SIZES["mswl"], SEED))
    lines = {n: {key: str(cell) for key, cell in row.items()} for n, row in enumerate(squads, 2)}
    settings = apply_assignments(rulebook, ["competitions.parr_qualifiers=3"])
    stock, moved_with_it = (
        rulebook.move_in(LeagueRecords(squads=Sheet("squads", lines), session=4), SEED, each)
        for each in (None, settings)
    )
    assert stock.cup_plans != moved_with_it.cup_plans
    assert edited(rulebook, stock, settings).cup_plans == moved_with_it.cup_plans
