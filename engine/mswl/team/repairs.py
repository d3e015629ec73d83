"""Repairs orders at the deadline. Only invalid parts change, and the club is told of each."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import chain, cycle, islice

from engine.mswl.match import AREAS, OUTFIELD, Levels, check_side
from engine.mswl.optional.rivals import with_least_hardness
from engine.mswl.state import Game
from engine.mswl.team.checks import why_no_training
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.selection import Picker, Picks, spread, youth_cup_lineup
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.mswl.team.staff import effective
from engine.season.calendar import Fixture


def playable_orders(squad: Squad, orders: Orders) -> Orders:
    """A legal line-up for every match, and only the training that the rules allow."""
    repair = _Repair(squad)
    given = {
        f.number: orders.lineups[f.number] for f in squad.fixtures if f.number in orders.lineups
    }
    lineups: dict[int, Lineup] = {}
    if tie := squad.youth_cup_tie:
        others = [lineup for number, lineup in given.items() if number != tie.number]
        elsewhere = bookings(others, orders.training)
        lineups[tie.number] = repair.youth_cup(tie, given.get(tie.number), elsewhere)
    rest = [fixture for fixture in squad.fixtures if fixture is not tie]
    # Everything that the manager ordered is booked before any gap is filled.
    kept = {f.number: repair.keep(f, given[f.number]) for f in rest if f.number in given}
    training = repair.training(orders.training)
    for fixture in rest:
        number = fixture.number
        lineups[number] = repair.complete(fixture, given.get(number), kept.get(number, {}))
    for fixture in squad.fixtures:
        lineups[fixture.number] = repair.pay_gpps(fixture, lineups[fixture.number])
        if given and fixture.number not in given:
            repair.tell(fixture, "You sent no line-up for this match, so one was picked for you.")
    return replace(orders, lineups=lineups, training=training)


def fitted_lineup(
    game: Game, club: int, fixture: Fixture, lineup: Lineup, orders: Orders
) -> tuple[Lineup, list[str]]:
    """Make another match's line-up legal for this one. Also returns a sentence for each change."""
    squad = Squad(game, game.clubs[club], fixture.session)
    granted = squad.home_levels(fixture)
    if sum(lineup.home_levels.values()) != granted:
        lineup = replace(lineup, home_levels=spread(granted, lineup.players.values()))
    others = [each for number, each in orders.lineups.items() if number != fixture.number]
    fitting, elsewhere = _Fitting(squad), bookings(others, orders.training)
    if fixture is squad.youth_cup_tie:
        return fitting.youth_cup(fixture, lineup, elsewhere), fitting.notes
    fitting.booked = elsewhere
    return fitting.complete(fixture, lineup, fitting.keep(fixture, lineup)), fitting.notes


def cut_levels(levels: Levels, most: int) -> Levels:
    """Cut the levels to `most` in total. The excess comes from the areas that have the most."""
    levels = {area: levels[area] for area in AREAS if area in levels}
    while sum(levels.values()) > most:
        levels[max(levels, key=levels.__getitem__)] -= 1
    return levels


