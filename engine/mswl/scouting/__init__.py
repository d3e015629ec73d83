"""MSWL United's implementation of `engine.match.scouting.Scouting`."""

from engine.mswl.scouting.hindsight import changes, expected_goals
from engine.mswl.scouting.opponents import (
    fresh_sides,
    last_side,
    plan_of,
    repeated_sides,
    trial_match,
)
from engine.mswl.scouting.sealing import as_reported, sealed_report
