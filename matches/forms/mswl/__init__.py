"""MSWL United's part of the order form."""

from engine.mswl.team.computer.coaching import with_coaching
from engine.mswl.team.orders import Lineup
from engine.mswl.team.repairs import fitted_lineup
from matches.forms.mswl.coaching import coaching_left
from matches.forms.mswl.fields import read_lineup, read_session, write_lineup, write_session
from matches.forms.mswl.page import draw, sidelined
from matches.forms.mswl.starting import picked, picking_order, reusable, without
from matches.forms.mswl.words import lineup_lines, players_in, session_lines

__all__ = [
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
    "with_coaching",
    "without",
    "write_lineup",
    "write_session",
]
