"""Reads a team sheet. It never guesses: what it can't read is refused, by line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.bases import BaseLineup, BaseOrders
from engine.problems import Problem, Refused
from engine.team_sheet.bids import read_bids
from engine.team_sheet.finding import FIRST_LINE
from engine.team_sheet.format import AnySheetFormat, SheetContext, SheetMatch, Sources, TeamSheet
from engine.team_sheet.headings import (
    competition_in,
    first_line,
    is_for_another_session,
    matches_on_offer,
    read_match,
)
from engine.team_sheet.layout import BIDS, IF, LOT, MATCH, ORDERS, Labels, statements_in
from engine.team_sheet.statements import MAX_PROBLEMS, Statement

NO_SHEET = "There are no orders or bids in this text. A line of a sheet is like “Df: Fenton, Vogt”."


@dataclass(frozen=True)
class Reading:
    sheet: TeamSheet
    sources: Sources
    # Only from another session's sheet: each of its sides, with the name of its competition.
    other_sides: list[tuple[str, BaseLineup]] | None = None

    def by_line(self, problems: Iterable[Problem]) -> list[Problem]:
        """Put the line that caused it before each problem that a check of the rules found."""
        return [self._placed(problem) for problem in problems]

    def _placed(self, problem: Problem) -> Problem:
        path = problem.field
        while path and path not in self.sources:
            path = path.rpartition(".")[0]
        return self.sources[path].about(problem.message) if path else Problem("", problem.message)


@dataclass
class _Side:
    heading: Statement | None
    statements: list[Statement] = field(default_factory=list)


def read_sheet(
    rules: AnySheetFormat,
    context: SheetContext,
    text: str,
    sent: BaseOrders,
    *,
    any_session: bool = False,
) -> Reading:
    """`sent` are the orders in force. The rules are not checked here.

    With `any_session`, a sheet whose first line names another session is read as a start for this
    one. Its sides then belong to no match, and its bids and marking are left out.
    """
    problems: list[Problem] = []
    statements = statements_in(text, _labels(rules), problems)

    def labelled(*labels: str) -> list[Statement]:
        return [each for each in statements if each.label in labels]

    others = [each for each in labelled(FIRST_LINE) if is_for_another_session(each, context)]
    if others and not any_session:
        right = f"If you mean it for this one, change the line to “{first_line(context)}”."
        others[0].refuse(f"This sheet is for another session. {right}")
    for statement in labelled(ORDERS):
        if not statement.is_none:
            statement.refuse("This line can only be “Orders: none”.")

    sources: Sources = {}
    sides = _sides(labelled(MATCH, *rules.MATCH_LABELS))
    whole = _without_repeats(labelled(*rules.SESSION_LABELS))
    orders = rules.read_session(whole, context, sent, sources)
    if others and any_session:
        reading = Reading(TeamSheet(orders=orders), sources, _other_sides(rules, context, sides))
    else:
        orders = replace(orders, lineups=_lineups(rules, context, sides, sources))
        bids = labelled(BIDS, LOT)
        sheet = TeamSheet(
            orders=orders if sides or whole or labelled(ORDERS) else None,
            bids=read_bids(bids, context.lots, sources) if bids else None,
        )
        reading = Reading(sheet, sources)
    if problems:
        problems.sort(key=lambda problem: int(problem.field.partition(".")[2]))
        raise Refused(*problems[:MAX_PROBLEMS])
    if reading.sheet == TeamSheet():
        raise Refused(NO_SHEET)
    return reading


def has_sheet_lines(rules: AnySheetFormat, text: str) -> bool:
    """Whether any line is meant for a sheet, even if it can't be read."""
    problems: list[Problem] = []
    try:
        return bool(statements_in(text, _labels(rules), problems) or problems)
    except Refused:
        return True


def _labels(rules: AnySheetFormat) -> Labels:
    return {**rules.MATCH_LABELS, **rules.SESSION_LABELS}


def _sides(statements: Sequence[Statement]) -> list[_Side]:
    sides: list[_Side] = []
    for statement in statements:
        if statement.label == MATCH:
            sides.append(_Side(statement))
        elif sides:
            sides[-1].statements.append(statement)
        else:
            sides.append(_Side(None, [statement]))
    return [_Side(side.heading, _without_repeats(side.statements)) for side in sides]


def _without_repeats(statements: Sequence[Statement]) -> list[Statement]:
    first: dict[str, Statement] = {}
    kept = []
    for each in statements:
        if each.label == IF or first.setdefault(each.label, each) is each:
            kept.append(each)
        else:
            each.refuse(f"Line {first[each.label].line} gives “{each.label}” already. Keep one.")
    return kept


def _lineups(
    rules: AnySheetFormat, context: SheetContext, sides: Sequence[_Side], sources: Sources
) -> dict[int, BaseLineup]:
    lineups = {}
    for side in sides:
        match, own = _match(side, context), Sources()
        opponents = match.opponents if match else None
        lineup = rules.read_lineup(side.statements, context.squad, opponents, own)
        if match is None:
            continue
        path, top = f"lineups.{match.fixture}", side.heading or side.statements[0]
        if sources.setdefault(path, top) is not top:
            top.refuse(f"The orders for this match begin at line {sources[path].line} already.")
        sources |= {f"{path}.{part}": statement for part, statement in own.items()}
        if lineup is not None:
            lineups[match.fixture] = lineup
    return dict(sorted(lineups.items()))


def _match(side: _Side, context: SheetContext) -> SheetMatch | None:
    if side.heading:
        return read_match(side.heading, context)
    if len(context.matches) == 1:
        return context.matches[0]
    fault = (
        "Say above this line which match it is for." if context.matches else "No side is needed."
    )
    side.statements[0].refuse(f"{fault} {matches_on_offer(context)}")
    return None


def _other_sides(
    rules: AnySheetFormat, context: SheetContext, sides: Sequence[_Side]
) -> list[tuple[str, BaseLineup]]:
    return [
        (competition_in(side.heading) if side.heading else "", lineup)
        for side in sides
        if (lineup := rules.read_lineup(side.statements, context.squad, None, {}))
    ]
