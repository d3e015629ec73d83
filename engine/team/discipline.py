"""Suspensions, which both games give on the same rising scale."""


def matches_of_ban(dps_before: int, dps_after: int, step: int) -> int:
    """Each multiple of `step` that he reaches brings its own ban: 1 match, then 2, and so on."""
    return sum(range(dps_before // step + 1, dps_after // step + 1))
