import pytest

from engine.inputs import Size
from engine.names.spelling import name_key
from engine.problems import Refused
from engine.row_refs import row_ref, rows_by_number
from engine.rulebooks import RULEBOOKS
from engine.spreadsheets import Sheet
from engine.squad_changes import OUT_OF_THE_GAME, Edit, change_squads
from engine.squads_sheet import read_edits


class League:
    def __init__(self, rules):
        self.rulebook = RULEBOOKS[rules]
        self.state = self.rulebook.new_game(Size(divisions=1, clubs=4), "seed")
        people = rows_by_number(self.state, self.rulebook.sheet_rows(self.state)[0])
        self.rows = [row | {"ref": row_ref(number, row)} for number, row in people.items()]
        self.player, self.row = self.state.clubs[1].players[3], self.rows[3]

    def read(self, rows, former=()):
        lines = [{column: str(cell) for column, cell in row.items() if cell != ""} for row in rows]
        sheet = Sheet("squads", dict(enumerate(lines, 2)))
        return read_edits(self.rulebook, self.state, sheet, set(map(name_key, former)))

    def edits(self, *rows):
        return [(edit.number, edit.place, edit.values) for edit in self.read(rows).edits]

    def retire(self):
        edit = Edit(number=self.player.number, place=OUT_OF_THE_GAME)
        change_squads(self.rulebook, self.state, [edit])


@pytest.fixture(params=["mswl", "manager"])
def league(request):
    return League(request.param)


def test_an_untouched_sheet_changes_nothing_with_or_without_refs(league):
    assert league.edits(*league.rows) == []
    assert league.edits(*(row | {"ref": ""} for row in league.rows)) == []


def test_numbers_that_a_spreadsheet_has_formatted_are_not_edits(league):
    league.player.skill += 1
    found = league.read([league.row | {c: f"{league.row[c]}.0" for c in ("skill", "progress")}])
    assert (found.edits, found.left_out) == ([], [])


def test_a_missing_row_and_a_blank_cell_change_nothing(league):
    found = league.read([league.row | {"skill": "", "fitness": "n/a"}])
    assert (found.edits, found.unlisted) == ([], len(league.rows) - 1)


def test_edited_cells_correct_rename_move_and_retire(league):
    number, other = league.player.number, league.state.clubs[2].name
    edited = league.row | {"skill": "15.0", "ban": 2, "name": "Ted Tester", "club": other.upper()}
    assert league.edits(edited) == [(number, 2, {"name": "Ted Tester", "skill": 15, "ban": 2})]
    assert league.edits(league.row | {"club": "Retired"}) == [(number, OUT_OF_THE_GAME, {})]


def test_none_takes_an_ability_away():
    league = League("manager")
    league.player.ability = "athletic"
    [(_, _, values)] = league.edits(league.row | {"ability": "None", "ref": ""})
    assert values == {"ability": None}


def test_a_new_row_adds_a_player_once(league):
    row = league.row | {"name": "Ted Tester", "ref": ""}
    change_squads(league.rulebook, league.state, league.read([row]).edits)
    added = league.state.clubs[1].players[-1]
    assert (added.name, added.skill) == ("Ted Tester", league.player.skill)
    assert league.edits(row) == []


def test_an_old_sheet_changes_only_its_edited_cells(league):
    number = league.player.number
    edit = Edit(number=number, place=2, values={"skill": league.player.skill + 1})
    change_squads(league.rulebook, league.state, [edit])
    assert league.edits(*league.rows) == []
    found = league.read([league.row | {"skill": 2, "ban": 1}])
    assert [(edit.place, edit.values) for edit in found.edits] == [(None, {"ban": 1})]
    assert found.outdated == 1
    assert f"His skill has become “{league.player.skill}”" in found.left_out[0]


@pytest.mark.parametrize("cells", [{}, {"ref": ""}])
def test_an_old_row_brings_nobody_back(league, cells):
    league.retire()
    found = league.read([league.row | cells], former=[league.player.name])
    assert (found.edits, len(found.left_out)) == ([], 1)


def test_a_row_with_no_ref_is_matched_by_name_and_counted_as_undated(league):
    row = league.row | {"ref": "", "club": league.state.clubs[2].name}
    found = league.read([row | {"name": row["name"].upper()}])
    assert [(e.number, e.place, e.values) for e in found.edits] == [(league.player.number, 2, {})]
    assert found.undated == 1


def test_a_row_of_another_game_changes_nobody(league):
    league.player.name = "Somebody Else"
    found = league.read([league.row | {"skill": 2}])
    assert (found.edits, len(found.left_out)) == ([], 1)


def test_every_bad_row_is_listed(league):
    rows = league.rows
    bad = [rows[0] | {"skill": "high"}, rows[1] | {"club": "Nowhere"}, rows[2] | {"ref": "7"}]
    with pytest.raises(Refused) as refusal:
        league.read([*bad, rows[3], rows[3] | {"name": "A Copy"}, rows[4] | {"ban": 99}])
    lines = [problem.message.split(":")[0] for problem in refusal.value.problems]
    assert lines == ["Row 2", "Row 3", "Row 4", "Row 6", "Row 7"]
