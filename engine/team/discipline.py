"""Suspensions, which both games give on the same rising scale."""


def matches_of_ban(dps_before: int, dps_after: int, step: int) -> int:
    """The matches of ban for these new DPs. The nth multiple of `step` costs n matches."""
    return sum(range(dps_before // step + 1, dps_after // step + 1))
