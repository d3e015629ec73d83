"""The Manager's part of the order form."""

from engine.manager.team.computer.coaching import with_coaching
from engine.manager.team.order_words import (
    ROW_LABELS,
    lineup_lines,
    players_in,
    session_lines,
    undrawn_warning,
)
from engine.manager.team.orders import Lineup
from engine.manager.team.suggestions import fitted_lineup
from web.manager.orders.coaching import coaching_left
from web.manager.orders.fields import read_lineup, read_session, write_lineup, write_session
from web.manager.orders.page import draw, sidelined
from web.manager.orders.starting import picked, picking_order, reusable, use_side, without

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
