"""Checks all of a session's orders. Paths are into `Orders`, such as "lineups.12.gpp.Fw"."""

from collections.abc import Iterator, Sized
from dataclasses import replace

from engine.mswl.clubs import SBY, Club, Player
from engine.mswl.match import check_side
from engine.mswl.optional.rivals import least_hardness, with_least_hardness
from engine.mswl.season.calendar import LAST_REGULAR, LAST_SESSION, YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team.absences import slot_refusals
from engine.mswl.team.coaching import plan_coaching
from engine.mswl.team.orders import Orders
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.mswl.team.staff import effective
from engine.problems import Problem, under
from engine.season.calendar import Fixture
from engine.team.missing_players import MissingPlayer
from engine.words import in_matches, in_words

MAX_LISTED = 100  # This is not a rule of the game. It is a limit far above any real use.


def check_orders(game: Game, club: int, session: int, orders: Orders) -> list[Problem]:
    """For a later session, a problem that may be gone by then is only a warning."""
    if not game.session.number <= session <= LAST_SESSION:
        return [Problem("", f"Session {session} is not open for orders.")]
    lists = {name: len(value) for name, value in vars(orders).items() if isinstance(value, Sized)}
    lists |= {f"lineups.{n}.players": len(each.players) for n, each in orders.lineups.items()}
    if long := [path for path, length in lists.items() if length > MAX_LISTED]:
        return [Problem(long[0], f"At most {MAX_LISTED} entries may be listed.")]
    squad = Squad(game, game.clubs[club], session)
    return [
        *_lineups(squad, orders),
        *_match_limits(squad, orders),
        *_gpps(squad, orders),
        *_coaching(squad, orders),
        *_training(squad, orders),
        *_nmr_slots(squad, orders),
        *_youth_cup(squad, orders),
    ]


def _ahead(squad: Squad) -> bool:
    return squad.session > squad.game.session.number


def _refusal(squad: Squad, path: str, number: int, role: str, reason: str) -> Problem:
    if squad.club.player(number) is None:
        return MissingPlayer(path, player=number, role=role)
    return Problem(path, reason)


def _lineups(squad: Squad, orders: Orders) -> Iterator[Problem]:
    for number in sorted(orders.lineups.keys() - {f.number for f in squad.fixtures}):
        message = f"{squad.club.name} has no such match in session {squad.session}."
        yield Problem(f"lineups.{number}", message)
    for fixture in squad.fixtures:
        path = f"lineups.{fixture.number}"
        if fixture.number in orders.lineups:
            yield from under(path, _lineup(squad, fixture, orders))
        elif orders.lineups:
            yield Problem(path, "This match has no line-up, so one will be picked.", warning=True)
    if squad.fixtures and not orders.lineups and squad.club.seat == "manager":
        message = "With no line-up at all, the session counts as an NMR and nobody is coached."
        yield Problem("lineups", message, warning=True)


def _lineup(squad: Squad, fixture: Fixture, orders: Orders) -> Iterator[Problem]:
    lineup = orders.lineups[fixture.number]
    opponent = squad.game.clubs[fixture.opponent(squad.club.number)]
    for number in sorted(lineup.players):
        path = f"players.{number}"
        if (player := squad.players.get(number)) is None:
            yield MissingPlayer(path, player=number, role=f"starts against {opponent.name}")
        elif reason := squad.why_unavailable(player, fixture):
            yield Problem(path, reason, warning=_ahead(squad) and number > 0)
    picked = [squad.players[number] for number in lineup.players if number in squad.players]
    if len(picked) < len(lineup.players):
        return  # The side has a gap, so any other problem with it would mislead.
    seniors, most = sum(not p.is_youth for p in picked), squad.most_seniors(fixture)
    if seniors > most and fixture is squad.youth_cup_tie:
        cup = cup_name(squad.game, YOUTH_CUP)
        rule = f"A {cup} side needs {squad.settings.competitions.youth_cup_youths} youths"
        yield Problem("players", f"{rule}, so it may have {most} seniors, not {seniors}.")
    others = [each for number, each in orders.lineups.items() if number != fixture.number]
    possible = squad.side_size(fixture, squad.available(fixture, bookings(others, orders.training)))
    if with_least_hardness(squad.game, fixture, lineup) != lineup:
        least = least_hardness(squad.game, fixture)
        yield Problem("hardness", f"{opponent.name} are rivals, so use at least {least} hardness.")
    side = squad.side(lineup)
    if len(picked) < possible < squad.settings.match.players:
        yield Problem("players", f"A short side must field all it can, which is {possible}.")
    side = replace(side, short_handed=possible < squad.settings.match.players)
    for problem in check_side(side, squad.at_home(fixture), squad.settings.match):
        # Each player's fitness was checked above, by the rule for the whole session.
        if not problem.field.startswith("players."):
            yield problem


def _over_limit(squad: Squad, path: str, player: Player) -> Problem:
    if reason := squad.why_too_tired(player):
        return Problem(path, reason, warning=_ahead(squad))
    limit = squad.most_matches(player) or 0
    kind = "a schoolboy" if player.age == SBY else "an apprentice"
    rule = f"may play {in_matches(limit)} a session, training included"
    return Problem(path, f"{player.name} is {kind} and {rule}.")


def _match_limits(squad: Squad, orders: Orders) -> Iterator[Problem]:
    places = [
        (f"lineups.{fixture.number}.players.{number}", number)
        for fixture in squad.picking_order
        if fixture.number in orders.lineups
        for number in sorted(orders.lineups[fixture.number].players)
    ]
    places += [(f"training.{index}", number) for index, number in enumerate(orders.training)]
    booked = Booked()
    for path, number in places:
        player = squad.players.get(number)
        if player and not squad.has_matches_left(player, booked):
            yield _over_limit(squad, path, player)
        booked[number] += 1


