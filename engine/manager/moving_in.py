"""Creates a game from an existing league's rosters. Any session can be the open one."""

from engine import moving_in
from engine.corrections import MAX_BAN, MAX_DPS
from engine.dice import Dice
from engine.league_records import LeagueRecords
from engine.manager.audit import clubs_that_kicked_off
from engine.manager.clubs import Club, Player, new_player
from engine.manager.corrections import LOWEST_ENDURANCE, MAX_EMBARGO, MAX_MINUTES
from engine.manager.market.roster import multi_position
from engine.manager.match.checks import MAX_SKILL
from engine.manager.match.terms import (
    ABILITY_NAMES,
    POSITION_NAMES,
    ROSTER_POSITIONS,
    RosterPosition,
)
from engine.manager.mid_season.columns import Arrived, complete_preseason, read_season_so_far
from engine.manager.mid_season.season import carry_on_season, open_season
from engine.manager.new_game import empty_game
from engine.manager.season.income import add_free_cps, pay_tv_money
from engine.manager.season.leagues import MAX_CLUBS, USUAL_CLUBS, check_leagues
from engine.manager.season.start import lay_out_season
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.naming import awaits_name, placeholder_name
from engine.manager.team.roster import thinnest_position
from engine.mid_season.matches import refuse_faults
from engine.opening import open_balance
from engine.problems import Refused
from engine.spreadsheets import Row

MAX_DEBT = 1_000_000  # Far above any real use.
OLD_DEBT = "Debt from before the move"
_POSITIONS: dict[str, RosterPosition] = {position: position for position in ROSTER_POSITIONS}
_POSITIONS |= {name: position for position, name in POSITION_NAMES.items()}
_ABILITIES = {name: ability for ability, name in ABILITY_NAMES.items()}


def move_in(records: LeagueRecords, seed: str, settings: Settings | None = None) -> Game:
    squads, clubs, season = records.squads, records.clubs, records.season
    game = empty_game(seed, settings, season)
    arrivals = moving_in.arrivals(squads, clubs, Dice(seed, "clubs"))
    moving_in.place_clubs(game, arrivals, records.matches, USUAL_CLUBS)
    arrived = [(_add_club(game, arrival), arrival) for arrival in arrivals]
    if problems := check_leagues(game.clubs.values()):
        refuse_faults(records)
        raise squads.refusal(Refused(*problems))
    lay_out_season(game, season, seed)
    read_season_so_far(game, arrived)
    carry_on_season(game, records, seed)
    kicked_off = clubs_that_kicked_off(game)
    for club, arrival in arrived:
        _open_accounts(game, club, arrival.details)
        _check_roster(game, club, arrival, kicked_off=club.number in kicked_off)
    refuse_faults(records)
    moving_in.note_missing_banks(game, arrivals)
    if game.session.kind != "preseason":
        complete_preseason(game, arrived)
    _pay_what_is_due(game, arrived, session_given=records.session is not None)
    open_season(game, seed)
    return game


def _pay_what_is_due(game: Game, arrived: Arrived, *, session_given: bool) -> None:
    """Balances at a given session already hold what the season has paid. Blank ones don't."""

    def unpaid(column: str) -> list[Club]:
        if game.session.kind != "preseason":
            return []
        return [club for club, each in arrived if not (session_given and each.details.text(column))]

    add_free_cps(game, unpaid("cps"))
    pay_tv_money(game, unpaid("bank"))
    if session_given:
        moving_in.note(
            game,
            "The cash and CPs in your file are taken to include this season's free CPs and TV "
            "money, and the prizes for cup ties already played. None of those is paid again.",
        )


def _add_club(game: Game, arrival: moving_in.Arrival) -> Club:
    rules, details = game.settings, arrival.details
    club = game.add_club(arrival.names, arrival.league or 1, arrival.division or 0)
    club.players = [read_player(game, row) for row in arrival.squad]
    moving_in.check_names(zip(arrival.squad, (each.name for each in club.players), strict=True))
    club.otf = details.number("otf", "OTF", 1, rules.match.most_otf, club.otf)
    club.last_place = details.number("place", "last season's place", 1, MAX_CLUBS, 0) or None
    club.last_division_size = (
        details.number("lastdivisionsize", "size of last season's division", 1, MAX_CLUBS, 0)
        or None
    )
    return club


