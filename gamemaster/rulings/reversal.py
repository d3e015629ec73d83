"""Taking a ruling back."""

from collections.abc import Callable

from django.contrib.auth.models import User

from engine.game import AnyGame
from engine.problems import Refused
from gamemaster.models import Ruling
from gamemaster.rulings import (
    absences,
    competitions,
    corrections,
    crests,
    fixtures,
    orders,
    reopening,
    results,
)
from gamemaster.rulings.record import clubs_told, correct_state, record_ruling
from leagues.documents import Data
from leagues.models import Game
from leagues.models.season import SessionKey

# Given a ruling's terms, this takes back its effect and says what it did, or raises `Refused`.
Reversal = Callable[[Game, AnyGame, Data], str]

REVERSALS: dict[str, Reversal] = {
    competitions.NAME: competitions.revert_name,
    competitions.CUP: competitions.revert_cup,
    fixtures.VENUE: fixtures.swap_back,
    fixtures.MOVE: fixtures.move_back,
    absences.ABSENCE: absences.withdraw_notice,
    orders.ORDERS: orders.withdraw_orders,
    reopening.REOPENING: reopening.close_again,
    results.POINTS: results.withdraw_points,
    results.AWARD: results.withdraw_award,
    corrections.PLAYERS: corrections.revert_players,
    corrections.CLUB: corrections.revert_club,
    corrections.CLUB_NAMES: corrections.revert_club,
    crests.CREST: crests.restore_crest,
}


def take_back(game: Game, session: SessionKey, number: int, reason: str, by: User) -> str:
    with correct_state(game, session) as state:
        ruling = game.rulings.filter(number=number, reverses=None).first()
        if ruling is None:
            raise Refused("There is no such ruling. It may have been undone.")
        if Ruling.objects.filter(reverses=ruling).exists():
            raise Refused("That ruling has already been taken back, so nothing was changed.")
        text = REVERSALS[ruling.kind](game, state, ruling.terms)
        clubs = {*ruling.clubs, *clubs_told(state)}
        reversal = record_ruling(game, ruling.kind, text, reason, by, clubs=clubs, reverses=ruling)
    return reversal.summary
