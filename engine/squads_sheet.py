"""Works out which edits the GM means by a squads sheet. A player with no row is left alone."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass

from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.problems import refuse_errors
from engine.row_refs import BASIC_COLUMNS, COLUMNS, REF, Ref, rows_by_number
from engine.rulebook import AnyRulebook
from engine.spreadsheets import Row, Sheet, quoted, whole_number
from engine.squad_changes import OUT_OF_THE_GAME, Edit, Value, whereabouts

RETIRED = "retired"  # In place of a player's club.
NONE = "none"  # This takes a special ability away, since a blank cell changes nothing.


@dataclass(frozen=True)
class SheetEdits:
    edits: list[Edit]
    left_out: list[str]  # The rows and cells that are not used, each with its reason.
    unlisted: int  # How many of the clubs' people have no row.
    outdated: int  # How many rows are about someone who has changed since the download.
    undated: int  # How many of the edits come from rows that have no ref, and so may be old.


def read_edits(rulebook: AnyRulebook, game: AnyGame, sheet: Sheet, former: Set[str]) -> SheetEdits:
    """`former` has the `name_key` of everyone who is no longer at a club."""
    return _Reader(rulebook, game, sheet, former).read()


class _Reader:
    def __init__(
        self, rulebook: AnyRulebook, game: AnyGame, sheet: Sheet, former: Set[str]
    ) -> None:
        # A copy, because reading a row uses up a player's number.
        self.rulebook, self.game, self.sheet = rulebook, game.copy(), sheet
        self.people = whereabouts(self.game)
        self.present = rows_by_number(game, rulebook.sheet_rows(game)[0])
        self.places = {RETIRED: OUT_OF_THE_GAME}
        self.places |= {name_key(club.name): club.number for club in game.clubs.values()}
        # In a sheet with refs, a row that has none was typed by the GM, and so is not an old one.
        self.former = set() if any(row.text(REF) for row in sheet) else former
        self.rows: dict[int, Row] = {}  # By the number of the person whom each is about.
        self.refs: dict[int, Ref] = {}
        self.left_out: list[tuple[int, str]] = []

    def read(self) -> SheetEdits:
        for row in self.sheet:
            if row.text(REF):
                self._match_by_ref(row)
        newcomers = list(self._match_by_name([row for row in self.sheet if not row.text(REF)]))
        edits = [edit for number, row in self.rows.items() if (edit := self._edit(number, row))]
        added = [self._newcomer(row) for row in newcomers]
        refuse_errors(self.sheet.problems())
        return SheetEdits(
            edits=edits + added,
            left_out=[text for _, text in sorted(self.left_out)],
            unlisted=len(self.present) - len(self.rows),
            outdated=sum(
                any(self._has_changed(number, column) for column in COLUMNS) for number in self.refs
            ),
            undated=sum(edit.number not in self.refs for edit in edits),
        )

    def _match_by_ref(self, row: Row) -> None:
        ref = Ref.parse(row.text(REF))
        if ref is None:
            row.fault("The ref has been changed. Put it back, or clear it to go by the name.")
        elif ref.number not in self.present:
            self._leave_out(row, "He is no longer at any club.")
        elif (name := self.present[ref.number]["name"]) != row.text("name") and not ref.held(
            "name", name
        ):
            self._leave_out(row, "He has been renamed since, or the row is from another game.")
        elif self._claim(ref.number, row, "has the same ref. For a new player, clear the ref."):
            self.refs[ref.number] = ref

    def _match_by_name(self, rows: list[Row]) -> Iterator[Row]:
        """Yields the rows that are about nobody in the game."""
        named = defaultdict(list)
        for number, cells in self.present.items():
            named[name_key(str(cells["name"]))].append(number)
        elsewhere = []
        for row in rows:
            place = self.places.get(name_key(row.text("club")))
            found = [n for n in named[name_key(row.text("name"))] if self.people[n][0] == place]
            if found:
                number = next((each for each in found if each not in self.rows), found[0])
                self._claim(number, row, "is about the same player.")
            else:
                elsewhere.append(row)
        for row in elsewhere:
            key = name_key(row.text("name"))
            found = [number for number in named[key] if number not in self.rows]
            if len(found) > 1:
                row.fault("Several players at other clubs have this name. Keep his row's ref.")
            elif found:
                self.rows[found[0]] = row
            elif key in self.former:
                self._leave_out(row, "A player of this name has left his club. Use Add a player.")
            else:
                yield row

    def _claim(self, number: int, row: Row, clash: str) -> bool:
        first = self.rows.setdefault(number, row)
        if first is not row:
            row.fault(f"The player in {first.where} {clash}")
        return first is row

    def _has_changed(self, number: int, column: str) -> bool:
        """Whether the game's value is no longer the one that was downloaded."""
        ref = self.refs.get(number)
        now = self.present[number].get(column, "")
        return ref is not None and column in ref.hashes and not ref.held(column, now)

    def _edited_cells(self, number: int, row: Row) -> dict[str, str]:
        ref, now, edited = self.refs.get(number), self.present[number], {}
        for column in COLUMNS:
            cell = self.sheet.lines[row.line].get(column, "")
            is_filled = row.text(column) or (column, name_key(cell)) == ("ability", NONE)
            if column not in ("club", "name") and (whole := whole_number(cell)) is not None:
                cell = str(whole)
            is_known = cell == str(now.get(column, cell)) or (ref and ref.held(column, cell))
            if is_filled and not is_known:
                edited[column] = cell
        if ref is None:
            edited.pop("name", None)  # He was found by it, so it differs only in how it is typed.
        return edited

    def _edit(self, number: int, row: Row) -> Edit | None:
        if not (edited := self._edited_cells(number, row)):
            return None
        place, person = self.people[number]
        wanted = self._read_values(number, row, edited)
        figures = self.rulebook.corrections.player_figures(self.game, person)
        keys = {"club": "club", "name": "name"} | {each.column: each.key for each in figures}
        values = {}
        for column, value in wanted.items():
            key = keys[column]
            if value == (place if column == "club" else getattr(person, key)):
                continue
            if self._has_changed(number, column):
                now = self.present[number][column]
                why = f"His {column} has become {quoted(str(now))} since the download"
                self._leave_out(row, f"{why}, so {quoted(edited[column])} is not used.")
            else:
                values[key] = value
        for column in edited.keys() - wanted.keys():
            self._leave_out(row, f"He has no {column} to correct.")
        if not values:
            return None
        club = values.pop("club", None)
        assert not isinstance(club, str)
        return Edit(number=number, place=club, values=values, label=self._label(row))

    def _read_values(self, number: int, row: Row, edited: dict[str, str]) -> dict[str, Value]:
        """The value of each edited cell, by column. Words are read as they are at moving in."""
        figures = self.rulebook.corrections.player_figures(self.game, self.people[number][1])
        cells = {column: str(self.present[number][column]) for column in BASIC_COLUMNS}
        cells |= {
            each.column: edited[each.column]
            for each in figures
            if each.column in edited and not isinstance(each.allowed, range)
        }
        cells |= {column: edited[column] for column in BASIC_COLUMNS if column in edited}
        merged = Sheet(self.sheet.name, {row.line: cells}, self.sheet.faults)
        read = self.rulebook.read_player(self.game, Row(merged, row.line))
        values: dict[str, Value] = {"name": cells["name"]}
        if "club" in edited:
            values["club"] = self._place(row)
        for figure in figures:
            allowed, column = figure.allowed, figure.column
            if column in cells:
                values[column] = getattr(read, figure.key)
            elif column in edited:
                assert isinstance(allowed, range)
                values[column] = row.number(column, column, allowed[0], allowed[-1])
        return {column: value for column, value in values.items() if column in edited}

    def _newcomer(self, row: Row) -> Edit:
        self.rulebook.read_player(self.game, row)  # For its faults.
        if (place := self._place(row)) == OUT_OF_THE_GAME:
            row.fault(f"No club has a player called {quoted(row.text('name'))} to retire.")
        return Edit(place=place, values=dict(self.sheet.lines[row.line]), label=self._label(row))

    def _place(self, row: Row) -> int | None:
        place = self.places.get(name_key(text := row.text("club")))
        if place is None:
            row.wrong("club", text, f"the name of one of this game's clubs, or {RETIRED}")
        return place

    def _label(self, row: Row) -> str:
        return f"{row.where[0].upper()}{row.where[1:]}, {quoted(row.text('name'))}"

    def _leave_out(self, row: Row, reason: str) -> None:
        self.left_out.append((row.line, f"{self._label(row)}: {reason}"))
