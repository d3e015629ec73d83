"""The Manager's implementation of `engine.match.scouting.Scouting`."""

from engine.manager.scouting.hindsight import changes, expected_goals
from engine.manager.scouting.opponents import (
    fresh_sides,
    last_side,
    plan_of,
    repeated_sides,
    trial_match,
)
from engine.manager.scouting.sealing import as_reported, sealed_report
