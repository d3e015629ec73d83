"""Puts a match into words. Each rule set has its own phrases."""

from collections.abc import Mapping, Sequence

from engine.dice import Dice


class Commentator:
    """Picks phrases. It uses every phrase of a kind before it repeats one."""

    def __init__(self, phrases: Mapping[str, Sequence[str]], dice: Dice) -> None:
        self._phrases = phrases
        self._dice = dice
        self._unused: dict[str, list[str]] = {}

    def say(self, *kinds: str, **words: object) -> str:
        """A phrase of each kind, with the words filled in."""
        return " ".join(map(self._phrase, kinds)).format_map(words)

    def _phrase(self, kind: str) -> str:
        unused = self._unused.get(kind)
        if not unused:
            unused = self._unused[kind] = list(self._phrases[kind])
        return unused.pop(self._dice.between(0, len(unused) - 1))


def meaning_of_goal(scored: int, conceded: int, by_scorer: int) -> list[str]:
    """The kinds of phrase that fit a goal. The counts include this goal."""
    if (scored, conceded) == (1, 0):
        state = "opener"
    elif scored < conceded:
        state = "one-back"
    else:
        state = {0: "equaliser", 1: "lead"}.get(scored - conceded, "further-ahead")
    return (
        [state] if by_scorer < 2 else [state, {2: "brace", 3: "hat-trick"}.get(by_scorer, "haul")]
    )