class _Repair:
    def __init__(self, squad: Squad) -> None:
        self.squad, self.booked = squad, Booked()
        self.gpps = squad.club.balance("GPP")

    @cached_property
    def picker(self) -> Picker:
        """The picker is made only when needed, because most orders need no repair."""
        return Picker(self.squad)

    def tell(self, fixture: Fixture, text: str) -> None:
        game, club = self.squad.game, self.squad.club
        opponent = game.clubs[fixture.opponent(club.number)].name
        match = f"{game.competition(fixture.competition).name} v {opponent}"
        game.tell("Changes to your orders", f"{match}: {text}", club, audience="club")

    def youth_cup(self, tie: Fixture, given: Lineup | None, elsewhere: Booked) -> Lineup:
        if given is None:
            lineup = youth_cup_lineup(self.picker, tie, elsewhere)
            self.booked.update(lineup.players.keys())
            return lineup
        return self.complete(tie, given, self.keep(tie, given), elsewhere)

    def keep(self, fixture: Fixture, lineup: Lineup) -> Picks:
        """Return the manager's picks that are still valid, and book those players."""
        squad, kept, seniors = self.squad, Picks(), self.squad.most_seniors(fixture)
        for number, area in sorted(lineup.players.items()):
            player = squad.players.get(number)
            if player is None:
                # A player who was sold to the non-league has left the game, and his name with him.
                names = (each.name for each in squad.game.everyone() if each.number == number)
                who = next(names, f"A player whom you picked at {area}")
                self.tell(fixture, f"{who} is no longer one of your players.")
            elif reason := squad.why_unavailable(player, fixture):
                self.tell(fixture, reason)
            elif not squad.has_matches_left(player, self.booked):
                used_up = f"{player.name} had no matches left this session."
                self.tell(fixture, squad.why_too_tired(player) or used_up)
            elif not player.is_youth and not seniors:
                self.tell(fixture, f"{player.name} was one senior too many.")
            else:
                kept[number] = area
                seniors -= not player.is_youth
        self.booked.update(kept.keys())
        return kept

    def training(self, youths: list[int]) -> list[int]:
        game, club, trained = self.squad.game, self.squad.club, list[int]()
        coaches = effective(game, club, "Youth Coach")
        for number in youths:
            player = club.player(number)
            reason = why_no_training(club, player, trained, coaches)
            if player and not reason and not self.squad.has_matches_left(player, self.booked):
                reason = f"{player.name} had no matches left this session."
            if reason:
                news = f"Training skipped: {reason}"
                game.tell("Changes to your orders", news, club, player, audience="club")
            else:
                trained.append(number)
                self.booked[number] += 1
        return trained

    def complete(
        self, fixture: Fixture, given: Lineup | None, kept: Picks, elsewhere: Booked | None = None
    ) -> Lineup:
        squad, rules = self.squad, self.squad.settings.match
        self.booked.subtract(kept.keys())
        lineup = None
        if given is not None:
            picks = kept
            if len(kept) < rules.players:
                picks = self._replacements(fixture, given, kept, elsewhere or Booked())
            lineup = self._with_levels(fixture, given, picks)
            problems = check_side(squad.side(lineup), squad.at_home(fixture), rules)
            if errors := [problem.message for problem in problems if not problem.warning]:
                self.tell(fixture, f"{errors[0]} A new line-up was picked for you.")
                lineup = None
            else:
                for number in sorted(picks.keys() - kept.keys()):
                    self.tell(fixture, f"{squad.players[number].name} came in at {picks[number]}.")
        lineup = lineup or self.picker.automatic(fixture, self.booked)
        self.booked.update(lineup.players.keys())
        return lineup

    def _replacements(self, fixture: Fixture, given: Lineup, kept: Picks, busy: Booked) -> Picks:
        """Fill the places that fell vacant, preferring players who aren't `busy` elsewhere."""
        squad, rules = self.squad, self.squad.settings.match
        candidates = squad.available(fixture, self.booked)
        have = Counter(kept.values())
        required = Counter({AREAS[0]: 1} | dict.fromkeys(OUTFIELD, rules.min_per_outfield_area))
        needed = required - have
        vacated = Counter(sorted(given.players.values())) - have - needed
        wanted = chain(needed.elements(), vacated.elements(), cycle(OUTFIELD))
        places = Counter(islice(wanted, max(0, squad.side_size(fixture, candidates) - len(kept))))
        options = self.picker.options(fixture, candidates, self.booked)
        options.sort(key=lambda each: not squad.has_matches_left(squad.players[each.number], busy))
        return self.picker.fill(fixture, options, places, kept)

    def _with_levels(self, fixture: Fixture, given: Lineup, picks: Picks) -> Lineup:
        """The line-up with these picks. A Groundsman may have left, or a rival been drawn."""
        rules, allowed = self.squad.settings.match, self.squad.home_levels(fixture)
        home = given.home_levels
        if allowed < sum(home.values()) <= max(rules.home_levels, rules.groundsman_levels):
            self.tell(fixture, f"Your home advantage was cut to {allowed} levels.")
            home = cut_levels(home, allowed)
        lineup = replace(given, players=picks, home_levels=home)
        hard = with_least_hardness(self.squad.game, fixture, lineup)
        if hard != lineup:
            levels = sum(hard.hardness.values())
            self.tell(fixture, f"Your hardness was raised to {levels}, because they are rivals.")
        return hard

    def pay_gpps(self, fixture: Fixture, lineup: Lineup) -> Lineup:
        if lineup.gpps > self.gpps:
            self.tell(fixture, f"Your GPPs were cut to the {self.gpps} that you had left.")
            lineup = replace(lineup, gpp=cut_levels(lineup.gpp, self.gpps))
        self.gpps -= lineup.gpps
        return lineup


class _Fitting(_Repair):
    """A repair for the order form. It collects notes, and sends no news."""

    def __init__(self, squad: Squad) -> None:
        super().__init__(squad)
        self.notes: list[str] = []

    def tell(self, fixture: Fixture, text: str) -> None:
        self.notes.append(text)
