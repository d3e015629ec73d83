"""Whether the projections are calibrated, and beat a guess from the table alone.

python -m benchmarks.projections [SEASONS [SEED]]

It plays a full-size game of computer clubs under each rule set. Every chance that was open before
a league session is set against what happened. It exits 1 if a test fails.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.analysis.projection import Forecast
from engine.analysis.races import Prize, Race
from engine.analysis.ratings import Ratings, rate
from engine.game import AnyGame
from engine.inputs import Inputs
from engine.rulebook import AnyRulebook
from engine.rulebooks import RULEBOOKS

SEASONS = 20
SAMPLES = 500  # Fewer than the site plays, to save time. The guess gets as many.
BANDS = (0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 1)
MAX_GAP = 0.03  # Between the chance given and how often it happened, on average over the bands.
Key = tuple[int, Prize]  # A club and a prize.


class Call(NamedTuple):
    season: int
    chance: float
    guess: float
    happened: bool


def seasons(rulebook: AnyRulebook, count: int, seed: str) -> Iterator[list[AnyGame]]:
    """Each season's states, one before each session."""
    game = rulebook.new_game(rulebook.FULL_SIZE, seed)
    for season in range(1, count + 1):
        states = []
        while game.season == season:
            states.append(game)
            game = rulebook.resolve(game, Inputs(), f"{seed}/{season}/{game.session.number}")
        yield states


def calls(rulebook: AnyRulebook, states: list[AnyGame]) -> Iterator[Call]:
    """The guess is the same forecast, made without looking at the squads.

    It knows the points, the goals and the matches to come, and allows for clubs being unequal.
    """
    forecasting = rulebook.forecasting
    blind = replace(forecasting.MODEL, squad=0, spread=1.5 * forecasting.MODEL.spread)
    last = states[-1]
    final = _chances(forecasting.races(last), rate(last, forecasting.MODEL))
    assert set(final.values()) == {0, 1}
    for game in states:
        races = forecasting.races(game)
        if not any(f.session == game.session.number for race in races for f in race.to_play):
            continue
        guesses = _chances(races, rate(game, blind))
        for key, chance in _chances(races, rate(game, forecasting.MODEL)).items():
            if chance in (0, 1):
                assert chance == final[key], f"{key} was called certain in season {game.season}."
            else:
                yield Call(game.season, chance, guesses[key], bool(final[key]))


def _chances(races: Iterable[Race], ratings: Ratings) -> dict[Key, float]:
    return {
        (prospect.club, prize): chance
        for race in races
        for prospect in Forecast(race, ratings, 0, SAMPLES).prospects()
        for prize, chance in prospect.chances.items()
    }


def report(title: str, made: list[Call]) -> bool:
    print(f"{title}: {len(made):,} chances\n  Up to   Chances   Given   Happened")
    bands: dict[float, list[Call]] = defaultdict(list)
    for call in made:
        bands[next(top for top in BANDS if call.chance <= top)].append(call)
    gap = 0.0
    for top, band in sorted(bands.items()):
        given, happened = fmean(c.chance for c in band), fmean(c.happened for c in band)
        gap += abs(given - happened) * len(band) / len(made)
        print(f"  {top:5.0%} {len(band):9,} {given:7.1%} {happened:10.1%}")
    ours = fmean((call.chance - call.happened) ** 2 for call in made)
    guessed = fmean((call.guess - call.happened) ** 2 for call in made)
    # Chances within a season are not independent, so the error is taken between seasons.
    gains = [
        fmean(
            (c.guess - c.happened) ** 2 - (c.chance - c.happened) ** 2
            for c in made
            if c.season == n
        )
        for n in {call.season for call in made}
    ]
    print(f"  Mean gap {gap:.1%}, at most {MAX_GAP:.0%}.")
    print(f"  Brier score {ours:.4f}, against {guessed:.4f} from the table alone.")
    print(f"  The gain's standard error is {stdev(gains) / sqrt(len(gains)):.4f}.", flush=True)
    return gap <= MAX_GAP and ours < guessed


def main(count: str = str(SEASONS), seed: str = "projections") -> int:
    passed = [
        report(
            rulebook.TITLE,
            [c for states in seasons(rulebook, int(count), seed) for c in calls(rulebook, states)],
        )
        for rulebook in RULEBOOKS.values()
    ]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
