"""The odds that the order form shows, against the odds from both sides' real orders.

python -m benchmarks odds
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from auctions.state import load_state
from benchmarks.games import NAMES, found_game
from benchmarks.rows import Row, wall
from clubs.models import Club
from clubs.seats import appoint, free_clubs
from engine.bases import BaseLineup, BaseOrders
from engine.dice import Dice
from engine.game import AnyGame
from engine.manager import rulebook as manager
from engine.manager.team.computer.lineups import computers_lineup, scouted_side
from engine.manager.team.forecast import club_at_kick_off
from engine.match.opposition import Chances, Trial, chances, single_trial
from engine.mswl import rulebook as mswl
from engine.mswl.team.computer.lineups import Planner
from gamemaster.controls import advance
from leagues.models import Game
from matches.match_files import read_file
from matches.models import Match
from matches.odds import SEED, set_up_trial
from matches.orders import send_orders

MATCHES = 500
# For each set of odds. The form plays more, which takes away noise but changes no mean.
RUNS = 300
MAX_ERROR = 0.03
MIN_COVERED = 0.9
# Every other club is the computer's. The rest have managers of these kinds, in turn.
KINDS = ("plain", "habit", "adaptive")
OUTCOMES = ("win", "draw", "loss")


class Sample(NamedTuple):
    shown: Chances
    real: Chances


def odds() -> Iterator[Row]:
    call_command("migrate", verbosity=0)
    for rules in NAMES:
        start = perf_counter()
        for opponents, samples in sample_game(found_game(rules, slug=f"odds-{rules}")).items():
            yield from rows(f"{NAMES[rules]} v {opponents}", samples, perf_counter() - start)


def rows(name: str, samples: list[Sample], seconds: float) -> Iterator[Row]:
    errors = [[getattr(s.shown, key) - getattr(s.real, key) for key in OUTCOMES] for s in samples]
    means = [fmean(column) for column in zip(*errors, strict=True)]
    yield Row(
        f"Odds, {name}: mean signed error",
        ", ".join(f"{key} {100 * mean:+.1f}" for key, mean in zip(OUTCOMES, means, strict=True)),
        wall(seconds),
        f"{100 * MAX_ERROR:.0f} points",
        max(map(abs, means)) <= MAX_ERROR,
    )
    worst = [max(map(abs, each)) for each in errors]
    covered = fmean(error <= s.shown.margin for error, s in zip(worst, samples, strict=True))
    margin = fmean(sample.shown.margin for sample in samples)
    yield Row(
        "All three within the margin shown",
        f"{covered:.0%} of {len(samples)}, ±{100 * margin:.0f} points on average",
        limit=f"at least {MIN_COVERED:.0%}",
        holds=covered >= MIN_COVERED,
    )


def sample_game(game: Game) -> dict[str, list[Sample]]:
    """Play until managers have asked about enough matches against each kind of opponent."""
    kinds = dict(zip([club.number for club in free_clubs(game)][::2], cycle(KINDS)))
    for number in kinds:
        appoint(game.clubs.get(number=number), User.objects.create_user(f"{game.slug}-{number}"))
    samples: dict[str, list[Sample]] = {"the computer": [], "managers": []}
    while min(map(len, samples.values())) < MATCHES:
        state, asked = load_state(game), list[tuple[int, str, Trial]]()
        for club in game.clubs.filter(number__in=kinds).exclude(manager=None):
            orders = _send(club, state, kinds[club.number])
            for fixture in state.fixtures_in(state.session.number, club.number):
                seat = state.clubs[fixture.opponent(club.number)].seat
                opponents = "managers" if seat == "manager" else "the computer"
                if fixture.number in orders.lineups and len(samples[opponents]) < MATCHES:
                    trial = set_up_trial(club, fixture.session, orders, fixture.number, "likely")
                    asked.append((fixture.number, opponents, trial))
        advance(game)
        for number, opponents, trial in asked:
            if len(samples[opponents]) < MATCHES:
                file = read_file(game, Match.objects.get(game=game, fixture__number=number))
                real = single_trial(file, trial.end)
                samples[opponents].append(Sample(_play(game, trial, SEED), _play(game, real, 99)))
    return samples


def _play(game: Game, trial: Trial, seed: int) -> Chances:
    return chances(trial, game.rulebook.odds, RUNS, seed)


def _send(club: Club, state: AnyGame, kind: str) -> BaseOrders:
    """A plain manager sends the suggested sides. So does any other, if the rules refuse theirs."""
    rulebook, session = club.game.rulebook, state.session.number
    orders = rulebook.suggest_orders(state, club.number, session)
    if kind != "plain":
        pick = _mswl_sides if isinstance(state, mswl.Game) else _manager_sides
        own = replace(orders, lineups=pick(state, club.number, orders, kind))
        if all(each.warning for each in rulebook.check_orders(state, club.number, session, own)):
            orders = own
    assert club.manager
    send_orders(
        club, state.season, session, orders, by=club.manager, arrived=timezone.now(), replaces=0
    )
    return orders


def _mswl_sides(state: AnyGame, club: int, orders: BaseOrders, kind: str) -> dict[int, BaseLineup]:
    """An adaptive manager picks as the computer does. One of habit plays hard in one area."""
    assert isinstance(state, mswl.Game) and isinstance(orders, mswl.Orders)
    if kind == "adaptive":
        dice = Dice("adaptive", state.season, state.session.number, club)
        return {**Planner(state, state.session.number).lineups(state.clubs[club], dice)}
    area = Dice("habit", club).pick(mswl.AREAS[2:])
    return {n: replace(lineup, hardness={area: 4}) for n, lineup in orders.lineups.items()}


def _manager_sides(
    state: AnyGame, club: int, orders: BaseOrders, kind: str
) -> dict[int, BaseLineup]:
    """An adaptive manager picks as the computer does. One of habit always uses the same tactic."""
    assert isinstance(state, manager.Game) and isinstance(orders, manager.Orders)
    if kind == "habit":
        tactic = Dice("habit", club).pick(list(state.settings.match.formulas))
        return {n: replace(lineup, tactic=tactic) for n, lineup in orders.lineups.items()}
    sides = manager.Orders()
    for fixture in state.fixtures_in(state.session.number, club):
        opponent = scouted_side(state, state.clubs[fixture.opponent(club)], fixture)
        squad = club_at_kick_off(state, club, fixture, sides)
        sides.lineups[fixture.number] = computers_lineup(state, squad, fixture, opponent)
    return {**sides.lineups}
