"""Changes the rules of a game whose first session is unplayed, and all that follows from them."""

from collections.abc import Sequence

from engine.dice import Dice
from engine.journal import Entry
from engine.mswl.clubs import Club, Player
from engine.mswl.market.auction import open_auction
from engine.mswl.market.sales import value
from engine.mswl.mid_season.cups import plan_cup
from engine.mswl.new_game import first_skill
from engine.mswl.optional.rivals import DRAW_SETTINGS, draw_rivals
from engine.mswl.optional.team_auctions import put_back_entries, take_out_entries
from engine.mswl.season.calendar import PARR_CUP, PLAY_OFFS, cup_name
from engine.mswl.season.cups import follows_the_book, printed_sessions
from engine.mswl.season.divisions import ties_that_matter
from engine.mswl.season.parr_groups import knockout_places
from engine.mswl.season.play_offs import schedule_play_offs
from engine.mswl.season.start import publish_tables
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.coaching import season_limit
from engine.mswl.team.fitness import is_fit
from engine.mswl.team.youth import make_up_the_squad, matches_per_level
from engine.opening import Restatement
from engine.own_rules import changed_paths, is_invented, too_late, withdraw_lots

LOT_DRAW = (
    *("market.lot_types", "market.lot_ages", "market.lot_lowest_skills", "market.lot_skill_steps"),
    "optional.special_players",
)


def change_rules(game: Game, settings: Settings, ledger: Sequence[Entry], seed: str) -> None:
    old, ties = game.settings, [ties_that_matter(game, each) for each in game.divisions]
    game.settings = settings
    if qualifiers := changed_paths(old, settings, "competitions.parr_qualifiers"):
        _replan_parr_cup(game, qualifiers)
    if game.session.kind == "auction" and (league := changed_paths(old, settings, "competitions")):
        raise too_late(league, "This season's competitions are over.")
    for club in game.clubs.values():
        for player in club.players:
            _fit_player(game, club, player, old)
    for club in game.league_clubs:
        _restate_balances(game, club, old, ledger)
    entered = take_out_entries(game)
    _renew_lots(game, old, seed)
    if changed_paths(old, settings, *DRAW_SETTINGS):
        draw_rivals(game, seed)
    if game.session.kind != "auction":  # In the close season, managers fill the places.
        for club in game.clubs.values():
            make_up_the_squad(game, club)
    deadline = settings.calendar.transfer_deadline_session
    game.transfers_open = game.session.kind == "auction" or game.session.number <= deadline
    put_back_entries(game, entered)
    if game.session.kind == "play-off" and ties != [
        ties_that_matter(game, each) for each in game.divisions
    ]:
        game.competitions = [each for each in game.competitions if each.key != PLAY_OFFS]
        game.fixtures = [each for each in game.fixtures if each.competition != PLAY_OFFS]
        schedule_play_offs(game)
    publish_tables(game)


def _replan_parr_cup(game: Game, paths: list[str]) -> None:
    """In a league that moved in, the groups may end too late for the rulebook's sessions."""
    plan = game.cup_plans.get(PARR_CUP)
    if game.parr_seeding or (plan and plan.clubs):
        raise too_late(paths, f"The {cup_name(game, PARR_CUP)}'s groups are over.")
    if plan and plan.clubs is not None:  # The cup is not held this season.
        return
    first = max(game.session.number, *(f.session + 1 for f in game.fixtures_of(PARR_CUP)))
    if plan or any(session < first for session in printed_sessions(game, PARR_CUP)):
        count, by_the_book = knockout_places(game), follows_the_book(game, PARR_CUP)
        if not plan_cup(game, PARR_CUP, None, count, first, by_the_book=by_the_book):
            raise too_late(paths, f"Too few sessions are left for a knockout of {count} clubs.")


def _fit_player(game: Game, club: Club, player: Player, old: Settings) -> None:
    """A skill from the league's records or from a correction is left for the audit to judge."""
    new = game.settings
    if is_invented(game, player) and not player.is_stand_in:
        if player.skill == first_skill(club, player.position, player.age, old):
            player.skill = first_skill(club, player.position, player.age, new)
        elif player.is_youth and player.skill == old.youth.starting_skill:
            player.skill = new.youth.starting_skill
    if player.is_youth:
        player.progress = min(player.progress, matches_per_level(player, new) - 1)
        if game.session.number == 1 and player.fitness == old.fitness.youth_start:
            game.reset_fitness(player)
    player.fitness = min(player.fitness, new.match.max_fitness)
    player.coached = min(player.coached, season_limit(game, player))


def _restate_balances(game: Game, club: Club, old: Settings, ledger: Sequence[Entry]) -> None:
    new = game.settings
    cash, gpps, cps = (Restatement(club, currency, ledger) for currency in ("k", "GPP", "CP"))
    cash.opening_balance(old.squad.starting_cash, new.squad.starting_cash)
    gpps.opening_balance(old.squad.gpps, new.squad.gpps)
    # In mid-season, a balance from the league's records includes the open session's CPs.
    if game.session.kind == "regular" and (game.session.number == 1 or not cps.from_records):
        was, now = (_session_cps(game, club, rules) for rules in (old, new))
        for name in now:
            cps.payment(name, was[name], now[name])
    for each in (cash, gpps, cps):
        each.post(game)


def _session_cps(game: Game, club: Club, settings: Settings) -> dict[str, int]:
    """What `award_cps` pays, by the start of each reason in the ledger."""
    rules = settings.coaching
    fit = sum(not player.is_youth and is_fit(player, settings) for player in club.players)
    last = game.fixtures_in(game.session.number - 1, club.number)
    scores = [fixture.goals(club.number) for fixture in last]
    return {
        "Fit senior players": fit * rules.cps_per_fit_senior,
        "Wins last session": sum(own > other for own, other in scores) * rules.cps_per_win,
        "Draws last session": sum(own == other for own, other in scores) * rules.cps_per_draw,
    }


def _renew_lots(game: Game, old: Settings, seed: str) -> None:
    """Players that the new rules would draw in the same way stay on sale, as the GM edited them."""
    new, count = game.settings, _lot_count(game, game.settings)
    dice = Dice(seed, "lots", game.season, game.session.number)
    odds = ["optional.special_one_in"] if new.optional.special_players else []
    redrawn = changed_paths(old, new, *LOT_DRAW, *odds)
    players = [] if redrawn else _in_drawn_order(game)
    for player in players:
        player.skill = min(max(player.skill, new.match.min_skill), new.match.max_skill)
        game.reset_fitness(player)
    if redrawn or count != _lot_count(game, old):
        withdraw_lots(game)
        open_auction(game, count, dice)
        players = players[:count] + _in_drawn_order(game)[len(players) :]
    elif all(lot.player and lot.reserve == value(lot.player, new) for lot in game.lots):
        return
    for lot, player in zip(game.lots, players, strict=True):
        lot.player = player
    open_auction(game, 0, dice)  # This draws none, but prices the lots and puts them in order.


def _in_drawn_order(game: Game) -> list[Player]:
    return sorted((lot.player for lot in game.lots if lot.player), key=lambda each: each.number)


def _lot_count(game: Game, settings: Settings) -> int:
    calendar, session = settings.calendar, game.session
    if session.kind == "auction":
        return calendar.close_season_lots
    has_auction = session.kind == "regular" and session.number <= calendar.last_auction_session
    return calendar.auction_lots if has_auction else 0
