"""Accounts for every seed: each was published in time, and used only where it should be."""

from collections.abc import Iterator
from itertools import zip_longest

from engine.bases import BaseLineup
from engine.rolls import Roll, Rolled
from engine.words import session_name
from gamemaster.models import Run
from leagues.models import Game
from leagues.models.season import SessionKey, hash_of
from leagues.rolls import read_rolled
from leagues.sessions import undone_runs


def seed_faults(game: Game) -> Iterator[str]:
    yield from _hash_faults(game)
    undone = set(game.undone_runs.values_list("season", "session", "seed"))
    used = undone.union(
        game.sessions.exclude(played_at=None).values_list("season", "number", "seed")
    )
    published = set(game.commitments.exclude(seed="").values_list("season", "session", "seed"))
    for season, number, _ in sorted(published - used):
        yield f"{_name((season, number))}: a seed was published, but no known run used it."
    for season, number, _ in sorted(undone - published):
        yield f"{_name((season, number))}: the seed of an undone run was never published."
    session = game.open_session
    if (*session.key, session.seed) in published:
        yield f"{session}: it has yet to be played, but its seed is public."
    for key in sorted({(season, number) for season, number, _ in undone}):
        yield from _roll_faults(game, key)


def standing_rolls(game: Game, key: SessionKey) -> dict[str, Roll]:
    """The rolls of the session as it now stands, by key. There are none if it is unplayed."""
    return next((rolled.rolls for _, rolled in _standing_run(game, key)), {})


def _standing_run(game: Game, key: SessionKey) -> list[tuple[str, Rolled[BaseLineup]]]:
    run = Run.objects.filter(game=game, session__season=key[0], session__number=key[1])
    return [(seed, read_rolled(game, x)) for seed, x in run.values_list("session__seed", "rolled")]


def _name(key: SessionKey) -> str:
    return f"Season {key[0]}, {session_name(key[1])}"


def _hash_faults(game: Game) -> Iterator[str]:
    in_force = {}
    for published in game.commitments.all():
        key = published.season, published.session
        in_force[key] = published
        if published.seed and hash_of(published.seed) != published.seed_hash:
            yield f"{_name(key)}: a published seed doesn't match its hash."
    sessions = list(game.sessions.all())
    for session, following in zip_longest(sessions, sessions[1:]):
        commitment = in_force.get(session.key)
        # A run publishes the next session's hash. Their order holds even if the clock is set back.
        next_one = in_force.get(following.key) if following else None
        if commitment is None or commitment.seed_hash != session.seed_hash:
            yield f"{session}: its seed doesn't match the hash that was published."
        elif next_one and commitment.pk > next_one.pk:
            yield f"{session}: its hash was published only after it was played."


def _roll_faults(game: Game, key: SessionKey) -> Iterator[str]:
    """A roll is either as an earlier run made it, or has new inputs and its own run's seed."""
    runs = [(each.seed, read_rolled(game, each.rolled)) for each in undone_runs(game, key)]
    earlier: dict[str, list[Roll]] = {}
    for seed, rolled in runs + _standing_run(game, key):
        for name, roll in rolled.rolls.items():
            known = earlier.setdefault(name, [])
            if roll in known:
                continue
            if roll.seed != seed:
                yield f"{_name(key)}: the roll “{name}” is not from any of the session's runs."
            elif roll.inputs and any(each.inputs == roll.inputs for each in known):
                yield f"{_name(key)}: the roll “{name}” got new dice, but had the same inputs."
            known.append(roll)
