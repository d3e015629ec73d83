"""Changes the rules of a game whose first session is unplayed, and all that follows from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace

from engine.dice import Dice
from engine.journal import FRIENDLY_NEWS, OPENING_BALANCE, Entry
from engine.manager.clubs import Club
from engine.manager.market.auction import open_auction
from engine.manager.season.calendar import plan_season, sessions, spread
from engine.manager.season.cups import cups, open_cups
from engine.manager.season.divisions import add_play_offs
from engine.manager.season.formats import cup_format
from engine.manager.season.friendlies import FRIENDLIES, check_friendly, describe_friendly
from engine.manager.season.income import tv_money
from engine.manager.season.leagues import pyramids
from engine.manager.season.records import Plan
from engine.manager.season.referees import allocate_referees, renew_referees
from engine.manager.season.standings import current_tables
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.opening import Restatement
from engine.own_rules import changed_paths, give_back_numbers, too_late, withdraw_lots
from engine.problems import Refused

CUP_FORMAT = ("season.group_size", "season.group_qualifiers")
CALENDAR = (
    *CUP_FORMAT,
    "season.knockout_sessions",
    "season.double_sessions",
    "season.clubs_per_promotion_place",
)
REFEREE_DRAW = ("spare", "discipline_weights", "homer_percent", "career")
LOT_DRAW = ("lot_positions", "lot_skills", "clubs_for_each_lot", "cp_lots", "lot_cps")
TV_MONEY, FREE_CPS = "TV money", "Free CPs"


def change_rules(game: Game, settings: Settings, ledger: Sequence[Entry], seed: str) -> None:
    old, old_tv_money, had_auction = game.settings, _tv_money(game), _has_auction(game)
    game.settings = settings
    moved = _renew_calendar(game, old)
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


def _renew_calendar(game: Game, old: Settings) -> bool:
    """Says whether any match was moved or drawn again."""
    new, leagues, before = game.settings, pyramids(game.clubs.values()), game.plan
    was, now = (plan_season(leagues, rules.season) for rules in (old, new))
    changes = {
        each.name: getattr(now, each.name)
        for each in fields(Plan)
        if getattr(now, each.name) != getattr(was, each.name)
    }
    game.plan = plan = replace(before, **changes)
    sizes = [len(game.clubs), *(sum(map(len, league)) for league in leagues.values())]
    formats = [(cup_format(size, old.season), cup_format(size, new.season)) for size in sizes]
    regrouped = any(one.groups != other.groups for one, other in formats)
    preseason = game.session.kind == "preseason"

    rounds_move = {"league_rounds", "league_cup_groups", "league_cup_knockouts"} & changes.keys()
    reshaped = regrouped or rounds_move or "manager_cup_groups" in changes
    resized = any(one.qualifiers != other.qualifiers for one, other in formats)
    calendar = sessions(game.season, plan)
    league_is_over = game.session.number > before.league_rounds[-1]
    if not preseason and (
        reshaped
        or resized
        or game.session not in calendar
        or (league_is_over and changed_paths(old, new, *CALENDAR))
    ):
        raise _laid_out_already(game, old)
    if "league_rounds" in changes:
        _move_league_rounds(game, before, old)
    game.calendar = calendar
    game.transfers_open = not plan.trades_close <= game.session.number <= plan.final

    others = [each for each in game.competitions if each.kind in ("cup", "friendly")]
    game.competitions = game.divisions
    add_play_offs(game, leagues)
    reseeded = changed_paths(old, new, "season.seeding_players")
    redraw = preseason and bool(regrouped or reseeded or "league_cup_groups" in changes)
    game.competitions += others
    if redraw:
        _redraw_league_cups(game)
    return redraw or "league_rounds" in changes


def _laid_out_already(game: Game, old: Settings) -> Refused:
    paths = changed_paths(old, game.settings, *CALENDAR)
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
    friendlies = game.competition(FRIENDLIES)
    game.competitions = [c for c in game.competitions if c.kind not in ("cup", "friendly")]
    game.fixtures = [fixture for fixture in game.fixtures if fixture.competition not in keys]
    open_cups(game, pyramids(game.clubs.values()))
    game.competitions.append(friendlies)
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
    matches = Counter(c for f in game.fixtures if f.competition != FRIENDLIES for c in f.clubs)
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
