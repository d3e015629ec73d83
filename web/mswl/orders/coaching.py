"""The part of MSWL's order form that is for the whole session: coaching and the Youth Coaches."""

from collections.abc import Iterable

from engine.mswl.clubs import Player, age_label
from engine.mswl.match import AREAS
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.absences import why_no_slot
from engine.mswl.team.checks import sales_needed, why_no_training, why_not_for_room
from engine.mswl.team.coaching import coaching_cost, plan_coaching, why_no_coaching
from engine.mswl.team.forecast import Preview
from engine.mswl.team.order_words import PLAYER_LISTS, coaching_name
from engine.mswl.team.orders import Coaching, Orders
from engine.mswl.team.squad import Squad
from engine.mswl.team.staff import effective
from engine.words import in_words
from web.common.guide_tables import signed
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm
from web.common.orders.menus import Menu
from web.mswl.orders.fields import COACHING_KINDS, coaching_value


def session_context(form: FilledForm[Game, Orders], squad: Squad, outcome: Preview) -> Context:
    game, club, orders = form.game, squad.club, form.orders
    regular = form.session <= LAST_REGULAR
    players = sorted(club.players, key=lambda p: (AREAS.index(p.type), -p.skill))
    coaches = effective(game, club, "Youth Coach") if regular else 0
    slots = game.settings.nmr.slots if form.session == LAST_REGULAR and club.nmrs else 0
    trainees = (p for p in players if not why_no_training(club, p, [], 1))
    for_slots = (p for p in players if not why_no_slot(p, game.settings))
    for_sale = (p for p in players if not why_not_for_room(squad, p))
    lists = (
        _list(form, "training", coaches, trainees),
        _list(form, "nmr_slots", slots, for_slots),
        _list(form, "make_room", sales_needed(squad), for_sale),
    )
    return {
        "kinds": [coaching_name(kind) for kind in COACHING_KINDS],
        "players": [_player(form, player, outcome) for player in players],
        "order": [
            (coaching_value(order), player.name, coaching_name(order.kind))
            for order in orders.coaching
            if (player := club.player(order.player))
        ],
        "coaching_notes": form.notes.take("coaching") if regular else [],
        "lists": [each for each in lists if each],
    }


def _player(form: FilledForm[Game, Orders], player: Player, outcome: Preview) -> Context:
    game, boxes = form.game, list[Context | None]()
    for kind in COACHING_KINDS:
        order = Coaching(player=player.number, kind=kind)
        ticked = order in form.orders.coaching
        cost = coaching_cost(game, game.clubs[form.club], player, kind)
        box = {
            "value": coaching_value(order),
            "kind": coaching_name(kind),
            "cost": cost,
            "ticked": ticked,
        }
        boxes.append(box if ticked or not why_no_coaching(game, player, kind) else None)
    return {
        "name": player.name,
        "described": f"{age_label(player.age)}/{player.skill} {player.position}",
        "matches": outcome.matches[player.number],
        "fitness": f"{signed(player.fitness)} → {signed(outcome.fitness[player.number])}",
        "boxes": boxes,
    }


def _list(
    form: FilledForm[Game, Orders], name: str, places: int, choices: Iterable[Player]
) -> Context | None:
    """The menus for one list of players, or None if the list has no places."""
    chosen = getattr(form.orders, name)
    menu = Menu([("", "Nobody"), *((player.number, player.described) for player in choices)])
    values = [*chosen, *[""] * (places - len(chosen))]
    if not values:
        return None
    return {
        "key": name,
        "title": PLAYER_LISTS[name],
        "selects": [
            menu.select(name, f"{PLAYER_LISTS[name]} {n}", v) for n, v in enumerate(values, 1)
        ],
        "notes": form.notes.take(name),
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


def drop_stray_coaching(fields: Fields) -> None:
    """Coaching is for the session, and a player can have it whether or not he plays."""
