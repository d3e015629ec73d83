from django.dispatch import receiver

from engine.game import AnyGame
from engine.manager import rulebook
from engine.manager.season.friendlies import FRIENDLIES, describe_friendly
from gamemaster.undo import undoing_session
from leagues.models import Game
from web.manager.friendlies import write_to_manager


@receiver(undoing_session, sender=rulebook)
def tell_of_undone_friendlies(game: Game, present: AnyGame, restored: AnyGame, **_: object) -> None:
    """An undo takes back the friendlies arranged since the run, and restores those called off."""
    for state, other, news in ((present, restored, "is off"), (restored, present, "is on again")):
        known = {fixture.number for fixture in other.fixtures}
        for fixture in state.fixtures_of(FRIENDLIES):
            if fixture.result is None and fixture.number not in known:
                text = f"{describe_friendly(state, fixture)} {news}, as a session has been undone."
                for club in game.clubs.filter(number__in=fixture.clubs):
                    write_to_manager(club, f"A friendly {news}", text)
