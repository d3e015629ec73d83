"""Reading what the runs of a session rolled. `engine.rolls` says what that is for."""

from engine.bases import BaseLineup
from engine.rolls import Rolled
from leagues.documents import from_data, unpack
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import undone_runs


def read_rolled(game: Game, packed: bytes | memoryview) -> Rolled[BaseLineup]:
    """A run from before these were stored has none."""
    if not packed:
        return Rolled()
    kind = Rolled[game.rulebook.Lineup]  # type: ignore[name-defined]
    return from_data(kind, unpack(packed))


def undone_rolls(game: Game, key: SessionKey) -> list[Rolled[BaseLineup]]:
    """Oldest first."""
    stored = undone_runs(game, key).values_list("rolled", flat=True)
    return [read_rolled(game, each) for each in stored]


def has_earlier_rolls(game: Game, key: SessionKey) -> bool:
    """Whether the session was undone, and by a release that kept what it had rolled."""
    return undone_runs(game, key).exclude(rolled=b"").exists()
