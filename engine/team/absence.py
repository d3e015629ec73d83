"""What a rule set asks of a manager who will be away."""

from dataclasses import dataclass

# The topic of the news that tells a club who picked its sides. Reports put it first.
MISSING_ORDERS = "Missing orders"


@dataclass(frozen=True, kw_only=True)
class AbsenceRule:
    notice_hours: int  # How long before the deadline notice must be given, to avoid the NMR mark.
    # If true, a stand-in may send the club's orders only after notice was given.
    stand_in_needs_notice: bool
    nmr_per_match: bool  # If false, one line-up is enough for the whole session.
    cover: str  # What is done for an excused club that sends nothing, as part of a sentence.
