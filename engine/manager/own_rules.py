"""Changes the rules of a game whose first session is unplayed, and all that follows from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.competitions.checks import fit_problems
from engine.competitions.knockout import held_cups
from engine.competitions.names import name_sessions, without_the
from engine.dice import Dice
from engine.journal import FRIENDLY_NEWS, OPENING_BALANCE, Entry
from engine.manager.clubs import Club
from engine.manager.market.auction import open_auction
from engine.manager.season import own_cups
from engine.manager.season.calendar import plan_season, sessions, spread
from engine.manager.season.cups import cups, draw_league_cups, entrants
from engine.manager.season.divisions import add_play_offs
from engine.manager.season.formats import cup_format, snake
from engine.manager.season.friendlies import FRIENDLIES, check_friendly, describe_friendly
from engine.manager.season.income import tv_money
from engine.manager.season.leagues import pyramids
from engine.manager.season.records import Plan
from engine.manager.season.referees import allocate_referees, renew_referees
from engine.manager.season.standings import current_tables
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.opening import Restatement
from engine.own_rules import changed_paths, give_back_numbers, is_invented, too_late, withdraw_lots
from engine.problems import Problem, Refused

CUP_FORMAT = ("season.group_size", "season.group_qualifiers")
CALENDAR = (
    *CUP_FORMAT,
    "season.knockout_sessions",
    "season.double_sessions",
    "season.clubs_per_promotion_place",
)
MOVABLE_IN_MID_SEASON = {"auctions", "trades_close", "play_offs", "manager_cup_knockouts"}
TABLES = ("season.win_points", "season.draw_points", "season.clubs_per_promotion_place")
REFEREE_DRAW = ("spare", "discipline_weights", "homer_percent", "career")
LOT_DRAW = ("lot_positions", "lot_skills", "clubs_for_each_lot", "cp_lots", "lot_cps")
TV_MONEY, FREE_CPS = "TV money", "Free CPs"


def change_rules(game: Game, settings: Settings, ledger: Sequence[Entry], seed: str) -> None:
    old, old_tv_money, had_auction = game.settings, _tv_money(game), _has_auction(game)
    listed_groups = _has_listed_groups(game)
    game.settings = settings
    league_rules = changed_paths(old, settings, *TABLES)
    if league_rules and game.session.number > game.plan.league_rounds[-1]:
        raise too_late(league_rules, "This season's league is over.")
    moved = _renew_calendar(game, old, listed_groups=listed_groups)
    _check_own_cups(game, old)
    _call_off_friendlies(game)
    redrawn = changed_paths(old, settings, *(f"season.referees.{name}" for name in REFEREE_DRAW))
    if redrawn:
        give_back_numbers(game, {referee.name for referee in game.referees})
        game.referees = []
        renew_referees(game, seed)
    if moved or redrawn:
        for fixture in game.fixtures:
            if redrawn or fixture.result is None:
                fixture.referee = None
        allocate_referees(game, seed)
    _renew_lots(game, old, seed, had_auction=had_auction)
    new_tv_money = _tv_money(game)
    for club in game.clubs.values():
        _fit_club(game, club, old)
        _restate_balances(game, club, old, ledger, old_tv_money, new_tv_money)
    game.journal.tables += current_tables(game)


def _has_listed_groups(game: Game) -> bool:
    """Whether a cup's groups came from a league's records, and not from the rules' own draw."""
    if any(is_invented(game, player) for player in game.everyone()):
        return False
    return any(
        sorted(map(sorted, cup.groups.values()))
        != sorted(map(sorted, snake(entrants(game, cup), len(cup.groups))))
        for cup in cups(game)
        if cup.groups
    )


def _renew_calendar(game: Game, old: Settings, *, listed_groups: bool) -> bool:
    """Says whether any match was moved or drawn again."""
    new, leagues, before = game.settings, pyramids(game.clubs.values()), game.plan
    was, now = (vars(plan_season(leagues, rules.season)) for rules in (old, new))
    changes = {part: value for part, value in now.items() if value != was[part]}
    game.plan = plan = replace(before, **changes)
    if changes:
        game.calendar = sessions(game.season, plan)
        name_sessions(game)
    game.transfers_open = not plan.trades_close <= game.session.number <= plan.final

    sizes = [len(game.clubs), *(sum(map(len, league)) for league in leagues.values())]
    formats = [(cup_format(size, old.season), cup_format(size, new.season)) for size in sizes]
    regrouped = "league_cup_groups" in changes or any(a.groups != b.groups for a, b in formats)
    preseason = game.session.kind == "preseason"
    if preseason:
        too_late_now = regrouped and listed_groups
    else:
        too_late_now = (
            regrouped
            or any(one.qualifiers != other.qualifiers for one, other in formats)
            or bool(changes.keys() - MOVABLE_IN_MID_SEASON)
            or game.session not in game.calendar
            # A cup that was put off, or whose final is drawn, needs the sessions that it has.
            or any(getattr(before, part) != was[part] for part in changes)
            or (plan.final != before.final and _has_match_in(game, before.final))
        )
    if too_late_now:
        raise _laid_out_already(game, old)
    if "league_rounds" in changes:
        _move_league_rounds(game, before, old)
    if changed_paths(old, new, "season.clubs_per_promotion_place"):
        others = [each for each in game.competitions if each.kind in ("cup", "friendly")]
        game.competitions = game.divisions
        add_play_offs(game, leagues)
        game.competitions += others
    reseeded = bool(changed_paths(old, new, "season.seeding_players"))
    if redraw := preseason and not listed_groups and (regrouped or reseeded):
        _redraw_league_cups(game)
    return redraw or "league_rounds" in changes


