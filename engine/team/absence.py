"""What a rule set asks of a manager who will be away."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class AbsenceRule:
    notice_hours: int  # Before the deadline, for the NMR mark to be lifted.
    cover_needs_notice: bool  # Only then may the GM or his nominee send the club's orders.
