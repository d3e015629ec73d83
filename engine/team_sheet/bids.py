"""The bids on a sheet, such as `Lot 12: 450k for Tom Pike (Gk, age 2, SL 5), named "Al Ray"`."""

import re
from collections.abc import Callable, Iterator, Sequence

from engine.market.catalogue import lot_name
from engine.market.lots import AnyLot, Bid
from engine.names.spelling import bare
from engine.team_sheet.format import SheetLot, Sources
from engine.team_sheet.layout import BIDS, LOT
from engine.team_sheet.names import Names, in_quotes, written
from engine.team_sheet.statements import Statement, bracketed

_BID = re.compile(
    r"(?:no ?bid|none|pass|£? ?(?P<amount>\d{1,3}(?:[, ]\d{3}){1,2}|\d{1,9}) ?k?(?: bid)?)"
    r"(?:,? (?:for|on) (?P<lot>.+?))?(?:[ ,]+named?\b:?(?P<name>.+)|\.?)",
    re.IGNORECASE,
)


def sheet_lot(lot: AnyLot, age_label: Callable[[int], str]) -> SheetLot:
    man = lot.player
    figures = (man.position, f"age {age_label(man.age)}", f"SL {man.skill}") if man else ()
    details = (*figures, f"reserve {lot.reserve}k")
    return SheetLot(number=lot.number, name=lot_name(lot), details=details)


def _described(lot: SheetLot) -> str:
    return f"{written(lot.name)} ({', '.join(lot.details)})"


def bid_lines(bids: Sequence[Bid], lots: Sequence[SheetLot]) -> Iterator[str]:
    """Every lot is listed, so that a bid needs only its amount."""
    yield f"{BIDS}:" if lots else f"{BIDS}: none"
    by_lot = {bid.lot: bid for bid in bids}
    for lot in lots:
        bid = by_lot.get(lot.number)
        amount = f"{bid.amount}k" if bid else "no bid"
        name = f", named {in_quotes(bid.name)}" if bid and bid.name else ""
        yield f"{LOT} {lot.number}: {amount} for {_described(lot)}{name}"


def read_bids(
    statements: Sequence[Statement], lots: Sequence[SheetLot], sources: Sources
) -> tuple[Bid, ...]:
    bids: list[tuple[Bid, Statement]] = []
    seen: dict[int, Statement] = {}
    for statement in statements:
        if statement.label == BIDS:
            if not statement.is_none:
                statement.refuse("Give each bid a line of its own, like “Lot 12: 450k”.")
        elif not (parts := _BID.fullmatch(statement.value)):
            statement.refuse("Write a bid like “Lot 12: 450k”, or “Lot 12: no bid”.")
        elif not (amount := int(re.sub("[, ]", "", parts["amount"] or "0"))):
            if parts["name"]:
                statement.refuse("You have named him. Add a bid, or take the name out.")
        elif lot := _lot(statement, parts["lot"] or "", lots):
            if (first := seen.setdefault(lot.number, statement)) is not statement:
                statement.refuse(f"Line {first.line} has a bid for this lot already.")
            name = statement.free_text(parts["name"]) if parts["name"] else ""
            bids.append((Bid(lot=lot.number, amount=amount, name=name), statement))
    bids.sort(key=lambda each: each[0].lot)
    sources |= {f"bids.{index}": statement for index, (_, statement) in enumerate(bids)}
    return tuple(bid for bid, _ in bids)


def _lot(statement: Statement, typed: str, lots: Sequence[SheetLot]) -> SheetLot | None:
    """Whatever the line says of the lot must be true, since the GM may have changed it."""
    name, details = bracketed(typed)
    number = statement.number
    if number is None and not name:
        statement.refuse("Say which lot this is for, like “Lot 12: 450k”.")
        return None
    if number is None:
        on_sale = {lot.number: lot.name for lot in lots}
        number = statement.name(name, Names(on_sale, "This auction has no lot called"))
        if not number:
            return None
    lot = next((lot for lot in lots if lot.number == number), None)
    if lot is None:
        statement.refuse(f"Lot {number} is not in this session's auction.")
        return None
    is_named = not name or Names({0: lot.name}, "").matching(statement.plain(name))
    if not is_named or not {*map(bare, details)} <= {*map(bare, lot.details)}:
        statement.refuse(f"Lot {number} is {_described(lot)}. Check that you want it.")
    return lot
