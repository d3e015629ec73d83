"""Creates a game from an existing league's squads, at any session of a season."""

from collections import Counter
from dataclasses import replace
from math import ceil

from engine import moving_in
from engine.clubs import Currency
from engine.corrections import MAX_BAN, MAX_DPS, MAX_NMRS
from engine.dice import Dice
from engine.league_records import LeagueRecords
from engine.mid_season.matches import check_rows, plain_words, refuse_faults
from engine.mswl.clubs import APP, SBY, Club, Player, age_label
from engine.mswl.corrections import LOWEST_FITNESS, OLDEST
from engine.mswl.match import AREAS
from engine.mswl.mid_season.season import MATCH_SESSIONS, carry_on, competition_key, open_number
from engine.mswl.new_game import (
    MAX_DIVISIONS,
    NON_LEAGUE_CLUBS,
    check_divisions,
    empty_game,
    found_club,
    start_game,
)
from engine.mswl.optional.columns import read_acclimated, read_player_cells, read_rivals
from engine.mswl.season.awards import count_league_goals
from engine.mswl.season.calendar import CUP_NAMES, season_sessions
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.coaching import season_limit
from engine.mswl.team.staff import ROLES
from engine.mswl.team.youth import make_up_the_squad, matches_per_level
from engine.names.clubs import club_identities
from engine.names.spelling import name_key
from engine.names.validity import name_fault
from engine.opening import open_balance
from engine.problems import Refused
from engine.season.fixtures import MAX_MEETING_TWICE
from engine.spreadsheets import Row, whole_number

# These limits are far above any real use. The cash limit catches pounds typed in place of k.
MAX_CASH, MAX_POINTS = 20_000, 200
# In mid-season a balance includes the CPs for last session's results.
MAX_SESSION_CPS = 2000
DEBT_COLUMNS: dict[Currency, str] = {"k": "debt", "CP": "cp_debt", "GPP": "gpp_debt"}

_ROLES: dict[str, str] = {role: role for role in ROLES} | {"Physiotherapist": "Physio"}
_TYPES = dict(
    zip(("Goalkeeper", "Sweeper", "Defender", "Midfielder", "Forward"), AREAS, strict=True)
)
_POSITIONS = {area: area for area in AREAS} | _TYPES | _ROLES
_AGES = {name_key(age_label(age)): age for age in range(SBY, OLDEST + 1)} | {
    "schoolboy": SBY,
    "apprentice": APP,
}


def move_in(records: LeagueRecords, seed: str, settings: Settings | None = None) -> Game:
    squads, clubs, season = records.squads, records.clubs, records.season
    dice = Dice(seed, "founding")
    game = empty_game(dice, settings, season)
    arrivals = moving_in.arrivals(squads, clubs, dice)
    session = open_number(records)
    in_league = sum(arrival.division != 0 for arrival in arrivals)
    most_in_division = max(MAX_MEETING_TWICE, ceil(in_league / MAX_DIVISIONS))
    moving_in.place_clubs(game, arrivals, records.matches, most_in_division)
    # The ledger's first lines belong to the session that will be open.
    game.session = season_sessions(season)[session - 1]
    have_cps, club_rows = set(), []
    for arrival in arrivals:
        club = _add_club(game, arrival, MAX_POINTS if records.session is None else MAX_SESSION_CPS)
        club_rows.append((club, arrival.details))
        if records.session is not None:
            _add_season_so_far(game, club, arrival)
            if arrival.details.text("cps"):
                have_cps.add(club.number)
    if squads.faults or clubs.faults:
        # The GM sees the bad results now too, and not only after mending the squads.
        _add_non_league_clubs(game, records, dice)
        check_rows(game, records.matches, MATCH_SESSIONS)
        refuse_faults(records)
    moving_in.note_missing_banks(game, arrivals)

    for club in game.clubs.values():
        short = game.settings.squad.fewest_players - len(club.players)
        # In the close season a manager still has time to fill the places.
        if short > 0 and game.session.kind != "auction":
            moving_in.note(game, f"{club.name} was {short} short, so youths make up its squad.")
            make_up_the_squad(game, club)
    _add_non_league_clubs(game, records, dice)
    try:
        check_divisions(game)
    except Refused as refusal:
        raise squads.refusal(refusal) from None
    if records.session is None and not (records.matches or records.adjustments):
        start_game(game, seed)
    else:
        carry_on(game, records, seed, have_cps)
    read_rivals(game, club_rows)
    refuse_faults(records)
    return game


def _add_club(game: Game, arrival: moving_in.Arrival, most_cps: int) -> Club:
    rules, details = game.settings, arrival.details
    club = game.add_club(arrival.names, arrival.division or 0)
    club.schoolboys_found_last_season = details.number(
        "sbys", "count of last season's SBYs", 0, rules.squad.most_players, 0
    )
    if (arrival.league or 1) != 1:
        arrival.fault(f"is in league {arrival.league}, but an MSWL United game has one league.")
    cash = details.number("bank", "bank", 0, MAX_CASH, rules.squad.starting_cash, unit="k")
    cps = details.number("cps", "CP balance", 0, most_cps, 0)
    gpps = details.number(
        "gpps", "GPP balance", 0, max(MAX_POINTS, rules.squad.gpps), rules.squad.gpps
    )
    if club.division:
        open_balance(game, club, cash, "k", from_records=bool(details.text("bank")))
        open_balance(game, club, cps, "CP", from_records=bool(details.text("cps")))
        open_balance(game, club, gpps, "GPP", from_records=bool(details.text("gpps")))
    for row in arrival.squad:
        person = read_player(game, row)
        (club.staff if person.position in ROLES else club.players).append(person)
        read_acclimated(game, club, person, row)
    moving_in.check_names((row, row.text("name")) for row in arrival.squad)
    # Aging can leave a squad very short until the auctions end, and the rules then add youths. At
    # any other time, a squad that is smaller than a side must be a mistake.
    fewest = 1 if game.session.kind == "auction" else rules.match.players
    if not fewest <= len(club.players) <= rules.squad.most_players:
        arrival.fault(
            f"has a squad of {len(club.players)}. A squad has {rules.squad.fewest_players} "
            f"to {rules.squad.most_players} players."
        )
    return club


