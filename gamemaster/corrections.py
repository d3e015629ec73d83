"""The GM's changes to players and clubs. Each is checked by the rules, and publicly logged."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from django.contrib.auth.models import User

from auctions.moves import edit_state
from engine.club_names import name_club
from engine.clubs import AnyClub, BasePlayer
from engine.corrections import correct, refuse_new_faults
from engine.game import AnyGame
from engine.names.clubs import Names
from engine.names.spelling import tidy
from engine.problems import Refused
from leagues.log import log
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


def find_player(state: AnyGame, number: int) -> tuple[AnyClub, BasePlayer]:
    """Returns the engine's club, and its player or member of staff with that number."""
    for club in state.clubs.values():
        for person in (*club.players, *club.staff):
            if person.number == number:
                return club, person
    raise Refused("That player is at no club.")


def correct_player(
    game: Game,
    session: SessionKey,
    number: int,
    values: Mapping[str, Any],
    reason: str,
    by: User,
) -> None:
    """`values` may hold the player's `name` and any of his figures."""
    rules = game.rulebook.corrections
    with correct_state(game, session) as state:
        club, player = find_player(state, number)
        changes = correct(player, rules.player_figures(state, player), values)
        rules.settle_player(state, player)
        if tidy(values.get("name", player.name)) != (former := player.name):
            rules.rename_player(state, club, player, values["name"])
            changes.append(f"his name from {former} to {player.name}")
        if not changes:
            raise Refused(NO_CHANGE)
        text = f"Corrected {player.name} of {club.name}: {'; '.join(changes)}. Reason: {reason}"
        state.tell("Corrections", text, club, player)
        log(game, text, by)


def correct_club(
    game: Game,
    session: SessionKey,
    number: int,
    values: Mapping[str, Any],
    reason: str,
    by: User,
) -> None:
    """`values` may hold the club's `name`, `stadium`, `nickname` and any of its figures."""
    with correct_state(game, session) as state:
        club = state.clubs[number]
        former = asdict(Names.of(club))
        name_club(state, club, Names(**{key: values.get(key, former[key]) for key in former}))
        renamed = [
            f"its {key} from {former[key]} to {name}"
            for key, name in asdict(Names.of(club)).items()
            if name != former[key]
        ]
        changes = correct(club, game.rulebook.corrections.club_figures(state, club), values)
        if not changes + renamed:
            raise Refused(NO_CHANGE)
        text = f"Corrected {club.name}: {'; '.join(renamed + changes)}. Reason: {reason}"
        # Undo deletes news but keeps a club's names, so a change of names alone makes no news.
        if changes:
            state.tell("Corrections", text, club)
        log(game, text, by)
