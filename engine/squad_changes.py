"""The GM corrects, moves, adds and retires players, one at a time or many together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields

from engine.clubs import AnyClub, BasePlayer
from engine.corrections import correct, differences
from engine.game import AnyGame
from engine.journal import Transfer
from engine.names.spelling import tidy
from engine.namesakes import rename_if_namesake
from engine.problems import Problem, Refused, refuse_errors
from engine.rulebook import AnyRulebook
from engine.spreadsheets import Row, Sheet

# Someone's place is the number of his club, or one of these.
NON_LEAGUE, OUT_OF_THE_GAME = 0, -1

Value = int | str | None
Whereabouts = dict[int, tuple[int, BasePlayer]]  # Each person and his place, by his number.


@dataclass(frozen=True, kw_only=True)
class Edit:
    """What the GM asks for one person."""

    number: int | None = None  # None adds someone.
    place: int | None = None  # None leaves him where he is.
    # His name and figures, by `Figure.key`. For someone new, the cells of a row of squads.
    values: dict[str, Value] = field(default_factory=dict)
    label: str = ""  # Goes before each of its problems, when there are several edits.


@dataclass(frozen=True, kw_only=True)
class Change:
    """What was done to one person. A ruling stores it, so that it can be taken back."""

    number: int
    name: str
    origin: int
    place: int
    values: dict[str, tuple[Value, Value]]  # Each attribute that changed, before and after.
    is_staff: bool
    was_captain: bool
    text: str


def clubs_concerned(changes: Iterable[Change]) -> set[int]:
    places = {place for change in changes for place in (change.origin, change.place)}
    return places - {NON_LEAGUE, OUT_OF_THE_GAME}


def whereabouts(game: AnyGame) -> Whereabouts:
    found = {player.number: (NON_LEAGUE, player) for player in game.free_players}
    for club in game.clubs.values():
        found |= {each.number: (club.number, each) for each in (*club.players, *club.staff)}
    return found


def place_name(game: AnyGame, place: int) -> str:
    return game.clubs[place].name if place in game.clubs else "the non-league"


def change_squads(rulebook: AnyRulebook, game: AnyGame, edits: Sequence[Edit]) -> list[Change]:
    """Make all the edits. After a refusal, which lists every problem, throw the game away."""
    editor, problems = SquadEditor(rulebook, game), list[Problem]()
    # All move first, so that a name is checked against the squad that its player ends up in.
    for edit in edits:
        with _collecting(problems, edit):
            if edit.number is not None and edit.number not in editor.people:
                raise Refused("That player has left the game.")
            if edit.place not in (None, OUT_OF_THE_GAME, *game.clubs):
                raise Refused(Problem("club", "That club has left the league."))
            if edit.number is not None and edit.place is not None:
                editor.move(editor.people[edit.number][1], edit.place)
    refuse_errors(problems)
    for edit in sorted(edits, key=lambda each: each.number is None):
        with _collecting(problems, edit):
            if edit.number is None:
                editor.add(edit.values, edit.place)
            else:
                editor.correct(edit.number, edit.values)
    refuse_errors(problems)
    return editor.finish()


@contextmanager
def _collecting(problems: list[Problem], edit: Edit) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        labelled = [Problem("", f"{edit.label}: {refusal.reasons}")]
        problems += labelled if edit.label else refusal.problems


class SquadEditor:
    """Changes a game's people. The squads' limits are checked at the end, so swaps are allowed."""

    def __init__(self, rulebook: AnyRulebook, game: AnyGame) -> None:
        self.rulebook, self.rules, self.game = rulebook, rulebook.corrections, game
        self.people = whereabouts(game)
        self._before = game.copy()
        self._were = whereabouts(self._before)
        self._touched: set[int] = set()
        self._captains: set[int] = set()

    def move(self, person: BasePlayer, place: int, *, captain: bool = False) -> None:
        game = self.game
        origin, _ = self.people.get(person.number, (OUT_OF_THE_GAME, person))
        self._touched.add(person.number)
        if place == origin:
            return
        self.people[person.number] = place, person
        left, joined = game.clubs.get(origin), game.clubs.get(place)
        if place == OUT_OF_THE_GAME:
            game.retire(left, person)
        else:
            if origin != OUT_OF_THE_GAME:
                self._group(left, person).remove(person)
            group = self._group(joined, person)
            group.append(person)
            group.sort(key=lambda each: each.number)
        if left and self.rules.after_leaving(game, left, person):
            self._captains.add(person.number)
        if joined:
            self.rules.after_joining(game, joined, person, captain)
        if left or joined:
            seller, buyer = (club.number if club else None for club in (left, joined))
            game.journal.transfers.append(
                Transfer(kind="ruling", player=person.number, seller=seller, buyer=buyer)
            )

    def _group(self, club: AnyClub | None, person: BasePlayer) -> list[BasePlayer]:
        if club is None:
            return self.game.free_players
        return club.staff if self.rules.is_staff(person) else club.players

    def add(self, cells: Mapping[str, Value], place: int | None) -> None:
        if place is None or place not in self.game.clubs:
            raise Refused(Problem("club", "A new player needs a club."))
        given = {column: tidy(str(cell)) for column, cell in cells.items() if cell is not None}
        sheet = Sheet("", {1: given})
        person = self.rulebook.read_player(self.game, Row(sheet, 1))
        if sheet.faults:
            raise Refused(*sheet.faults[1])
        positions = next(f for f in self.rules.newcomer_figures(self.game) if f.key == "position")
        if person.position not in positions.allowed:
            raise Refused(Problem("position", f"This game's rules have no {person.position}."))
        person.name = self.rules.check_name(self.game, self.game.clubs[place], person, person.name)
        self.move(person, place)
        self.settle(person)

    def correct(self, number: int, values: Mapping[str, Value]) -> None:
        place, person = self.people[number]
        correct(person, self.rules.player_figures(self.game, person), values)
        if (name := tidy(str(values.get("name", person.name)))) != person.name:
            if place not in self.game.clubs:
                raise Refused(Problem("name", "Only a player at a club can be renamed."))
            self.rules.rename_player(self.game, self.game.clubs[place], person, name)
        self.settle(person)

    def settle(self, person: BasePlayer) -> None:
        """Call this after changing any of his attributes."""
        self._touched.add(person.number)
        self.rules.settle_player(self.game, person)

    def finish(self) -> list[Change]:
        """Check the squads, rename any namesakes, and return the changes."""
        refuse_errors(self._squad_problems())
        changes = []
        for number in sorted(self._touched):
            place, person = self.people[number]
            origin, former = self._were.get(number, (OUT_OF_THE_GAME, person))
            club = self.game.clubs.get(place)
            if club and place != origin and not self.rules.is_staff(person):
                rename_if_namesake(self.game, club, person)
                self.settle(person)
            values = _changed_attributes(former, person)
            if values or place != origin:
                changes.append(
                    Change(
                        number=number,
                        name=person.name,
                        origin=origin,
                        place=place,
                        values=values,
                        is_staff=self.rules.is_staff(person),
                        was_captain=number in self._captains,
                        text=self._describe(former, person, origin, place),
                    )
                )
        return changes

    def _squad_problems(self) -> Iterator[Problem]:
        leaving, joining = defaultdict(list), defaultdict(list)
        for number in self._touched:
            place, person = self.people[number]
            origin, former = self._were.get(number, (OUT_OF_THE_GAME, person))
            if place != origin and not self.rules.is_staff(person):
                leaving[origin].append(former)
                joining[place].append(person)
        for number, club in self._before.clubs.items():
            yield from self.rules.check_squad(self._before, club, leaving[number], joining[number])

    def _describe(self, former: BasePlayer, person: BasePlayer, origin: int, place: int) -> str:
        source, target = place_name(self.game, origin), place_name(self.game, place)
        if origin == OUT_OF_THE_GAME:
            figures = f"{self.rulebook.age_label(person.age)}/{person.skill} {person.position}"
            what = person.position if self.rules.is_staff(person) else figures
            return f"Added {person.name} ({what}) to {target}."
        words = differences(former, person, self.rules.player_figures(self.game, former))
        if former.name != person.name:
            words.append(f"his name from {former.name} to {person.name}")
        listed = "; ".join(words)
        if place == origin:
            return f"Corrected {person.name} of {source}: {listed}."
        if place == OUT_OF_THE_GAME:
            done = f"Retired {former.name} of {source}"
        else:
            done = f"Moved {former.name} from {source} to {target}"
        return f"{done}, and changed {listed}." if words else f"{done}."


def _changed_attributes(former: BasePlayer, person: BasePlayer) -> dict[str, tuple[Value, Value]]:
    """This includes what the rules changed because of a correction, such as a youth's progress."""
    pairs = {f.name: (getattr(former, f.name), getattr(person, f.name)) for f in fields(person)}
    return {name: (old, new) for name, (old, new) in pairs.items() if old != new}