def _add_season_so_far(game: Game, club: Club, arrival: moving_in.Arrival) -> None:
    """Read the figures that build up during a season."""
    details = arrival.details
    club.schoolboys_found = details.number("sbys_found", "count of SBYs found", 0, MAX_POINTS, 0)
    club.apprentices_found = details.number("apps_found", "count of APPs found", 0, MAX_POINTS, 0)
    club.nmrs = details.number("nmrs", "count of NMRs", 0, MAX_NMRS, 0)
    for currency, column in DEBT_COLUMNS.items():
        unit = "k" if currency == "k" else ""
        debt = details.number(column, f"debt in {currency}", 0, MAX_CASH, 0, unit=unit)
        game.collect(club, debt, currency, "Owed when the league moved in")
    people = sorted((*club.players, *club.staff), key=lambda person: person.number)
    for row, person in zip(arrival.squad, people, strict=True):
        goals = row.number("goals", "count of league goals", 0, MAX_POINTS, 0)
        if goals and club.division and game.session.number > 1:
            count_league_goals(game, club.division, club, person, goals)
        if person.position not in ROLES:
            most = season_limit(game, person)
            person.coached = row.number("coached", "count of levels coached", 0, most, 0)
            person.deferred_ban = row.number("deferred_ban", "deferred ban", 0, person.ban, 0)


def read_player(game: Game, row: Row) -> Player:
    rules = game.settings
    if row.text("role"):
        position = row.choice("role", "backroom role", _ROLES, ROLES)
    else:
        position = row.choice("position", "position", _POSITIONS, (*AREAS, *ROLES))
    person = Player(
        number=game.next_number("player"),
        name=row.name("name", "player's name"),
        position=position,
        age=_age(row),
        skill=0,
    )
    if position in ROLES:
        if not 1 <= person.age <= rules.staff.last_age:
            legal = f"from I to {age_label(rules.staff.last_age)}"
            row.wrong("age of a backroom boy", row.text("age"), legal)
        return person
    if (person.age, whole_number(row.text("skill"))) != (SBY, 0):  # A Youth Cup stand-in.
        person.skill = row.number(
            "skill", "Skill Level", rules.match.min_skill, rules.match.max_skill
        )
    game.reset_fitness(person)
    person.fitness = row.number(
        "fitness", "Fitness Modifier", LOWEST_FITNESS, rules.match.max_fitness, person.fitness
    )
    if person.is_youth:
        most = matches_per_level(person, rules) - 1
        person.progress = row.number("progress", "progress to his next level", 0, most, 0)
    elif row.number("progress", "progress", 0, MAX_POINTS, 0):
        row.fault("Only a schoolboy or an apprentice has progress to his next level.")
    read_player_cells(game, person, row)
    person.ban = row.number("ban", "ban", 0, MAX_BAN, 0)
    person.dps = row.number("dps", "DP total", 0, MAX_DPS, 0)
    return person


def _age(row: Row) -> int:
    text = row.text("age")
    if name_key(text) in _AGES:
        return _AGES[name_key(text)]
    # 0 is refused, because leagues use it for both kinds of youth.
    if (number := whole_number(text)) is not None and 1 <= number <= OLDEST:
        return number
    row.wrong("age", text, f"SBY, APP, or from I to {age_label(OLDEST)} (1 to {OLDEST})")
    return 1


def _add_non_league_clubs(game: Game, records: LeagueRecords, dice: Dice) -> None:
    taken = {name_key(club.name) for club in game.clubs.values()}
    wanted = max(0, NON_LEAGUE_CLUBS - (len(game.clubs) - len(game.league_clubs)))
    named = _named_only_in_cups(records, taken)[:wanted]
    taken.update(map(name_key, named))
    spare = (
        each
        for each in club_identities(len(taken) + wanted, dice)
        if name_key(each.name) not in taken
    )
    for name in named:
        found_club(game, 0, replace(next(spare), name=name), dice)
        text = f"{name} plays only in the cups, so it is a non-league club, with an invented squad."
        moving_in.note(game, text)
    for _ in range(wanted - len(named)):
        club = found_club(game, 0, next(spare), dice)
        moving_in.note(game, f"{club.name} was invented, as one of the cups' non-league clubs.")


def _named_only_in_cups(records: LeagueRecords, known: set[str]) -> list[str]:
    """Clubs that have no squad, but that are in several cup matches and in no others.

    A name that is in only one row is more likely to be a slip of the keyboard.
    """
    counts, spelling, elsewhere = Counter[str](), dict[str, str](), set(known)
    for match in records.matches:
        for name in (match.home, match.away):
            spelling.setdefault(key := name_key(name), name)
            counts[key] += 1
            if competition_key(plain_words(match.competition)) not in CUP_NAMES or name_fault(name):
                elsewhere.add(key)
    return [
        spelling[key] for key, rows in counts.most_common() if rows > 1 and key not in elsewhere
    ]
