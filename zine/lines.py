"""A line is one claim and its facts, and an angle is a possible story. Neither has words yet."""

from dataclasses import dataclass, field

from clubs.models import Club
from zine.facts import Played

MUST_TELL = 56  # An angle of this weight is told even if the issue has its usual number of stories.


class Line:
    """`kind` is a key of `PHRASES`, and `facts` has what its phrases name."""

    def __init__(self, kind: str, /, **facts: object) -> None:
        self.kind, self.facts = kind, facts


@dataclass(kw_only=True)
class Angle:
    """Something that could be a story. The heaviest leads the issue.

    A title weighs 100, a cup final about 90, a 3% shock 85 and an ordinary win under 20.
    """

    weight: float
    headline: Line
    lines: list[Line]
    kicker: Line | None = None  # By default, the match's competition and round.
    club: Club | None = None  # Whom it is about.
    match: Played | None = None
    closing: list[Line] = field(default_factory=list)  # Used only if it heads its story.
    is_in_account: bool = False  # Whether the account of its match has its lines anyway.
