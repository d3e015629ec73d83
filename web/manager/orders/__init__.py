"""The Manager's part of the order form."""

from engine.manager.team.computer.coaching import with_coaching
from web.manager.orders.coaching import coaching_left
from web.manager.orders.conditions import ROW_BUTTONS
from web.manager.orders.context import form_context, sidelined
from web.manager.orders.copying import use_side
from web.manager.orders.fields import (
    drop_stray_coaching,
    read_lineup,
    read_session,
    write_lineup,
    write_session,
)
from web.manager.orders.tactics import compare_tactics
