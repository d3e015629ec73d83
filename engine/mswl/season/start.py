"""Opens a season, and each of its sessions."""

from collections.abc import Collection
from typing import assert_never

from engine.competitions.names import apply_given_names
from engine.failures import for_each_club
from engine.mswl.market.auction import open_auction
from engine.mswl.optional.rivals import draw_rivals
from engine.mswl.season.calendar import CUP_NAMES, season_sessions
from engine.mswl.season.cups import make_draws
from engine.mswl.season.divisions import league_table, schedule_league
from engine.mswl.season.parr_groups import draw_groups, group_tables
from engine.mswl.state import Game
from engine.mswl.team.coaching import award_cps
from engine.season.calendar import ScheduledCompetition


def publish_tables(game: Game) -> None:
    game.journal.tables += [league_table(game, division) for division in game.divisions]
    game.journal.tables += group_tables(game)


def build_calendar(game: Game, season: int, seed: str) -> None:
    """Make a new season's sessions, competitions and fixtures for the present clubs."""
    open_competitions(game, season, seed)
    draw_groups(game, seed)
    make_draws(game, seed)
    publish_tables(game)


def open_competitions(game: Game, season: int, seed: str) -> None:
    """Schedule the divisions, and add the cups with nothing drawn."""
    game.calendar = season_sessions(season)
    game.session = game.calendar[0]
    game.competitions, game.fixtures, game.scorers = [], [], []
    game.parr_seeding, game.play_off_ranking, game.cup_plans = [], [], {}
    schedule_league(game, seed)
    draw_rivals(game, seed)
    game.competitions += [
        ScheduledCompetition(key=k, name=name, kind="cup") for k, name in CUP_NAMES.items()
    ]
    apply_given_names(game)


def open_session(game: Game, number: int, seed: str, have_cps: Collection[int] = ()) -> None:
    """`have_cps` are the clubs that moved in with this session's CPs in their balance."""
    game.session = game.calendar[number - 1]
    calendar = game.settings.calendar
    match game.session.kind:
        case "regular":
            due = [club for club in game.league_clubs if club.number not in have_cps]
            for_each_club(game, due, award_cps)
            if number <= calendar.last_auction_session:
                _draw_lots(game, calendar.auction_lots, seed)
        case "auction":
            _draw_lots(game, calendar.close_season_lots, seed)
        case "preseason" | "play-off" | "awards":
            pass
        case _:
            assert_never(game.session.kind)


def _draw_lots(game: Game, count: int, seed: str) -> None:
    market, optional = game.settings.market, game.settings.optional
    rules = market.lot_types, market.lot_ages, market.lot_lowest_skills, market.lot_skill_steps
    special = optional.special_one_in if optional.special_players else None
    inputs = {"the rules for lots": (count, *rules, special)}
    key = "lots", game.season, game.session.number
    open_auction(game, count, game.rolls.dice(seed, *key, name="The new lots", inputs=inputs))
