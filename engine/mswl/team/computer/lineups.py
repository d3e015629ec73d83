"""A session's orders for computer clubs and caretakers."""

from collections.abc import Collection
from functools import cache

from engine.characters import style_of
from engine.dice import Dice
from engine.mswl.clubs import Club
from engine.mswl.match import Totals, three_times_rule
from engine.mswl.season.calendar import FA_SHIELD, LAST_REGULAR, PARR_CUP, YOUTH_CUP
from engine.mswl.state import Game
from engine.mswl.team.computer.coaching import with_coaching
from engine.mswl.team.computer.judgement import prospects
from engine.mswl.team.computer.tactics import choose_lineup
from engine.mswl.team.kept_lineups import kept_lineups
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.selection import Picker
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.rolls import RollInputs
from engine.season.calendar import Fixture

# How many levels the computer gives up to field a prospect, in a major match and in a minor one.
PATIENCE, MORE_PATIENCE = 3, 6
YOUTH_PATIENCE = 2  # What a believer in youth adds to both.
GPPS_A_MATCH = 5


class Planner:
    """Picks the computer's sides for one session, from public information alone."""

    def __init__(self, game: Game, session: int) -> None:
        self.game = game
        self.picker = cache(lambda club: Picker(Squad(game, game.clubs[club], session)))

    def likely_sides(self, club: int, fixture: Fixture) -> list[Totals]:
        """The opponent's automatic side, and the last one that it published."""
        game, rival = self.game, self.picker(club)
        totals = rival.totals((lineup := rival.automatic(fixture, Booked())).players)
        home = {area: getattr(totals, area) + n for area, n in lineup.home_levels.items()}
        sides = [three_times_rule(totals._replace(**home), game.settings.match)]
        last = game.clubs[club].last_totals
        return [*sides, last] if last and fixture.competition != YOUTH_CUP else sides

    def lineup(self, club: Club, fixture: Fixture, booked: Booked, gpps: int, dice: Dice) -> Lineup:
        """`gpps` is what the club has left to spend in this session."""
        minor = fixture.competition in (FA_SHIELD, PARR_CUP, YOUTH_CUP)
        extra = YOUTH_PATIENCE if style_of(self.game, club) == "youth" else 0
        return choose_lineup(
            self.picker(club.number),
            fixture,
            booked,
            opponents=self.likely_sides(fixture.opponent(club.number), fixture),
            favour=_favour(club, extra + (MORE_PATIENCE if minor else PATIENCE)),
            gpps=0 if minor and fixture.round != "Final" else min(gpps, GPPS_A_MATCH),
            dice=dice,
        )

    def lineups(self, club: Club, dice: Dice) -> dict[int, Lineup]:
        gpps, lineups = _gpp_budget(self.game, club), dict[int, Lineup]()
        for fixture in self.picker(club.number).squad.picking_order:
            side = self.lineup(club, fixture, bookings(lineups.values()), gpps, dice)
            lineups[fixture.number] = side
            gpps -= side.gpps
        return lineups


def computer_orders(game: Game, seed: str, absent: Collection[int] = ()) -> dict[int, Orders]:
    """For the clubs that have no manager, and those whose managers are `absent`."""
    planner = Planner(game, game.session.number)

    def orders_for(club: Club) -> Orders:
        key, kept = ("computer", club.number), kept_lineups(game, club)

        def attempt(used: str) -> tuple[dict[int, Lineup], RollInputs]:
            lineups = planner.lineups(club, Dice(used, *key)) | kept
            return lineups, {"its squad or its matches": lineups}

        lineups = game.rolls.attempt(seed, *key, name="", play=attempt)
        game.rolls.made.lineups[club.number] = dict(lineups)
        return with_coaching(game, club.number, game.session.number, Orders(lineups=lineups))

    run_by_computer = [
        club
        for club in game.clubs.values()
        if club.seat in ("computer", "vacant") or club.number in absent
    ]
    return {club.number: orders_for(club) for club in run_by_computer}


def _favour(club: Club, patience: int) -> dict[int, int]:
    """The levels added to each prospect in selection.

    A keeper or sweeper gets half, because weakness there costs much more than elsewhere.
    """
    return {
        player.number: patience // 2 if player.position in ("Gk", "Sw") else patience
        for player in prospects(club)
    }


def _gpp_budget(game: Game, club: Club) -> int:
    """The GPPs to spend in this session. An even share is kept for each later session."""
    to_come = max(0, LAST_REGULAR - game.session.number)
    return max(0, club.balance("GPP") - game.settings.squad.gpps * to_come // LAST_REGULAR)
