"""The GM's changes to players and clubs. Each is checked by the rules, and is a ruling."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from django.contrib.auth.models import User

from auctions.moves import edit_state
from engine.club_names import name_club
from engine.corrections import correct, refuse_new_faults
from engine.game import AnyGame
from engine.names.clubs import Names
from engine.problems import Refused
from engine.reverting import aging_year
from engine.squad_changes import Change, Edit, change_squads, clubs_concerned
from gamemaster.rulings.corrections import (
    CLUB,
    CLUB_NAMES,
    PLAYERS,
    ClubTerms,
    PlayersTerms,
    club_in_words,
)
from gamemaster.rulings.record import record_ruling
from leagues.documents import to_data
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import require_named

NO_CHANGE = "You have changed nothing."


@contextmanager
def correct_state(game: Game, session: SessionKey) -> Iterator[AnyGame]:
    """Like `edit_state`, but refuses if `session` is not open or if the change fails the audit."""
    with edit_state(game) as state:
        require_named(game, session)
        known = game.rulebook.audit(state)
        yield state
        refuse_new_faults(state, game.rulebook.audit, known)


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
        text = club_in_words(former, club, figures)
        kind = CLUB_NAMES if changed.keys() <= names.keys() else CLUB
        record_ruling(game, kind, text, reason, by, clubs=[number], terms=terms)
    return text
