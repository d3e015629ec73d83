"""Writes a team sheet."""

from engine.team_sheet.bids import bid_lines
from engine.team_sheet.finding import LAST_LINE
from engine.team_sheet.format import AnySheetFormat, SheetContext, TeamSheet
from engine.team_sheet.headings import first_line, match_line
from engine.team_sheet.layout import ORDERS


def print_sheet(rules: AnySheetFormat, context: SheetContext, sheet: TeamSheet) -> str:
    """A match with no line-up, or a blank one, has only its heading. One called off is left out."""
    sections: list[list[str]] = []
    if (orders := sheet.orders) is not None:
        for match in context.matches:
            sections.append([match_line(context, match)])
            if (lineup := orders.lineups.get(match.fixture)) and lineup != type(lineup)():
                sections[-1] += rules.lineup_lines(orders, match, context.squad)
        if lines := list(rules.session_lines(orders, context)):
            sections.append(lines)
        sections = sections or [[f"{ORDERS}: none"]]
    if sheet.bids is not None:
        sections.append(list(bid_lines(sheet.bids, context.lots)))
    return "\n\n".join(map("\n".join, [[first_line(context)], *sections, [LAST_LINE]])) + "\n"
