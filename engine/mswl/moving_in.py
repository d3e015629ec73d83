"""Creates a game from an existing league's squads, at the start of a season."""

from engine import moving_in
from engine.corrections import MAX_BAN, MAX_DPS
from engine.dice import Dice
from engine.journal import OPENING_BALANCE
from engine.league_records import LeagueRecords
from engine.mswl.clubs import APP, SBY, Player, age_label
from engine.mswl.corrections import LOWEST_FITNESS, OLDEST
from engine.mswl.match import AREAS
from engine.mswl.new_game import MAX_CLUBS, NON_LEAGUE_CLUBS, empty_game, found_club, start_game
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.staff import ROLES
from engine.mswl.team.youth import make_up_the_squad, matches_per_level
from engine.names.clubs import club_identities
from engine.names.spelling import name_key
from engine.problems import Refused
from engine.spreadsheets import Row, whole_number

# These limits are far above any real use. The cash limit catches pounds typed in place of k.
MAX_CASH, MAX_POINTS = 20_000, 200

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
    moving_in.place_clubs(game, arrivals, MAX_CLUBS)
    for arrival in arrivals:
        _add_club(game, arrival)
    moving_in.refuse_faults(squads, clubs)
    moving_in.note_missing_banks(game, arrivals)

    for club in game.clubs.values():
        if (short := game.settings.squad.fewest_players - len(club.players)) > 0:
            moving_in.note(game, f"{club.name} was {short} short, so youths make up its squad.")
            make_up_the_squad(game, club)
    _add_non_league_clubs(game, dice)
    try:
        start_game(game, seed)
    except Refused as refusal:
        raise squads.refusal(refusal) from None
    return game


def _add_club(game: Game, arrival: moving_in.Arrival) -> None:
    rules, details = game.settings, arrival.details
    club = game.add_club(arrival.names, arrival.division or 0)
    club.schoolboys_found_last_season = details.number(
        "sbys", "count of last season's SBYs", 0, rules.squad.most_players, 0
    )
    if (arrival.league or 1) != 1:
        arrival.fault(f"is in league {arrival.league}, but an MSWL United game has one league.")
    cash = details.number("bank", "bank", 0, MAX_CASH, rules.squad.starting_cash, unit="k")
    cps = details.number("cps", "CP balance", 0, MAX_POINTS, 0)
    gpps = details.number("gpps", "GPP balance", 0, MAX_POINTS, rules.squad.gpps)
    if club.division:
        game.credit(club, cash, "k", OPENING_BALANCE)
        game.credit(club, cps, "CP", OPENING_BALANCE)
        game.credit(club, gpps, "GPP", OPENING_BALANCE)
    for row in arrival.squad:
        person = _person(game, row)
        (club.staff if person.position in ROLES else club.players).append(person)
    moving_in.check_names((row, row.text("name")) for row in arrival.squad)
    # Aging can leave a squad short, and the rules then add youths. But a squad that is smaller than
    # a side must be a mistake.
    if not rules.match.players <= len(club.players) <= rules.squad.most_players:
        arrival.fault(
            f"has a squad of {len(club.players)}. A squad has {rules.squad.fewest_players} "
            f"to {rules.squad.most_players} players."
        )


def _person(game: Game, row: Row) -> Player:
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


def _add_non_league_clubs(game: Game, dice: Dice) -> None:
    taken = {name_key(club.name) for club in game.clubs.values()}
    wanted = max(0, NON_LEAGUE_CLUBS - (len(game.clubs) - len(game.league_clubs)))
    spare = (
        each
        for each in club_identities(len(taken) + wanted, dice)
        if name_key(each.name) not in taken
    )
    for _ in range(wanted):
        club = found_club(game, 0, next(spare), dice)
        moving_in.note(game, f"{club.name} was invented, as one of the cups' non-league clubs.")
