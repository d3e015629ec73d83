"""The coaching step of a session. Youths also gain levels here, and all fitness is updated."""

from engine.mswl.clubs import Club, Player
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.state import Game
from engine.mswl.team.absences import use_slots
from engine.mswl.team.coaching import coach, expire_cps
from engine.mswl.team.fitness import Workload, fitness_after, is_fit
from engine.mswl.team.orders import Orders
from engine.mswl.team.youth import credit_matches


def coach_players(game: Game, club: Club, orders: Orders, workload: Workload) -> None:
    coached = coach(game, club, orders.coaching)
    for player in club.players:
        matches, trained = workload.matches[player.number], player.number in orders.training
        if trained:
            game.tell(
                "Youth", f"A Youth Coach trained {player.name}.", club, player, audience="club"
            )
        if player.is_youth:
            credit_matches(game, club, player, matches + trained)
        was_fit, injury = is_fit(player, game.settings), workload.worst_injury[player.number]
        player.fitness = fitness_after(
            player,
            game.settings,
            matches=matches,
            trained=trained,
            coached=player.number in coached,
            injury=injury,
        )
        _report_fitness(game, club, player, injury, was_fit=was_fit)
    if game.session.number == LAST_REGULAR:
        use_slots(game, club, orders.nmr_slots)
    expire_cps(game, club)


def _report_fitness(game: Game, club: Club, player: Player, injury: int, *, was_fit: bool) -> None:
    fit, who = is_fit(player, game.settings), f"{player.name} of {club.name}"
    if injury:
        if not fit:
            news = "is injured, and can't play until he has recovered"
        elif player.fitness < 0:
            news = "is carrying an injury. He can play, but not at his best"
        else:
            news = "took a knock, but is fit to play"
        game.tell("Injuries", f"{who} {news}.", club, player)
    elif fit != was_fit:
        news = "is fit to play again" if fit else "is worn out, and is not fit to play"
        game.tell("Fitness", f"{who} {news}.", club, player)
