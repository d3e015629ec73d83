"""Builds a season from the clubs in each division, and opens its preseason."""

from engine.dice import Dice
from engine.manager.season.calendar import plan_season, sessions
from engine.manager.season.cups import open_cups
from engine.manager.season.divisions import add_play_offs, schedule_divisions
from engine.manager.season.friendlies import open_friendlies
from engine.manager.season.income import add_free_cps, pay_tv_money
from engine.manager.season.leagues import check_leagues, pyramids
from engine.manager.season.referees import allocate_referees, renew_referees
from engine.manager.season.standings import current_tables
from engine.manager.state import Game
from engine.problems import refuse_errors


def start_season(game: Game, season: int, seed: str) -> None:
    """Replace the last season, if any, with this one. Divisions may differ in size."""
    refuse_errors(check_leagues(game.clubs.values()))
    leagues = pyramids(game.clubs.values())
    game.plan = plan_season(leagues, game.settings.season)
    game.calendar = sessions(season, game.plan)
    game.session = game.calendar[0]
    game.transfers_open = True
    game.competitions, game.fixtures, game.records, game.group_dps = [], [], {}, {}
    drawn = Dice(seed, "lots").shuffled(game.clubs)
    game.drawn_lots = {club: lot for lot, club in enumerate(drawn)}
    game.tell("Season", f"Preseason is open for season {season}.")

    schedule_divisions(game, leagues, seed)
    add_play_offs(game, leagues)
    open_cups(game, leagues)
    open_friendlies(game)
    renew_referees(game, seed)
    allocate_referees(game, seed)
    add_free_cps(game)
    pay_tv_money(game)
    game.journal.tables += current_tables(game)
