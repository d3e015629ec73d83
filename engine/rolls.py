"""What a run rolled, so that an undo changes only what changed.

A run asks `game.rolls` for its dice. It gives a roll's key, and its inputs: all that can affect it,
and nothing else. If an undone run of the session made that roll from the same inputs, it comes out
the same. Any other roll uses the session's seed, which nobody knows yet.

`name` and the keys of `inputs` are for the public log: "The FA Cup draw: new dice, because who is
in it changed." A roll with no name is left out of the log. It must be part of one that has a name.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from hashlib import sha256
from typing import Any, Generic, TypeVar

from engine.bases import BaseLineup
from engine.dice import Dice, Key

T = TypeVar("T")
LineupT = TypeVar("LineupT")
RollInputs = Mapping[str, object]
# A last resort among a roll's inputs. The log gives it only if no other input changed.
SOMETHING_ELSE = "a player's condition, an order or another detail of the play"
MATCH = "match"  # A match's key is this and the number of its fixture.


@dataclass(frozen=True)
class Roll:
    seed: str  # The seed of the run that first made it.
    inputs: dict[str, str]  # A digest of each.
    outcome: list[Any] = field(default_factory=list)  # Only `Rolls.keep` stores one.


@dataclass
class Rolled(Generic[LineupT]):
    """What is stored of one run."""

    rolls: dict[str, Roll] = field(default_factory=dict)  # By key.
    # The numbers that it gave to new fixtures, players and lots, by what they were for.
    numbers: dict[str, list[int]] = field(default_factory=dict)
    # The line-ups that the site picked, by club and then by fixture.
    lineups: dict[int, dict[int, LineupT]] = field(default_factory=dict)
    from_match_files: bool = False  # The line-ups were read from those, which hold no coaching.

    def forget_sides(self, clubs: Iterable[int], kept_matches: Iterable[int]) -> None:
        """Drop these clubs' line-ups, and the inputs of every match but the kept ones."""
        for club in clubs:
            self.lineups.pop(club, None)
        kept = {key_text(MATCH, number) for number in kept_matches}
        for key, roll in self.rolls.items():
            if key.startswith(f"{MATCH}/") and key not in kept:
                roll.inputs.clear()


@dataclass
class Rolls:
    undone: Sequence[Rolled[BaseLineup]] = ()  # The session's undone runs, oldest first.
    made: Rolled[BaseLineup] = field(default_factory=Rolled)
    # A sentence for each roll that is not as it was in the last undone run.
    changes: list[str] = field(default_factory=list)

    def dice(self, seed: str, *key: Key, name: str, inputs: RollInputs) -> Dice:
        """Use this in place of `Dice(seed, *key)`. No two rolls of a run may have the same key."""
        return Dice(self.attempt(seed, *key, name=name, play=lambda used: (used, inputs)), *key)

    def draw(self, seed: str, *key: Key, name: str, hat: Iterable[int]) -> list[int]:
        """Shuffle some numbers. The same ones come out in the same order, however they went in."""
        drawn = Dice(seed, *key).shuffled(hat)
        return self.keep(seed, *key, name=name, inputs={"who is in it": sorted(drawn)}, fresh=drawn)

    def keep(self, seed: str, *key: Key, name: str, inputs: RollInputs, fresh: list[T]) -> list[T]:
        """The outcome that these inputs had before, or else `fresh`, which was rolled with `seed`.

        An outcome is stored as JSON, so it may hold only numbers, strings and lists.
        """
        new = Roll(seed, _digests(inputs), list(fresh))
        earlier = self._earlier(key)
        roll = next((each for each in earlier if each.inputs == new.inputs), new)
        self._record(key, name, roll, new.inputs)
        return list(roll.outcome)

    def attempt(
        self, seed: str, *key: Key, name: str, play: Callable[[str], tuple[T, RollInputs]]
    ) -> T:
        """For a roll whose inputs depend on the dice, as an unused substitute is no input.

        `play` takes a seed and returns an outcome and its inputs. It must change nothing.
        """
        compared: dict[str, str] = {}
        # Oldest first. Inputs may fit a later roll too, and going back to them must undo it.
        for roll in self._earlier(key):
            outcome, inputs = play(roll.seed)
            compared = _digests(inputs)
            if compared == roll.inputs:
                break
        else:
            outcome, inputs = play(seed)
            roll = Roll(seed, _digests(inputs))
        self._record(key, name, roll, compared)
        return outcome

    def number(self, purpose: str, unused: int) -> int:
        """The number that an undone run gave for this purpose, or else `unused`.

        Orders, bids and comments name things by number, so the same thing must get the same one.
        """
        given = self.made.numbers.setdefault(purpose, [])
        earlier = max((run.numbers.get(purpose, []) for run in self.undone), key=len, default=[])
        given.append(earlier[len(given)] if len(given) < len(earlier) else unused)
        return given[-1]

    def earlier_lineups(self, club: int, fixture: int, kind: type[T]) -> list[T]:
        """What the site picked for this match in undone runs, oldest first."""
        chosen = (run.lineups.get(club, {}).get(fixture) for run in self.undone)
        return [each for each in chosen if isinstance(each, kind)]

    def _earlier(self, key: Iterable[Key]) -> list[Roll]:
        """Oldest first."""
        text = key_text(*key)
        return [run.rolls[text] for run in self.undone if text in run.rolls]

    def _record(self, key: Sequence[Key], name: str, roll: Roll, inputs: dict[str, str]) -> None:
        self.made.rolls[key_text(*key)] = roll
        if not (self.undone and name):
            return
        earlier = self._earlier(key)
        if not earlier:
            self.changes.append(f"{name}: new dice, because no undone run had it.")
        elif roll not in earlier and not earlier[-1].inputs:
            self.changes.append(f"{name}: new dice, because its earlier inputs are not known.")
        elif roll not in earlier:
            changed = [part for part in inputs if inputs[part] != earlier[-1].inputs.get(part)]
            why = " and ".join(part for part in changed if part != SOMETHING_ELSE) or SOMETHING_ELSE
            self.changes.append(f"{name}: new dice, because {why} changed.")
        elif roll != earlier[-1]:
            self.changes.append(f"{name}: as in an earlier run, because its inputs are as then.")


def key_text(*key: Key) -> str:
    return "/".join(map(str, key))


def _digests(inputs: RollInputs) -> dict[str, str]:
    return {
        part: sha256(json.dumps(value, sort_keys=True, default=_plain).encode()).hexdigest()[:16]
        for part, value in inputs.items()
    }


def _plain(value: object) -> object:
    """A field that has its default is left out, so an upgrade that adds one changes no digest."""
    if not is_dataclass(value):
        raise TypeError(f"{type(value).__name__} can't be an input to a roll.")
    return {
        each.name: getattr(value, each.name)
        for each in fields(value)
        if getattr(value, each.name)
        != (each.default if each.default_factory is MISSING else each.default_factory())
    }
