"""Correcting many players at once from the squads sheet: first a preview, and then one ruling."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from django.contrib.auth.models import User

from auctions.state import load_state
from engine.corrections import refuse_new_faults
from engine.names.spelling import name_key
from engine.problems import Refused, refuse_errors
from engine.row_refs import COLUMNS, REF
from engine.spreadsheets import Sheet, quoted
from engine.squad_changes import Change, Edit, change_squads
from engine.squads_sheet import SheetEdits, read_edits
from gamemaster.moving_in.columns import heading
from gamemaster.moving_in.files import read_corrections
from gamemaster.rulings.corrections import record_changes
from gamemaster.rulings.record import correct_state
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.snapshots import snapshot

MAX_EDITS = 5000
STALE = (
    "Some of these players have changed since the preview, so nothing was saved. "
    "Upload the sheet again, to see what it would change now."
)


@dataclass(frozen=True)
class Plan:
    """What the GM confirms. It is carried out only if it still does what the preview showed."""

    edits: list[Edit]
    digest: str


@dataclass(frozen=True)
class Preview:
    session: SessionKey
    plan: Plan
    changes: list[Change]
    sheet: SheetEdits
    notes: list[str]  # On how the file was read.


def preview_sheet(game: Game, file: bytes) -> Preview:
    """`file` is CSV or a workbook. A refusal lists every bad row."""
    reading, rulebook = read_corrections(file), game.rulebook
    refuse_errors(reading.problems)
    with snapshot():
        game = Game.objects.get(pk=game.pk)
        state = load_state(game)
        former = set(map(name_key, game.players.filter(club=None).values_list("name", flat=True)))
    sheet = reading.sheets["squads"]
    found = read_edits(rulebook, state, sheet, former)
    if len(found.edits) > MAX_EDITS:
        raise Refused(f"A sheet may change {MAX_EDITS:,} players, not {len(found.edits):,}.")
    known = rulebook.audit(state)
    changes = change_squads(rulebook, state, found.edits)
    refuse_new_faults(state, rulebook.audit, known)
    notes = [*reading.notes, *_unused_columns(sheet)]
    if reading.decoded.affected:
        notes.append(f"{reading.decoded.summary} If they are wrong, save the file as CSV UTF-8.")
    plan = Plan(found.edits, _digest(changes))
    return Preview((state.season, state.session.number), plan, changes, found, notes)


def correct_from_sheet(game: Game, session: SessionKey, plan: Plan, reason: str, by: User) -> int:
    """Return how many people were changed."""
    with correct_state(game, session) as state:
        try:
            changes = change_squads(game.rulebook, state, plan.edits)
        except Refused as refusal:
            raise Refused(STALE, refusal.reasons) from None
        if _digest(changes) != plan.digest:
            raise Refused(STALE)
        record_changes(game, state, changes, reason, by)
    return len(changes)


def _digest(changes: Iterable[Change]) -> str:
    return sha256(repr([change.text for change in changes]).encode()).hexdigest()


def _unused_columns(sheet: Sheet) -> list[str]:
    filled = dict.fromkeys(column for cells in sheet.lines.values() for column in cells)
    unused = [quoted(heading(column)) for column in filled if column not in (*COLUMNS, REF)]
    return [f"These columns correct nothing: {', '.join(unused)}."] if unused else []
