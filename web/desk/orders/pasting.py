"""The order form's paste box, which fills the form from a team sheet and sends nothing."""

from dataclasses import dataclass, replace

from auctions.state import load_state
from auctions.team_sheets import read_sheet, sheet_context, without_choices
from engine.problems import Refused, under
from engine.team_sheet.format import TeamSheet
from engine.team_sheet.printing import print_sheet
from engine.team_sheet.reading import Reading
from matches.closed_orders import why_closed
from matches.order_checks import PRESEASON_CHOICES, check_orders, is_under
from matches.starting_orders import SideRemarks, with_other_sides
from web.common.orders.form_data import Fields
from web.desk.orders.conversion import write_form
from web.desk.orders.order_form import EXTRAS, PASTED, OrderForm
from web.desk.orders.remarks import put_remark

TRIED, LEFT_OUT = "sheet-tried", "sheet-left-out"
FROM_ANOTHER_SESSION = (
    "That sheet was for another session, so its sides have been fitted to these matches. "
    "Whatever suited only that session, such as bids, was left out."
)
MANAGER_ONLY = "Only the manager can send bids or preseason choices, so the sheet’s were left out."


@dataclass(frozen=True, kw_only=True)
class PasteBox:
    text: str
    faults: list[str]
    left_out: str


def paste_box(form: OrderForm) -> PasteBox:
    """Once a sheet has been refused, its faults are listed again after each edit."""
    fields, faults = Fields(form.values), []
    if form.pasted and fields.one(TRIED):
        try:
            _read(form)
        except Refused as refusal:
            faults = [problem.message for problem in refusal.problems]
    return PasteBox(text=form.pasted, faults=faults, left_out=fields.one(LEFT_OUT))


def paste(form: OrderForm) -> str:
    """A match that the sheet doesn't mention stays as it is."""
    fields = Fields(form.values)
    if not form.pasted:
        raise Refused("Paste a team sheet into the box first.")
    try:
        read = _read(form)
    except Refused:
        fields.put(TRIED, ["on"])
        raise Refused("The sheet was not used. Its faults are listed above it.") from None
    extras, left_out = _extras(form, read), ""
    if read.other_sides is not None:
        left_out = FROM_ANOTHER_SESSION
    elif extras and form.role != "manager":
        left_out = MANAGER_ONLY
    elif extras:
        fields.put(EXTRAS, [extras])
    fields.put(LEFT_OUT, [left_out])
    fields.put(PASTED, [])
    _fill(form, read)
    if why_closed(form.club, (form.season, form.session)):
        return "The form has been filled in, but it can’t be sent unless the GM reopens the orders."
    return "The form has been filled in from the sheet. Check it, and then send it."


def _read(form: OrderForm) -> Reading:
    """The form shows the errors in its own fields. Those in the rest of the sheet are refused."""
    club, session = form.club, form.session
    read = read_sheet(club, form.season, session, form.pasted, any_session=True)
    if form.role == "manager" and read.other_sides is None:
        problems = []
        if read.sheet.orders is not None and PRESEASON_CHOICES in read.sources:
            checked = check_orders(club, form.state, session, read.sheet.orders)
            problems += [each for each in checked if is_under(each.field, PRESEASON_CHOICES)]
        if bids := read.sheet.bids:
            market = form.game.rulebook.market
            problems += under("bids", market.check_bids(load_state(form.game), club.number, bids))
        if errors := [problem for problem in problems if not problem.warning]:
            raise Refused(*read.by_line(errors))
    return read


def _extras(form: OrderForm, read: Reading) -> str:
    """A sheet of the bids and the preseason choices. Empty if there are neither."""
    orders, bids = read.sheet.orders, read.sheet.bids
    choices = replace(orders, lineups={}) if orders and PRESEASON_CHOICES in read.sources else None
    if choices is None and bids is None:
        return ""
    context = sheet_context(form.club, form.season, form.session)
    lots = [lot for lot in context.lots if any(bid.lot == lot.number for bid in bids or ())]
    sheet = TeamSheet(orders=choices, bids=bids)
    return print_sheet(
        form.game.rulebook.team_sheet, replace(context, matches=(), lots=lots), sheet
    )


def _fill(form: OrderForm, read: Reading) -> None:
    if read.sheet.orders is None:
        return
    orders, remarks = without_choices(read.sheet.orders), SideRemarks()
    if read.other_sides is not None:
        orders, remarks = with_other_sides(
            form.club, form.state, form.session, orders, read.other_sides
        )
    named = [f.number for f in form.fixtures if f"lineups.{f.number}" in read.sources]
    blank = dict.fromkeys(named, form.game.rulebook.Lineup())
    orders = replace(orders, lineups={**blank, **orders.lineups})
    prefixes = tuple(Fields(form.values, fixture).prefix for fixture in orders.lineups)
    kept = {name: value for name, value in form.values.items() if not name.startswith(prefixes)}
    form.values = kept | write_form(form.game, orders) | {"match": kept["match"]}
    for fixture, remark in remarks.items():
        put_remark(Fields(form.values, fixture), remark)
