"""The Manager's part of the order form."""

from engine.manager.team.computer.coaching import with_coaching
from engine.manager.team.orders import Lineup
from engine.manager.team.suggestions import fitted_lineup
from matches.forms.manager.coaching import coaching_left
from matches.forms.manager.fields import read_lineup, read_session, write_lineup, write_session
from matches.forms.manager.page import draw, sidelined
from matches.forms.manager.starting import picked, picking_order, reusable, without
from matches.forms.manager.words import lineup_lines, players_in, session_lines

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
