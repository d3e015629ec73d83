"""Plays a session's matches from the orders, and applies their effects to the players."""

from collections.abc import Mapping

from engine.failures import match_name, working_on
from engine.inputs import Inputs
from engine.match.rolling import play_fixture
from engine.mswl.clubs import Club
from engine.mswl.match import SideReport, play_match
from engine.mswl.match.inputs import match_inputs
from engine.mswl.optional import steps as optional
from engine.mswl.season.awards import count_league_goals
from engine.mswl.season.calendar import YOUTH_CUP
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.absences import left_to_caretaker, managers_orders, with_given_orders
from engine.mswl.team.computer.lineups import computer_orders
from engine.mswl.team.discipline import add_dps, serve_bans
from engine.mswl.team.fitness import Workload
from engine.mswl.team.kept_lineups import orders_to_play
from engine.mswl.team.match_file import match_file
from engine.mswl.team.orders import Orders
from engine.mswl.team.squad import Squad
from engine.mswl.team.youth_cup import make_up_shortfall
from engine.season.calendar import Fixture


def gather_orders(game: Game, inputs: Inputs[Orders, Settings], seed: str) -> dict[int, Orders]:
    """Playable orders for every club. The computer chooses before any manager's orders are read."""
    chosen, final = computer_orders(game, seed, left_to_caretaker(game, inputs)), {}
    for number, club in game.clubs.items():
        with working_on(club.name):
            orders = chosen.get(number, Orders())
            if club.seat == "manager":
                orders = managers_orders(game, club, inputs, chosen.get(number))
            elif number in inputs.orders:
                orders = with_given_orders(club, orders, inputs.orders[number])
            if game.session.kind != "regular":
                orders = Orders(lineups=orders.lineups)  # A play-off uses only the line-ups.
            orders = make_up_shortfall(game, club, orders)
            final[number] = orders_to_play(game, club, orders)
    return final


def play_matches(game: Game, orders: Mapping[int, Orders], seed: str) -> Workload:
    """Play the matches. Line-ups are already fixed, so no match makes a player miss a later one."""
    session, workload = game.session.number, Workload()
    squads = {number: Squad(game, club, session) for number, club in game.clubs.items()}
    for squad in squads.values():
        serve_bans(game, squad.club, len(squad.fixtures))
    for fixture in game.fixtures_in(session):
        with working_on(match_name(game, fixture)):
            home, away = (
                squads[club].side(orders[club].lineups[fixture.number], workload.matches)
                for club in fixture.clubs
            )
            match = match_file(game, fixture, home, away)
            report, _ = play_fixture(game, fixture, match, seed, play_match, match_inputs)
            _after_match(game, game.clubs[fixture.home], fixture, report.home, workload)
            _after_match(game, game.clubs[fixture.away], fixture, report.away, workload)
    return workload


def _after_match(
    game: Game, club: Club, fixture: Fixture, side: SideReport, workload: Workload
) -> None:
    if club.seat == "non-league":
        return
    competition, regular = game.competition(fixture.competition), game.session.kind == "regular"
    reason = f"{competition.name} v {game.clubs[fixture.opponent(club.number)].name}"
    game.debit(club, sum(side.gpp.values()), "GPP", reason, ("match", fixture.number))
    optional.after_match(game, club, fixture, side)
    if (fielded := len(side.appearances)) < game.settings.match.players:
        news = f"{club.name} could field only {fielded} players ({reason}). You may fine them."
        game.tell("Short sides", news, club, audience="gm")
    if fixture.competition != YOUTH_CUP:
        club.last_totals = side.normal_time.kickoff
    if regular:
        scored, conceded = fixture.goals(club.number)
        club.wins += scored > conceded
        club.draws += scored == conceded
    players = {player.name: player for player in club.players}
    for appearance in side.appearances:
        player = players[appearance.name]
        workload.matches[player.number] += 1
        if appearance.fitness_loss > workload.worst_injury[player.number]:
            workload.worst_injury[player.number] = appearance.fitness_loss
        if regular and (appearance.yellow or appearance.red):
            add_dps(game, club, player, bookings=appearance.yellow, dismissals=appearance.red)
        if appearance.goals and competition.division:
            count_league_goals(game, competition.division, club, player, appearance.goals)
