"""What commands show on a terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def working(doing: str) -> Iterator[None]:
    """Show a terminal that a long step is under way, and for how long. Pipes get nothing."""
    # Imported here so that the quick commands start without it.
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), doing, TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as progress:
        progress.add_task(doing, total=None)
        yield


def printable(text: str) -> str:
    """Remove control characters, so that a name in a file can't send commands to the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def one_line(text: object) -> str:
    return " ".join(printable(str(text)).split())
