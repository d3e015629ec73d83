"""The part of MSWL's order form that is for the whole session: coaching and the Youth Coaches."""

from collections.abc import Iterable
from typing import get_args

from engine.mswl.clubs import Player, age_label
from engine.mswl.match import AREAS
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.absences import why_no_slot
from engine.mswl.team.checks import sales_needed, why_no_training, why_not_for_room
from engine.mswl.team.coaching import coaching_cost, plan_coaching, why_no_coaching
from engine.mswl.team.forecast import Preview
from engine.mswl.team.order_words import PLAYER_LISTS
from engine.mswl.team.orders import Coaching, CoachingKind, Orders
from engine.mswl.team.squad import Squad
from engine.mswl.team.staff import effective
from engine.words import in_words
from web.common.orders.menus import Menu
from web.common.orders.sheet import Context, Sheet
from web.mswl.orders.fields import coaching_value


def signed(fitness: int) -> str:
    return f"{fitness:+}".replace("-", "−") if fitness else "0"


def draw_session(sheet: Sheet[Game, Orders], squad: Squad, outcome: Preview) -> Context:
    game, club, orders = sheet.game, squad.club, sheet.orders
    regular = sheet.session <= LAST_REGULAR
    players = sorted(club.players, key=lambda p: (AREAS.index(p.type), -p.skill))
    coaches = effective(game, club, "Youth Coach") if regular else 0
    slots = game.settings.nmr.slots if sheet.session == LAST_REGULAR and club.nmrs else 0
    lists = (
        _list(
            sheet, "training", coaches, (p for p in players if not why_no_training(club, p, [], 1))
        ),
        _list(sheet, "nmr_slots", slots, (p for p in players if not why_no_slot(p, game.settings))),
        _list(
            sheet,
            "make_room",
            sales_needed(squad),
            (p for p in players if not why_not_for_room(squad, p)),
        ),
    )
    return {
        "has_tab": regular,
        "title": "Coaching",
        "players": [_player(sheet, player, outcome) for player in players],
        "order": [
            (coaching_value(order), player.name, order.kind)
            for order in orders.coaching
            if (player := club.player(order.player))
        ],
        "coaching_notes": sheet.notes.take("coaching") if regular else [],
        "lists": [each for each in lists if each["selects"]],
    }


def _player(sheet: Sheet[Game, Orders], player: Player, outcome: Preview) -> Context:
    game, boxes = sheet.game, list[Context | None]()
    for kind in get_args(CoachingKind):
        order = Coaching(player=player.number, kind=kind)
        ticked = order in sheet.orders.coaching
        cost = coaching_cost(game, game.clubs[sheet.club], player, kind)
        box = {"value": coaching_value(order), "kind": kind, "cost": cost, "ticked": ticked}
        boxes.append(box if ticked or not why_no_coaching(game, player, kind) else None)
    return {
        "name": player.name,
        "described": f"{age_label(player.age)}/{player.skill} {player.position}",
        "matches": outcome.matches[player.number],
        "fitness": f"{signed(player.fitness)} → {signed(outcome.fitness[player.number])}",
        "boxes": boxes,
    }


def _list(sheet: Sheet[Game, Orders], name: str, places: int, choices: Iterable[Player]) -> Context:
    chosen = getattr(sheet.orders, name)
    menu = Menu([("", "Nobody"), *((player.number, player.described) for player in choices)])
    values = [*chosen, *[""] * (places - len(chosen))]
    return {
        "key": name,
        "title": PLAYER_LISTS[name],
        "selects": [
            menu.select(name, f"{PLAYER_LISTS[name]} {n}", v) for n, v in enumerate(values, 1)
        ],
        "notes": sheet.notes.take(name) if values else [],
    }


def coaching_left(game: Game, club: int, orders: Orders) -> str:
    if game.session.kind != "regular":
        return ""
    own, most = game.clubs[club], game.settings.coaching.most_carried
    has_slots = game.session.number == LAST_REGULAR and own.nmrs and game.settings.nmr.slots
    if has_slots and not orders.nmr_slots:
        return "Hand out your Youth Coach slots in this session, or they are lost."
    lessons = plan_coaching(game, own, orders.coaching)
    left = own.balance("CP") - sum(each.cost for each in lessons if not each.unpaid)
    if left > most:
        return f"{in_words(left, 'CP')} unspent, and only {most} carry over."
    if len(orders.training) < effective(game, own, "Youth Coach"):
        return "A Youth Coach has nobody to train."
    return ""
