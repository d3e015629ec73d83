"""Whom the computer coaches and trains."""

from collections.abc import Iterator
from dataclasses import replace

from engine.mswl.clubs import Club
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.absences import slot_refusals
from engine.mswl.team.coaching import coaching_cost, levels_left
from engine.mswl.team.computer.judgement import first_team, prospects
from engine.mswl.team.fitness import fitness_after
from engine.mswl.team.orders import Coaching, Orders
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.mswl.team.staff import effective


def with_coaching(game: Game, club: int, session: int, orders: Orders) -> Orders:
    """Return the orders with the coaching and training that the computer would add."""
    if session > LAST_REGULAR:
        return orders
    squad, played = Squad(game, game.clubs[club], session), bookings(orders.lineups.values())
    return replace(
        orders,
        training=_training(squad, played),
        coaching=list(_coaching(game, squad.club, played)),
        nmr_slots=_nmr_slots(game, squad.club) if session == LAST_REGULAR else [],
    )


def _training(squad: Squad, played: Booked) -> list[int]:
    idle = [p.number for p in prospects(squad.club) if squad.has_matches_left(p, played)]
    return idle[: effective(squad.game, squad.club, "Youth Coach")]


def _coaching(game: Game, club: Club, played: Booked) -> Iterator[Coaching]:
    """Buy the most future levels for each CP. Fitness is cheap, but lasts only the season."""
    sessions_left, wishes = LAST_REGULAR - game.session.number, []
    for player in first_team(club):
        weight = 2 if player.position in ("Gk", "Sw") else 1
        after = fitness_after(player, game.settings, matches=played[player.number])
        if after < game.settings.match.max_fitness:
            gain = min(sessions_left, 4)
            wishes.append((weight * gain, player, Coaching(player=player.number, kind="fitness")))
        if levels_left(game, player):
            gain = sessions_left + 7 * max(0, 4 - player.age) + 2
            wishes.append((weight * gain, player, Coaching(player=player.number, kind="skill")))
    priced = [
        (gain, coaching_cost(game, club, player, order.kind), order)
        for gain, player, order in wishes
        if gain
    ]
    left = club.balance("CP")
    for _, cost, order in sorted(priced, key=lambda wish: wish[1] / wish[0]):
        if cost <= left:
            left -= cost
            yield order
        elif left <= game.settings.coaching.most_carried:
            return  # Saving up for this is better than spending on something worse.


def _nmr_slots(game: Game, club: Club) -> list[int]:
    """A caretaker uses the Youth Coach slots of a manager who left after an NMR."""
    wanted = [player.number for player in prospects(club)] * 2 if club.nmrs else []
    refusals = slot_refusals(game, club, wanted)
    return [number for number, refusal in zip(wanted, refusals, strict=True) if not refusal]
