"""What a set of orders would do, for the order form. The orders need not be legal yet."""

from dataclasses import dataclass

from engine.mswl.match import Side
from engine.mswl.state import Game
from engine.mswl.team.coaching import plan_coaching
from engine.mswl.team.fitness import fitness_after
from engine.mswl.team.orders import Orders
from engine.mswl.team.squad import Booked, Squad


@dataclass(frozen=True, kw_only=True)
class Preview:
    sides: dict[int, Side]  # By fixture, with the fatigue of the session's earlier matches.
    cps: int  # The price of all the coaching, whether or not the club can pay it.
    gpps: int
    fines: int  # In k, for a Youth Cup shortfall.
    matches: dict[int, int]  # This and `fitness` are keyed by player.
    fitness: dict[int, int]  # After the session, if nobody is injured.


def preview(game: Game, club: int, session: int, orders: Orders) -> Preview:
    squad, played, sides, gpps = Squad(game, game.clubs[club], session), Booked(), {}, 0
    for fixture in squad.fixtures:
        if lineup := orders.lineups.get(fixture.number):
            sides[fixture.number] = squad.side(lineup, played)
            played.update(lineup.players.keys())
            gpps += lineup.gpps
    lessons = list(plan_coaching(game, squad.club, orders.coaching))
    coached = {
        order.player
        for order, _, refusal, unpaid in lessons
        if order.kind == "fitness" and not (refusal or unpaid)
    }
    return Preview(
        sides=sides,
        cps=sum(lesson.cost for lesson in lessons),
        gpps=gpps,
        fines=len(squad.stand_ins) * game.settings.competitions.youth_cup_fine,
        matches={number: played[number] for number in squad.players},
        fitness={
            number: fitness_after(
                player,
                game.settings,
                matches=played[number],
                trained=number in orders.training,
                coached=number in coached,
            )
            for number, player in squad.players.items()
        },
    )
