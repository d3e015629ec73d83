"""MSWL United's part of the order form."""

from engine.mswl.team.computer.coaching import with_coaching
from web.common.orders.form_rules import RowButton
from web.mswl.orders.coaching import coaching_left, drop_stray_coaching
from web.mswl.orders.context import form_context, sidelined
from web.mswl.orders.copying import use_side
from web.mswl.orders.fields import read_lineup, read_session, write_lineup, write_session

ROW_BUTTONS: dict[str, RowButton] = {}
compare_tactics = None