def _open_accounts(game: Game, club: Club, details: Row) -> None:
    """Call this once the open session is known, because the ledger's entries name it."""
    rules = game.settings
    cash = details.number(
        "bank", "bank", 0, rules.team.most_cash, rules.season.opening_cash, unit="k"
    )
    open_balance(game, club, cash, "k", from_records=bool(details.text("bank")))
    cps = details.number("cps", "CP balance", 0, rules.team.most_cps, 0)
    open_balance(game, club, cps, "CP", from_records=bool(details.text("cps")))
    game.collect(club, details.number("debt", "debt", 0, MAX_DEBT, 0, unit="k"), "k", OLD_DEBT)
    game.collect(club, details.number("cp_debt", "CP debt", 0, MAX_DEBT, 0), "CP", OLD_DEBT)


def _check_roster(game: Game, club: Club, arrival: moving_in.Arrival, *, kicked_off: bool) -> None:
    """The limits are lifted until a club's first match, unless its size must be a mistake."""
    team, size = game.settings.team, len(club.players)
    too_many = size > team.most_players or multi_position(club.players) > team.most_multi_position
    if not game.settings.market.fewest_in_preseason <= size <= 2 * team.most_players:
        limits = f"{team.fewest_players} to {team.most_players}"
        arrival.fault(f"has a roster of {size}. A roster has {limits} players.")
    elif kicked_off and too_many:
        arrival.fault(
            f"has {size} players, of whom {multi_position(club.players)} are multi-position. In "
            f"mid-season the limits are {team.most_players} and {team.most_multi_position}. Take "
            "some out, or raise the limits in the rules."
        )
    elif kicked_off and size < team.fewest_players:
        _add_youths(game, club, team.fewest_players - size)
    elif size < team.fewest_players:
        cure = "If it is still short at its first match, players are signed for it."
        moving_in.note(game, f"{club.name} has {size} players. {cure}")
    elif too_many:
        moving_in.note(
            game,
            f"{club.name} has over {team.most_players} players, or over "
            f"{team.most_multi_position} multi-position ones. If it still has at its first match, "
            "the oldest retire.",
        )


def _add_youths(game: Game, club: Club, count: int) -> None:
    team, taken = game.settings.team, game.names_in_use()
    for _ in range(count):
        position = thinnest_position(club.players)
        club.sign(new_player(game.new_identity(taken), position, 0, team.youth_skill))
    names = ", ".join(player.name for player in club.players[-count:])
    text = f"{club.name} needs {team.fewest_players} players, so it has free youths: {names}."
    moving_in.note(game, text)


def read_player(game: Game, row: Row) -> Player:
    rules = game.settings
    # His name comes from the row, so the generated one is not used.
    number, _, nationality = game.new_identity(set())
    most_endurance = rules.team.most_endurance
    player = Player(
        number=number,
        name=row.name("name", "player's name"),
        nationality=row.name("nationality", "nationality", nationality),
        position=row.choice("position", "position", _POSITIONS, ROSTER_POSITIONS),
        age=row.number("age", "age", 0, rules.season.last_age),
        skill=row.number("skill", "SL", 1, MAX_SKILL),
        endurance=row.number("fitness", "EL", LOWEST_ENDURANCE, most_endurance, most_endurance),
        ban=row.number("ban", "ban", 0, MAX_BAN, 0),
        dps=row.number("dps", "DP total", 0, MAX_DPS, 0),
        embargo=row.number("embargo", "embargo", 0, MAX_EMBARGO, 0),
        minutes_out_of_position=row.number(
            "outofposition", "minutes out of position", 0, MAX_MINUTES, 0
        ),
    )
    if awaits_name(player):
        player.name = placeholder_name(number)
    if row.text("ability"):
        player.ability = row.choice("ability", "ability", _ABILITIES, _ABILITIES)
    table = rules.team.keeper_seasoning if player.position == "GK" else rules.team.seasoning
    minutes = row.number("progress", "seasoning in minutes", 0, MAX_MINUTES, 0)
    if player.is_youth:
        # His SL already includes the levels that those minutes earned.
        player.seasoning_minutes = minutes
        player.points_used = sum(minutes >= needed for needed in table)
    elif minutes:
        row.fault("Only a youth, of age 0, has minutes of seasoning.")
    most_used = rules.team.most_points_used
    player.points_used = row.number("pu", "PU", 0, most_used, min(player.points_used, most_used))
    return player
