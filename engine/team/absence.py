"""What a rule set asks of a manager who will be away."""

from dataclasses import dataclass

# The topic of the news that tells a club who picked its sides. Reports put it first.
MISSING_ORDERS = "Missing orders"


@dataclass(frozen=True, kw_only=True)
class AbsenceRule:
    notice_hours: int  # Before the deadline, for the NMR mark to be lifted.
    stand_in_needs_notice: bool  # Only then may the GM's nominee send the club's orders.
    nmr_per_match: bool  # Otherwise one line-up is enough for the whole session.
    cover: str  # What is done for an excused club that sends nothing, as part of a sentence.
