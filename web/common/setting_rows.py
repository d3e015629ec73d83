"""The shape of the labels, and the names of the rows that both games' tables have."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """A setting with several boxes. `rows` names their keys, and an unlisted key names itself."""

    title: str
    rows: Mapping[str | int, str]


def numbered(pattern: str, rows: int) -> dict[str | int, str]:
    return {row: pattern.format(row + 1) for row in range(rows)}


# One page of the form: under each heading, the label of each setting by its path in the part.
Part = dict[str, dict[str, str | Table]]

PARTICIPATION = Table(
    "Pay for taking part (k each)",
    {
        "article": "Newspaper article",
        "blog": "Blog post",
        "forum": "Forum post",
        "wall": "Comment on the wall",
        "match-comment": "Comment on a match",
        "auction-comment": "Comment on an auction",
        "trade-comment": "Comment on a trade",
        "prediction": "A session's predictions",
    },
)

PAID_POST_LENGTHS = Table(
    "Shortest post that is paid for (characters)",
    {"article": "Newspaper article", "blog": "Blog post", "other": "Any other post"},
)

LOPSIDED_TRADES = {
    "lopsided_ratio": "Trades are lopsided if a club gives over this many times what it gets…",
    "lopsided_margin": "…and this much more than it gets (k)",
}
