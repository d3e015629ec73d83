"""No Moves Received (section 13): the NMR mark, and the Youth Coach slots that it gives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.inputs import Inputs
from engine.mswl.clubs import SBY, Club, Player
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.orders import Orders
from engine.mswl.team.squad import bookings
from engine.mswl.team.youth import credit_matches
from engine.team.absence import MISSING_ORDERS, AbsenceRule


def managers_nmrs(club: Club) -> int:
    """The NMRs this season, without any from before the present manager took over."""
    return max(0, club.nmrs - sum(manager != club.took_over for manager in club.nmrs_by))


def left_to_caretaker(game: Game, inputs: Inputs[Orders, Settings]) -> set[int]:
    """The excused clubs that have sent no usable orders. The caretaker manages them."""

    def has_no_orders(club: Club) -> bool:
        orders = inputs.orders.get(club.number)
        if orders is None or club.number in inputs.carried:
            return True
        return _lacks_lineups(game, club, orders) and not (orders.coaching or orders.training)

    managed = (club for club in game.clubs.values() if club.seat == "manager")
    return {
        club.number for club in managed if club.number in inputs.excused and has_no_orders(club)
    }


def managers_orders(
    game: Game, club: Club, inputs: Inputs[Orders, Settings], caretakers: Orders | None
) -> Orders:
    """The orders to use for a club that has a manager.

    These are the caretaker's orders if there are any. Otherwise they are the orders that were sent,
    but an NMR loses its coaching and training.
    """
    orders = inputs.orders.get(club.number, Orders())
    if caretakers is not None:
        _tell_of_caretaker(game, club, caretakers)
        return with_given_orders(club, caretakers, orders)
    if not _lacks_lineups(game, club, orders):
        return orders
    fixtures = game.fixtures_in(game.session.number, club.number)
    if all(inputs.is_excused(club.number, fixture.number) for fixture in fixtures):
        news = "No line-up arrived, so the site picked your sides. You were excused the NMR."
        game.tell(MISSING_ORDERS, news, club, audience="club")
        return orders
    mark_nmr(game, club)
    return replace(orders, coaching=[], training=[])


def with_given_orders(club: Club, chosen: Orders, given: Orders) -> Orders:
    """The orders that the computer has `chosen`, except where a person has `given` some.

    A youth's matches are limited, so a chosen side that shares one with those is picked again.
    """
    booked = bookings(given.lineups.values(), given.training)
    youths = {player.number for player in club.players if player.is_youth and booked[player.number]}
    sides = {n: side for n, side in chosen.lineups.items() if youths.isdisjoint(side.players)}
    return Orders(
        lineups=sides | given.lineups,
        coaching=given.coaching or chosen.coaching,
        training=given.training or [youth for youth in chosen.training if youth not in youths],
        nmr_slots=given.nmr_slots or chosen.nmr_slots,
        make_room=given.make_room or chosen.make_room,
    )


def _lacks_lineups(game: Game, club: Club, orders: Orders) -> bool:
    fixtures = game.fixtures_in(game.session.number, club.number)
    return bool(fixtures) and not any(fixture.number in orders.lineups for fixture in fixtures)


def _tell_of_caretaker(game: Game, club: Club, orders: Orders) -> None:
    done = ["picked your sides"] if orders.lineups else []
    if orders.coaching or orders.training:
        done.append("chose your coaching and training")
    if done:
        news = f"No orders arrived, so the caretaker {' and '.join(done)}. You have no NMR for it."
        game.tell(MISSING_ORDERS, news, club, audience="club")


def mark_nmr(game: Game, club: Club) -> None:
    club.nmrs += 1
    club.nmrs_by.append(club.took_over)
    game.tell("NMR", f"No moves were received from {club.name}, who are marked NMR.", club)
    rules = game.settings.nmr
    news = (
        "No line-up arrived, so the site picked your sides, with no coaching or training. That is "
        f"an NMR, and each one takes {rules.gpps_lost} from next season's GPPs."
    )
    if rules.slots and game.session.number < LAST_REGULAR:
        news += (
            f" To make up for lost training, a club with any NMRs has {rules.slots} Youth Coach "
            f"slots. Hand them out in your orders for session {LAST_REGULAR}, or they are lost."
        )
    game.tell(MISSING_ORDERS, news, club, audience="club")
    if (count := managers_nmrs(club)) >= rules.warning_at:
        warning = f"The manager of {club.name} has {count} NMRs this season, and may be dismissed."
        game.tell("NMR", warning, club, audience="gm")


def why_no_slot(player: Player, settings: Settings) -> str | None:
    rules = settings.nmr
    if not player.is_youth or player.is_stand_in:
        return f"{player.name} can't have a Youth Coach slot: they are for developing youths."
    if player.age == SBY:
        bar = rules.schoolboy_skill_bar, rules.schoolboy_matches_bar
    else:
        bar = rules.apprentice_skill_bar, 0
    if (player.skill, player.progress) >= bar:
        return f"{player.described} is too far on to have a Youth Coach slot."
    return None


def slot_refusals(game: Game, club: Club, slots: Sequence[int]) -> list[str | None]:
    """For each listed slot, why it can't be used, or None if it can."""
    rules, given = game.settings.nmr, Counter[int]()

    def refusal(player: Player | None) -> str | None:
        if not club.nmrs:
            return "Only a club with an NMR this season has Youth Coach slots."
        if player is None:
            return f"A youth listed for a slot is not at {club.name}."
        if given.total() >= rules.slots:
            return f"A club has {rules.slots} slots, however many NMRs it has had."
        most = rules.slots_per_schoolboy if player.age == SBY else rules.slots_per_apprentice
        if given[player.number] >= most:
            return f"{player.described} may have at most {most} of the slots."
        return why_no_slot(player, game.settings)

    refusals = []
    for number in slots:
        refusals.append(reason := refusal(club.player(number)))
        given[number] += reason is None
    return refusals


def use_slots(game: Game, club: Club, slots: Sequence[int]) -> None:
    """Use the slots, just after session 10. Each is checked after the earlier ones are used."""
    for number, refusal in zip(slots, slot_refusals(game, club, slots), strict=True):
        player = club.player(number)
        if player is None or (refusal := refusal or why_no_slot(player, game.settings)):
            game.tell("Youth", f"A slot was lost. {refusal}", club, player, audience="club")
        else:
            news = f"{player.name} was trained in one of your Youth Coach slots."
            game.tell("Youth", news, club, player, audience="club")
            credit_matches(game, club, player, 1)


def absence_rule(settings: Settings) -> AbsenceRule:
    return AbsenceRule(
        notice_hours=settings.nmr.notice_hours,
        stand_in_needs_notice=True,
        nmr_per_match=False,
        cover="the caretaker picks your sides, coaches and trains",
    )
