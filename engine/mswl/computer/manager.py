"""A session's orders for computer clubs and caretakers: line-ups, training and coaching."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from engine.calendar import Fixture
from engine.dice import Dice
from engine.mswl.coaching import coaching_cost, levels_left
from engine.mswl.computer.judgement import first_team, prospects
from engine.mswl.computer.tactics import choose_lineup
from engine.mswl.fitness import fitness_after
from engine.mswl.match import Totals, three_times_rule
from engine.mswl.nmr import slot_refusals
from engine.mswl.orders import Coaching, Lineup, Orders
from engine.mswl.selection.automatic import Picker
from engine.mswl.selection.squad import Booked, Squad, bookings
from engine.mswl.staff import effective
from engine.mswl.state import Club, Game
from engine.mswl.timetable import FA_SHIELD, LAST_REGULAR, PARR_CUP, YOUTH_CUP

# How many levels it will give up to field a prospect, in a match that matters and in a lesser one.
PATIENCE, MORE_PATIENCE = 3, 6
GPPS_A_MATCH = 5


def computer_orders(game: Game, seed: str) -> dict[int, Orders]:
    @cache
    def picker(club: int) -> Picker:
        return Picker(Squad(game, game.clubs[club], game.session.number))

    def likely_sides(club: int, fixture: Fixture) -> list[Totals]:
        """The opponent's automatic side, and the last one that he published."""
        rival = picker(club)
        totals = rival.totals((lineup := rival.automatic(fixture, Booked())).players)
        home = {area: getattr(totals, area) + n for area, n in lineup.home_levels.items()}
        sides = [three_times_rule(totals._replace(**home), game.settings.match)]
        last = game.clubs[club].last_totals
        return [*sides, last] if last and fixture.competition != YOUTH_CUP else sides

    def orders_for(club: Club) -> Orders:
        own, lineups = picker(club.number), dict[int, Lineup]()
        dice, gpps = Dice(seed, "computer", club.number), _gpp_budget(game, club)
        for fixture in own.squad.picking_order:
            minor = fixture.competition in (FA_SHIELD, PARR_CUP, YOUTH_CUP)
            lineups[fixture.number] = choose_lineup(
                own,
                fixture,
                bookings(lineups.values()),
                opponents=likely_sides(fixture.opponent(club.number), fixture),
                favour=_favour(club, MORE_PATIENCE if minor else PATIENCE),
                gpps=0 if minor and fixture.round != "Final" else min(gpps, GPPS_A_MATCH),
                dice=dice,
            )
            gpps -= lineups[fixture.number].gpps
        played = bookings(lineups.values())
        return Orders(
            lineups=lineups,
            training=_training(own.squad, played),
            coaching=list(_coaching(game, club, played)),
            nmr_slots=_nmr_slots(game, club),
        )

    run_by_computer = [club for club in game.clubs.values() if club.seat in ("computer", "vacant")]
    return {club.number: orders_for(club) for club in run_by_computer}


def with_coaching(game: Game, club: int, session: int, orders: Orders) -> Orders:
    """A manager's orders with the coaching and training that the computer would add."""
    if session > LAST_REGULAR:
        return orders
    squad, played = Squad(game, game.clubs[club], session), bookings(orders.lineups.values())
    return replace(
        orders,
        training=_training(squad, played),
        coaching=list(_coaching(game, squad.club, played)),
        nmr_slots=_nmr_slots(game, squad.club) if session == LAST_REGULAR else [],
    )


def _favour(club: Club, patience: int) -> dict[int, int]:
    """A weak keeper or sweeper costs far more than a weak man elsewhere."""
    return {
        player.number: patience // 2 if player.position in ("Gk", "Sw") else patience
        for player in prospects(club)
    }


def _gpp_budget(game: Game, club: Club) -> int:
    """Keep back an even share for each session still to come."""
    to_come = max(0, LAST_REGULAR - game.session.number)
    return max(0, club.balance("GPP") - game.settings.squad.gpps * to_come // LAST_REGULAR)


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
            return  # Saving up for this beats spending on something worse.


def _nmr_slots(game: Game, club: Club) -> list[int]:
    """A caretaker inherits the slots of a manager who left after an NMR."""
    wanted = [player.number for player in prospects(club)] * 2 if club.nmrs else []
    refusals = slot_refusals(game, club, wanted)
    return [number for number, refusal in zip(wanted, refusals, strict=True) if not refusal]
