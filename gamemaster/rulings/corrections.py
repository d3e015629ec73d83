"""The GM's corrections of players and clubs, and taking them back."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass
from itertools import takewhile
from typing import Any

from django.contrib.auth.models import User

from engine.club_names import name_club, set_names
from engine.clubs import AnyClub
from engine.corrections import Figure, correct, differences
from engine.game import AnyGame
from engine.names.clubs import Names
from engine.problems import Refused
from engine.reverting import aging_year, revert_changes, revert_figure, why_figure_stays
from engine.squad_changes import (
    OUT_OF_THE_GAME,
    Change,
    Edit,
    Value,
    change_squads,
    clubs_concerned,
)
from gamemaster.rulings.record import NO_CHANGE, correct_state, record_ruling
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.models.season import SessionKey
from players.models import Player
from players.state import read_player

PLAYERS, CLUB, CLUB_NAMES = "players", "club", "club names"  # The kinds of ruling.
LATER_RULING = "A later ruling changed {} again. Take that one back first."


@dataclass(frozen=True, kw_only=True)
class PlayersTerms:
    year: int  # The `aging_year` of the ruling.
    changes: list[Change]


@dataclass(frozen=True, kw_only=True)
class ClubTerms:
    year: int
    club: int
    values: dict[str, tuple[Value, Value]]  # Each name and figure that changed, before and after.


def correct_player(
    game: Game,
    session: SessionKey,
    number: int,
    values: Mapping[str, Any],
    reason: str,
    by: User,
) -> str:
    """`values` may hold his `name`, any of his figures, and a `club`, which is a place."""
    figures = {key: value for key, value in values.items() if key != "club"}
    edit = Edit(number=number, place=values.get("club"), values=figures)
    with correct_state(game, session) as state:
        return record_changes(game, state, change_squads(game.rulebook, state, [edit]), reason, by)


def add_player(
    game: Game, session: SessionKey, club: int, cells: Mapping[str, str], reason: str, by: User
) -> str:
    """`cells` are his name, position, age and skill, as in a row of the squads sheet."""
    edit = Edit(place=club, values=dict(cells))
    with correct_state(game, session) as state:
        return record_changes(game, state, change_squads(game.rulebook, state, [edit]), reason, by)


def record_changes(
    game: Game, state: AnyGame, changes: Sequence[Change], reason: str, by: User
) -> str:
    """Make one ruling of the changes, and return its text."""
    if not changes:
        raise Refused(NO_CHANGE)
    text = "\n".join(change.text for change in changes)
    terms = to_data(PlayersTerms(year=aging_year(state), changes=list(changes)))
    record_ruling(game, PLAYERS, text, reason, by, clubs=clubs_concerned(changes), terms=terms)
    return text


def correct_club(
    game: Game,
    session: SessionKey,
    number: int,
    values: Mapping[str, Any],
    reason: str,
    by: User,
) -> str:
    """`values` may hold the club's `name`, `stadium`, `nickname` and any of its figures."""
    with correct_state(game, session) as state:
        club = state.clubs[number]
        former, names = deepcopy(club), asdict(Names.of(club))
        name_club(state, club, Names(**{key: values.get(key, names[key]) for key in names}))
        figures = game.rulebook.corrections.club_figures(state, club)
        correct(club, figures, values)
        if club == former:
            raise Refused(NO_CHANGE)
        pairs = {key: (names[key], getattr(club, key)) for key in names}
        pairs |= {each.key: (each.read(former), each.read(club)) for each in figures}
        changed = {key: (old, new) for key, (old, new) in pairs.items() if old != new}
        terms = to_data(ClubTerms(year=aging_year(state), club=number, values=changed))
        text = _club_in_words(former, club, figures)
        kind = CLUB_NAMES if changed.keys() <= names.keys() else CLUB
        record_ruling(game, kind, text, reason, by, clubs=[number], terms=terms)
    return text


def _club_in_words(former: AnyClub, club: AnyClub, figures: list[Figure]) -> str:
    renamed = [
        f"its {key} from {getattr(former, key)} to {name}"
        for key, name in asdict(Names.of(club)).items()
        if name != getattr(former, key)
    ]
    return f"Corrected {club.name}: {'; '.join(renamed + differences(former, club, figures))}."


def revert_players(game: Game, state: AnyGame, data: Data) -> str:
    terms = from_data(PlayersTerms, data)
    changed = {(change.number, key) for change in terms.changes for key in change.values}
    for later in _later_terms(game, data, PLAYERS):
        for change in from_data(PlayersTerms, later).changes:
            if any((change.number, key) in changed for key in change.values):
                raise Refused(LATER_RULING.format(change.name))
    numbers = [change.number for change in terms.changes if change.place == OUT_OF_THE_GAME]
    rows = game.players.filter(number__in=numbers, status=Player.Status.GONE)
    retired = {row.number: read_player(row, game.rulebook.Player) for row in rows}
    aged = aging_year(state) != terms.year
    reverted, kept = revert_changes(game.rulebook, state, terms.changes, retired, aged=aged)
    return _taken_back([change.text for change in reverted], kept)


def revert_club(game: Game, state: AnyGame, data: Data) -> str:
    terms = from_data(ClubTerms, data)
    club = state.clubs.get(terms.club)
    if club is None:
        raise Refused("That club has left the league.")
    for each in _later_terms(game, data, CLUB, CLUB_NAMES):
        later = from_data(ClubTerms, each)
        if later.club == terms.club and later.values.keys() & terms.values.keys():
            raise Refused(LATER_RULING.format(club.name))
    former, names, kept = deepcopy(club), asdict(Names.of(club)), []
    figures = {each.key: each for each in game.rulebook.corrections.club_figures(state, club)}
    aged = aging_year(state) != terms.year
    for key, (old, new) in terms.values.items():
        if figure := figures.get(key):
            if not revert_figure(club, figure, old, new, aged=aged):
                kept.append(why_figure_stays(club.name, figure.label))
        elif names.get(key) == new:
            names[key] = old
        else:
            kept.append(f"The {key} of {club.name} has changed again since.")
    set_names(state, club, Names(**names))
    if club == former:
        raise Refused(" ".join(["There is nothing left to take back.", *kept]))
    return _taken_back([_club_in_words(former, club, list(figures.values()))], kept)


def _later_terms(game: Game, terms: Data, *kinds: str) -> Iterator[Data]:
    """The terms of the rulings in force that came after the one with these terms."""
    in_force = game.rulings.filter(kind__in=kinds, reverses=None, reversal=None).order_by("-number")
    return takewhile(lambda each: each != terms, in_force.values_list("terms", flat=True))


def _taken_back(done: list[str], kept: list[str]) -> str:
    heading = "A correction was taken back in part." if kept else "A correction was taken back."
    return "\n".join([heading, *done, *kept])
