"""MSWL United's part of the order form."""

from engine.mswl.team.computer.coaching import with_coaching
from engine.mswl.team.orders import Lineup
from engine.mswl.team.repairs import fitted_lineup
from web.common.orders.form_rules import RowButton
from web.mswl.orders.coaching import coaching_left
from web.mswl.orders.context import form_context, sidelined
from web.mswl.orders.fields import read_lineup, read_session, write_lineup, write_session
from web.mswl.orders.initial import picked, picking_order, reusable, use_side, without_errors

ROW_BUTTONS: dict[str, RowButton] = {}
compare_tactics = None