def _gpps(squad: Squad, orders: Orders) -> Iterator[Problem]:
    stock, spent = squad.club.balance("GPP"), 0
    for fixture in squad.fixtures:
        lineup = orders.lineups.get(fixture.number)
        if lineup and lineup.gpps > 0 and (spent := spent + lineup.gpps) > stock:
            message = f"This makes {in_words(spent, 'GPP')} in the session, and you have {stock}."
            yield Problem(f"lineups.{fixture.number}.gpp", message)


def _coaching(squad: Squad, orders: Orders) -> Iterator[Problem]:
    if squad.session > LAST_REGULAR:
        if orders.coaching:
            yield Problem("coaching", "There is no coaching in the close season.")
        return
    left = squad.club.balance("CP")
    for index, lesson in enumerate(plan_coaching(squad.game, squad.club, orders.coaching)):
        if lesson.refusal:
            path, pupil = f"coaching.{index}", lesson.order.player
            yield _refusal(squad, path, pupil, "is to be coached", lesson.refusal)
        elif lesson.unpaid and _ahead(squad):
            message = f"{lesson.unpaid} It will be skipped unless you have more by then."
            yield Problem(f"coaching.{index}", message, warning=True)
        elif lesson.unpaid:
            yield Problem(f"coaching.{index}", lesson.unpaid)
        else:
            left -= lesson.cost
    most = squad.settings.coaching.most_carried
    if left > most and not _ahead(squad):
        message = f"You leave {left} CPs unspent, and only {most} carry over."
        yield Problem("coaching", message, warning=True)


def why_no_training(
    club: Club, player: Player | None, trained: list[int], coaches: int
) -> str | None:
    if player is None:
        return f"A youth listed for training is not at {club.name}."
    if not player.is_youth or player.is_stand_in:
        return f"{player.described} can't gain from a Youth Coach's training."
    if player.number in trained:
        return f"{player.name} may be trained once a session."
    if len(trained) >= coaches:
        return f"No Youth Coach is free to train {player.name}. Each trains one youth a session."
    return None


def _training(squad: Squad, orders: Orders) -> Iterator[Problem]:
    if squad.session > LAST_REGULAR:
        if orders.training:
            yield Problem("training", "Youth Coaches don't train in the close season.")
        return
    club, trained = squad.club, list[int]()
    coaches = effective(squad.game, club, "Youth Coach")
    for index, number in enumerate(orders.training):
        if reason := why_no_training(club, club.player(number), trained, coaches):
            yield _refusal(squad, f"training.{index}", number, "is to be trained", reason)
        else:
            trained.append(number)
    if len(orders.training) < coaches:
        yield Problem("training", "A Youth Coach has nobody to train.", warning=True)


def _nmr_slots(squad: Squad, orders: Orders) -> Iterator[Problem]:
    if squad.session != LAST_REGULAR:
        if orders.nmr_slots:
            yield Problem("nmr_slots", "Youth Coach slots go in the orders for session 10.")
        return
    for index, reason in enumerate(slot_refusals(squad.game, squad.club, orders.nmr_slots)):
        if reason:
            path, number = f"nmr_slots.{index}", orders.nmr_slots[index]
            yield _refusal(squad, path, number, "has a Youth Coach slot", reason)
    slots = squad.settings.nmr.slots
    if squad.club.nmrs and len(orders.nmr_slots) < slots:
        message = f"Your NMR gives you {slots} Youth Coach slots. Any left unused are lost."
        yield Problem("nmr_slots", message, warning=True)


def sales_needed(squad: Squad) -> int:
    """How many players must be sold to make room for the stand-ins that the club will get."""
    room = max(0, squad.settings.squad.most_players - len(squad.club.players))
    return max(0, len(squad.stand_ins) - room)


def why_not_for_room(squad: Squad, player: Player | None) -> str | None:
    if player is None:
        return f"A player listed to make room is not at {squad.club.name}."
    tie = squad.youth_cup_tie
    if tie and player.is_youth and not squad.why_unavailable(player, tie):
        cup = cup_name(squad.game, YOUTH_CUP)
        return f"{player.name} is needed for the {cup} tie, so selling him makes no room."
    return None


def _youth_cup(squad: Squad, orders: Orders) -> Iterator[Problem]:
    for index, number in enumerate(orders.make_room):
        if reason := why_not_for_room(squad, squad.club.player(number)):
            yield _refusal(
                squad, f"make_room.{index}", number, "is to be sold to make room", reason
            )
    if (tie := squad.youth_cup_tie) is None:
        return
    rules, path = squad.settings.competitions, f"lineups.{tie.number}"
    if short := len(squad.stand_ins):
        cost = f"Each costs a fine of {rules.youth_cup_fine}k, and a 0/0 SBY stands in."
        yield Problem(path, f"You are {short} short of youths for this tie. {cost}", warning=True)
    if (needed := sales_needed(squad)) > len(set(orders.make_room)):
        message = f"Name {needed} to sell to make room for stand-ins, or your least valuable go."
        yield Problem("make_room", message, warning=True)
    if tie.number not in orders.lineups:
        spare = squad.available(tie, bookings(orders.lineups.values(), orders.training))
        if (kept := sum(player.is_youth for player in spare)) < rules.youth_cup_youths:
            rule = (
                f"The {cup_name(squad.game, YOUTH_CUP)} tie needs {rules.youth_cup_youths} youths"
            )
            yield Problem(path, f"{rule}, and your other orders leave it {kept}.")
