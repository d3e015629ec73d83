"""Whether a match can be played with these settings."""

from collections.abc import Iterator

from engine.bounds import out_of_range
from engine.mswl.match.areas import AREAS, OUTFIELD
from engine.mswl.match.settings import MatchSettings
from engine.problems import Problem
from engine.settings import descriptions


def check_settings(settings: MatchSettings) -> list[Problem]:
    """Refuse numbers with which a match could not be picked, played or finished."""
    return [*_ranges(settings), *_tables(settings)] or list(_playable(settings))


def _ranges(settings: MatchSettings) -> Iterator[Problem]:
    for name, about in descriptions(MatchSettings).items():
        value = getattr(settings, name)
        if isinstance(value, int | float):
            yield from out_of_range(name, "This setting", value, *about.limits)


def _tables(settings: MatchSettings) -> Iterator[Problem]:
    """These differ from other tables, because a match file may give them different rows."""
    low, high = descriptions(MatchSettings)["out_of_position"].limits
    for kind in AREAS:
        row = settings.out_of_position.get(kind)
        if row is None or not all(low <= change <= high for change in row.values()):
            message = f"Type {kind} needs a row, with changes of level from {low} to {high}."
            yield Problem("out_of_position", message)
    rolls = [roll for roll, _ in settings.injury_table]
    if rolls[-1:] != [100] or rolls != sorted(set(rolls)) or rolls[0] < 1:
        yield Problem("injury_table", "The rolls must rise from row to row and end at 100.")
    low, high = descriptions(MatchSettings)["injury_table"].limits
    if not all(low <= loss <= high for _, loss in settings.injury_table):
        yield Problem("injury_table", f"An injury must cost from {low} to {high} fitness.")


def _playable(settings: MatchSettings) -> Iterator[Problem]:
    if settings.players < 1 + len(OUTFIELD) * settings.min_per_outfield_area:
        yield Problem("players", "That is too few to fill the goal and each outfield area.")
    if settings.min_skill > settings.max_skill:
        yield Problem("min_skill", "The lowest Skill Level can't be above the highest.")
    if settings.penalty_base - settings.penalty_per_keeper_skill * settings.max_skill < 1:
        yield Problem("penalty_base", "A penalty needs at least a 1% chance against any keeper.")
