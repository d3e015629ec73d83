"""Moving in a league with thirty seasons of results, while another game takes saves."""

import resource
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from itertools import cycle
from pathlib import Path
from time import perf_counter, sleep
from typing import NamedTuple, cast

from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import OperationalError

from benchmarks.games import NAMES, SLUG, the_game
from benchmarks.managers import seat_managers
from benchmarks.processes import call, command, embedded_host
from benchmarks.rows import Row, wall
from benchmarks.units import Cost, measure_once, unit
from clubs.kit_choice import choose_kit
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from gamemaster.controls import start
from tests.old_league import old_league, save_workbook
from tests.servers import wait_until

MAX_UNITS, MAX_MB, MAX_RATIO = 25_000, 300, 12
MEETINGS = 3  # For 20,000 results in thirty seasons.


class Move(NamedTuple):
    cost: Cost
    megabytes: float
    refusal: str


def moving(shelf: Path) -> Iterator[Row]:
    for rules in RULEBOOKS:
        yield from _rows(rules)


def _rows(rules: str) -> Iterator[Row]:
    with embedded_host() as host, ThreadPoolExecutor() as pool:
        usual, large = (
            save_workbook(host.folder / f"{n}.xlsx", old_league(rules, season=32, meetings=n))
            for n in (MEETINGS, 10 * MEETINGS)
        )
        command(host, "newgame", SLUG, "--rules=mswl", "--divisions=1", "--clubs=4")
        saving = host.folder / "saving"
        saves = pool.submit(call, host, _keep_saving, saving)
        wait_until(saving.exists)
        try:
            move = call(host, _move_in, rules, usual)
        finally:
            saving.unlink()
        longest, failed = saves.result()
        larger = call(host, _move_in, rules, large)

    assert not move.refusal, move.refusal
    yield Row(
        f"Moving in 20,000 results: {NAMES[rules]}",
        f"{move.cost.units:,.0f} units, {move.megabytes:.0f} MB",
        wall(move.cost.wall_seconds),
        f"{MAX_UNITS:,} units, {MAX_MB} MB",
        move.cost.units <= MAX_UNITS and move.megabytes <= MAX_MB,
    )
    work = "  Another game's longest save meanwhile"
    yield Row(work, f"{failed} failed", wall(longest), "none fails", not failed)
    ratio, limit = larger.cost.units / move.cost.units, 1 if larger.refusal else MAX_RATIO
    yield Row(
        "  Ten times as many",
        f"{'Refused in ' if larger.refusal else ''}{ratio:.2f} times, {larger.megabytes:.0f} MB",
        wall(larger.cost.wall_seconds),
        f"{limit} times",
        ratio <= limit,
    )


def _move_in(rules: str, workbook: Path) -> Move:
    options = f"--rules={rules}", f"--workbook={workbook}", "--season=32", "--session=5"
    refusals = []

    def work() -> None:
        try:
            call_command("newgame", f"moved-{workbook.stem}", *options, stdout=StringIO())
        except CommandError as error:
            refusals.append(str(error))

    cost = measure_once(work)
    # A child process opens the workbook, so its time and its memory are added.
    own, child = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    cost = cost._replace(units=cost.units + (child.ru_utime + child.ru_stime) / unit())
    return Move(cost, (own.ru_maxrss + child.ru_maxrss) / 1024, "".join(refusals))


def _keep_saving(flag: Path) -> tuple[float, int]:
    """Save kits until `flag` is deleted. Return the longest wait, and how many saves failed."""
    start(the_game())
    game = seat_managers()
    clubs, longest, failed = cycle(game.clubs.exclude(manager=None)), 0.0, 0
    flag.touch()
    while flag.exists():
        club, began = next(clubs), perf_counter()
        try:
            choose_kit(club, club.kit, cast(User, club.manager))
        except (OperationalError, Refused):
            failed += 1
        longest = max(longest, perf_counter() - began)
        sleep(0.05)
    return longest, failed
