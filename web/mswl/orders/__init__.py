"""MSWL United's part of the order form."""

from engine.mswl.team.computer.coaching import with_coaching
from engine.mswl.team.order_words import (
    ROW_LABELS,
    lineup_lines,
    players_in,
    session_lines,
    undrawn_warning,
)
from engine.mswl.team.orders import Lineup
from engine.mswl.team.repairs import fitted_lineup
from web.mswl.orders.coaching import coaching_left
from web.mswl.orders.fields import read_lineup, read_session, write_lineup, write_session
from web.mswl.orders.page import draw, sidelined
from web.mswl.orders.starting import picked, picking_order, reusable, use_side, without

__all__ = [
    "ROW_LABELS",
    "Lineup",
    "coaching_left",
    "draw",
    "fitted_lineup",
    "lineup_lines",
    "picked",
    "picking_order",
    "players_in",
    "read_lineup",
    "read_session",
    "reusable",
    "session_lines",
    "sidelined",
    "undrawn_warning",
    "use_side",
    "with_coaching",
    "without",
    "write_lineup",
    "write_session",
]