def _check_own_cups(game: Game, old: Settings) -> None:
    """The GM's cups keep their sessions, so a new calendar must have room for them."""
    for cup in held_cups(game):
        if problems := fit_problems(game, own_cups, cup):
            text = f"The {without_the(cup.name)} would no longer fit. {problems[0].message}"
            paths = changed_paths(old, game.settings, *CALENDAR) or [""]
            raise Refused(*(Problem(path, f"{text} Call that cup off first.") for path in paths))


def _has_match_in(game: Game, session: int) -> bool:
    return any(fixture.competition != FRIENDLIES for fixture in game.fixtures_in(session))


def _laid_out_already(game: Game, old: Settings) -> Refused:
    paths = changed_paths(old, game.settings, *CALENDAR) or [""]
    return too_late(paths, "This would reshape a season whose matches have moved in.")


def _move_league_rounds(game: Game, before: Plan, old: Settings) -> None:
    """Each round keeps its matches. Fixtures that a league's records dated can't be moved."""
    for division in game.divisions:
        rounds = len({fixture.round for fixture in game.fixtures_of(division.key)})
        if not 1 < rounds <= len(before.league_rounds):
            raise _laid_out_already(game, old)
        was, now = (spread(rounds, plan.league_rounds) for plan in (before, game.plan))
        moves = {(f"Round {n + 1}", was[n]): now[n] for n in range(rounds)}
        for fixture in game.fixtures_of(division.key):
            if (fixture.round, fixture.session) not in moves:
                raise _laid_out_already(game, old)
            fixture.session = moves[fixture.round, fixture.session]


def _redraw_league_cups(game: Game) -> None:
    """Orders name a match by its number, so only a match that is drawn again keeps its number."""
    keys = {cup.key for cup in cups(game)}
    numbers = {(f.competition, f.clubs): f.number for f in game.fixtures if f.competition in keys}
    game.fixtures = [fixture for fixture in game.fixtures if fixture.competition not in keys]
    for cup in cups(game):
        cup.groups = {}
    draw_league_cups(game)
    for fixture in game.fixtures:
        fixture.number = numbers.get((fixture.competition, fixture.clubs), fixture.number)
    game.fixtures.sort(key=lambda fixture: fixture.number)


def _call_off_friendlies(game: Game) -> None:
    """Those that were arranged first keep their places."""
    arranged = [fixture for fixture in game.fixtures_of(FRIENDLIES) if fixture.result is None]
    game.fixtures = [fixture for fixture in game.fixtures if fixture not in arranged]
    for fixture in arranged:
        if not check_friendly(game, fixture.home, fixture.away, fixture.session):
            game.fixtures.append(fixture)
            continue
        text = f"{describe_friendly(game, fixture)} is off, as the new rules have no room for it."
        for club in fixture.clubs:
            game.tell(FRIENDLY_NEWS, text, game.clubs[club], audience="club")
    game.fixtures.sort(key=lambda fixture: fixture.number)


def _has_auction(game: Game) -> bool:
    return game.session.number in game.plan.auctions


def _renew_lots(game: Game, old: Settings, seed: str, *, had_auction: bool) -> None:
    redrawn = changed_paths(old, game.settings, *(f"market.{name}" for name in LOT_DRAW))
    if redrawn or had_auction != _has_auction(game):
        withdraw_lots(game)
        if _has_auction(game):
            open_auction(game, Dice(seed, "lots for sale"))
    for lot in game.lots:
        lot.reserve = game.settings.market.reserve


def _fit_club(game: Game, club: Club, old: Settings) -> None:
    new = game.settings
    if club.otf == min(Club.otf, old.match.most_otf):
        club.otf = min(Club.otf, new.match.most_otf)
    club.morale_bonus = min(club.morale_bonus, new.season.most_morale_bonus)
    if club.morale == old.team.starting_morale:
        club.morale = new.team.starting_morale
    for player in club.players:
        if player.is_youth and player.seasoning_minutes:
            was, now = (
                rules.team.keeper_seasoning if player.position == "GK" else rules.team.seasoning
                for rules in (old, new)
            )
            if was != now:
                player.points_used = sum(player.seasoning_minutes >= needed for needed in now)
        player.points_used = min(player.points_used, new.team.most_points_used)


def _tv_money(game: Game) -> dict[int, int]:
    """What `pay_tv_money` gives each club in preseason."""
    rules = game.settings.season
    in_leagues = {each.key for each in game.competitions if each.league}
    matches = Counter(c for f in game.fixtures if f.competition in in_leagues for c in f.clubs)
    manager_cup = cup_format(len(game.clubs), rules).guaranteed_matches
    return {club: tv_money(matches[club] + manager_cup, rules) for club in game.clubs}


def _restate_balances(
    game: Game,
    club: Club,
    old: Settings,
    ledger: Sequence[Entry],
    old_tv_money: dict[int, int],
    new_tv_money: dict[int, int],
) -> None:
    new = game.settings
    cash, cps = Restatement(club, "k", ledger), Restatement(club, "CP", ledger)
    cash.opening_balance(old.season.opening_cash, new.season.opening_cash)
    if game.session.kind == "preseason":
        cash.payment(TV_MONEY, old_tv_money[club.number], new_tv_money[club.number])
        cps.payment(FREE_CPS, old.season.free_cps, new.season.free_cps)
    cash.limit((OPENING_BALANCE, TV_MONEY), old.team.most_cash, new.team.most_cash)
    cps.limit((OPENING_BALANCE, FREE_CPS), old.team.most_cps, new.team.most_cps)
    cash.post(game)
    cps.post(game)
