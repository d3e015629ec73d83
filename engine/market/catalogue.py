"""The lots on sale in the open session, and the GM's changes to them."""

from collections.abc import Callable

from engine.clubs import PlayerT
from engine.game import GameOf
from engine.market.lots import AnyLot, AuctionLot, LotEdit, LotRanges
from engine.problems import Problem, Refused, refuse_errors
from engine.words import in_words


def add_lot(
    game: GameOf[PlayerT], reserve: int, *, player: PlayerT | None = None, cps: int = 0
) -> None:
    game.lots.append(
        AuctionLot(
            number=game.next_number("lot"),
            season=game.season,
            session=game.session.number,
            player=player,
            cps=cps,
            reserve=reserve,
        )
    )


def lot_name(lot: AnyLot) -> str:
    return lot.player.name if lot.player else in_words(lot.cps, "CP")


def edit_lot(
    game: GameOf[PlayerT],
    number: int,
    edit: LotEdit,
    ranges: Callable[[AuctionLot[PlayerT]], LotRanges],
) -> None:
    lot = next((lot for lot in game.lots if lot.number == number), None)
    if lot is None:
        raise Refused(f"Lot {number} is not in this session's auction.")
    if lot.seller:
        raise Refused(f"{lot_name(lot)} is a club's player, so correct him at his club.")
    changes = {part: value for part, value in vars(edit).items() if value is not None}
    problems = []
    for part, value in changes.items():
        allowed = getattr(ranges(lot), part)
        if not allowed:
            problems.append(Problem(part, f"This lot offers {lot_name(lot)}, and nothing else."))
        elif value not in allowed or type(value) is not type(allowed[0]):
            span = ", ".join(allowed) if part == "position" else f"{allowed[0]} to {allowed[-1]}"
            problems.append(Problem(part, f"Choose from {span}."))
    refuse_errors(problems)
    for part, value in changes.items():
        setattr(lot.player or lot, part, value)
