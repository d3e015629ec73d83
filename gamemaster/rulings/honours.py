"""Moving a title to another club after a ruling, and moving it back after an undo."""

from collections.abc import Iterable

from django.db.models import Q

from clubs.computer_managers import ComputerManagers
from clubs.models import Club
from engine.game import AnyGame
from engine.results.consequences import MovedTitle, moved_titles
from leagues.models import Game


def move_titles(game: Game, season: int, titles: Iterable[MovedTitle]) -> None:
    """An honour keeps its turn, so that it is undone only with the run that gave it."""
    spoons = game.rulebook.WOODEN_SPOONS
    for moved in titles:
        club = game.clubs.get(number=moved.holder)
        honours = game.honours.filter(
            season=season,
            competition=moved.competition,
            club__number=moved.former,
            player=None,
            former_player="",
        )
        for honour in honours:
            if (honour.title in spoons) == (moved.title in spoons):
                honour.club, honour.manager = club, _manager_in(club, honour.turn)
                honour.save(update_fields=["club", "manager"])


def move_titles_back(game: Game, present: AnyGame, restored: AnyGame) -> None:
    """An undo takes back the rulings since the last run, but keeps the honours of earlier runs."""
    if present.season == restored.season and game.rulings.filter(turn=game.turn).exists():
        rewards = game.rulebook.consequences.rewards
        move_titles(game, present.season, moved_titles(rewards(present), rewards(restored)))


def _manager_in(club: Club, turn: int) -> str:
    """An honour of turn 0 moved in with the league, and goes to the club's first manager here."""
    turn = max(turn, 1)
    serving = club.tenures.filter(Q(last_turn=None) | Q(last_turn__gte=turn), first_turn__lte=turn)
    if name := serving.values_list("name", flat=True).first():
        return name
    seats = club.game.seatrecords.filter(turn=turn).first()
    was_computer = seats and club.number in seats.computer_clubs
    return ComputerManagers(club.game).at(club.number).label if was_computer else ""
