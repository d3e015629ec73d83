"""The settings of the participation bonus, which both games have."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.inputs import Contribution
from engine.settings import Range, setting

_ROW_NAMES = {
    "article": "Newspaper article",
    "blog": "Blog post",
    "forum": "Forum post",
    "wall": "Comment on the wall",
    "match-comment": "Comment on a match",
    "auction-comment": "Comment on an auction",
    "trade-comment": "Comment on a trade",
    "prediction": "A session's predictions",
    "other": "Any other post",
}


@dataclass(frozen=True, kw_only=True)
class PostLengths:
    """The fewest characters with which a post earns its bonus."""

    article: int = 300
    blog: int = 150
    other: int = 15


def paid_post_lengths() -> PostLengths:
    label = "Shortest post that is paid for"
    return setting(PostLengths(), label, (0, 2000), "characters", rows=_ROW_NAMES)


def participation_setting(
    default: Mapping[Contribution, int], limits: Range
) -> Mapping[Contribution, int]:
    return setting(default, "Pay for taking part", limits, "k each", rows=_ROW_NAMES)
