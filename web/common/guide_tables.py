"""Numbers and tables as a guide prints them."""

from collections.abc import Callable, Iterable, Sequence

from engine.competitions.knockout import held_cups, planned_rounds
from engine.competitions.names import without_the
from engine.game import AnyGame
from engine.season.calendar import ScheduledCompetition


def figure(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:,g}".replace("-", "−")
    return "–" if value is None else str(value)


def signed(value: float) -> str:
    return f"+{figure(value)}" if value > 0 else figure(value)


def money(amount: int) -> str:
    return f"{amount:,}k" if amount else "–"


def shares(weights: Iterable[float]) -> list[str]:
    """Each weight as a percentage of them all."""
    weights = list(weights)
    return [f"{figure(round(100 * weight / sum(weights), 1))}%" for weight in weights]


def printable(data: object) -> object:
    """Turn the floats in settings into text, so that a template prints 30 and not 30.0."""
    if isinstance(data, dict):
        return {key: printable(value) for key, value in data.items()}
    if isinstance(data, list):
        return [printable(value) for value in data]
    return f"{data:g}" if isinstance(data, float) else data


class Table:
    """The first cell of a row is its heading. A `wordy` table is aligned left, and may wrap."""

    def __init__(
        self,
        caption: str,
        head: Sequence[object],
        rows: Iterable[Iterable[object]],
        *,
        ours: bool = False,
        wordy: bool = False,
    ) -> None:
        self.caption, self.ours, self.wordy = caption, ours, wordy
        self.head = [figure(cell) for cell in head]
        self.rows = [[figure(cell) for cell in row] for row in rows]


def calendar_table(state: AnyGame, events: Iterable[tuple[int, str]]) -> Table:
    """`events` are session numbers, each with something that happens then.

    The rounds of the GM's own cups are added to them.
    """
    lines: dict[int, list[str]] = {session.number: [] for session in state.calendar}
    for session, event in events:
        lines[session].append(event)
    for cup in held_cups(state):
        for session, stage in planned_rounds(cup):
            lines[session].append(f"{without_the(cup.name)}: {stage.lower()}")
    rows = ((session, "\n".join(each)) for session, each in lines.items())
    return Table(f"Season {state.season}", ("Session", "What happens"), rows, wordy=True)


def divisions_table(
    state: AnyGame, moves: Callable[[ScheduledCompetition], Iterable[object]]
) -> Table:
    """`moves` says how many of a division's clubs go up, and then how many go down."""
    rows = ((each.name, len(each.groups[""]), *moves(each)) for each in state.divisions)
    return Table("The divisions", ("Division", "Clubs", "Go up", "Go down"), rows)
