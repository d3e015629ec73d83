"""The Manager's part of the order form."""

from engine.manager.team.computer.coaching import with_coaching
from engine.manager.team.orders import Lineup
from engine.manager.team.suggestions import fitted_lineup
from web.manager.orders.coaching import coaching_left
from web.manager.orders.conditions import ROW_BUTTONS
from web.manager.orders.context import form_context, sidelined
from web.manager.orders.fields import read_lineup, read_session, write_lineup, write_session
from web.manager.orders.initial import picked, picking_order, reusable, use_side, without_errors
from web.manager.orders.tactics import compare_tactics
