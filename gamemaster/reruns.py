"""What follows when an undone session is played again: the log, and later orders and rules."""

from collections.abc import Iterator

from django.utils.text import get_text_list

from auctions.after_undo import bring_bids_back, reopen_for_changes
from clubs.models import Club
from engine.bases import BaseOrders
from engine.game import AnyGame
from engine.season.fixtures import describe_match
from engine.words import session_name
from leagues.documents import from_data, to_data
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game, Session
from leagues.rolls import has_earlier_rolls
from leagues.sessions import undone_runs
from matches.closed_orders import ORDERS, reopen_spoiled
from matches.order_checks import faults
from matches.orders import coming_orders, read_orders


def put_settings_aside(game: Game, undone: AnyGame) -> None:
    """Call when a season's start is undone. Rules chosen during it are for the season after."""
    chosen = game.next_settings
    if chosen and from_data(game.rulebook.Settings, chosen) != undone.settings:
        game.later_settings[str(undone.season)] = chosen
        game.next_settings = to_data(undone.settings)
        game.save(update_fields=["next_settings", "later_settings"])


def bring_settings_back(game: Game, season: int) -> None:
    """Restore the settings that were put aside, when their season has started again."""
    if chosen := game.later_settings.pop(str(season), None):
        game.next_settings = chosen
        game.save(update_fields=["next_settings", "later_settings"])


def after_rerun(game: Game, session: Session, state: AnyGame) -> None:
    """Call once the next session has opened."""
    log(game, "\n".join([f"{session} was played again.", *_new_dice(game, session, state)]))
    bring_bids_back(game, state)
    _tell_of_outdated_orders(game, session, state)
    reopen_for_changes(game, state)


def _new_dice(game: Game, session: Session, state: AnyGame) -> list[str]:
    if not has_earlier_rolls(game, session.key):
        return ["Everything got new dice, because it was undone before the site was upgraded."]
    changes = [*state.rolls.changes, *_moved_away(game, session, state)]
    rest = "Every other" if changes else "Every"
    return [*changes, f"{rest} match, draw and auction kept its dice."]


def _moved_away(game: Game, session: Session, state: AnyGame) -> Iterator[str]:
    """A match that was moved out of the undone session loses its result too."""
    played = undone_runs(game, session.key).values_list("fixtures", flat=True).last() or ()
    for fixture in state.fixtures:
        if fixture.number in played and not fixture.result:
            later = session_name(fixture.session)
            yield f"{describe_match(state, fixture)}: new dice, because it was moved to {later}."


def _tell_of_outdated_orders(game: Game, rerun: Session, state: AnyGame) -> None:
    """Orders sent after the first run may name matches and players that only it had."""
    for version in coming_orders(game, state, game.clubs.exclude(manager=None)):
        club, name = version.club, session_name(version.session)
        reasons = dict.fromkeys(_outdated(club, state, version.session, read_orders(game, version)))
        if reasons and club.manager:
            because = f"playing {rerun.in_sentence} again has spoiled them"
            reopen_spoiled(game, (version.season, version.session), [club.number], ORDERS, because)
            text = (
                f"{rerun} was undone and played again, and your orders for {name} no longer stand "
                f"as sent. {' '.join(reasons)} Please send them again."
            )
            queue_mail(game, club.manager, "spoiled", "Your orders need another look", text)


def _outdated(club: Club, state: AnyGame, session: int, orders: BaseOrders) -> Iterator[str]:
    fixtures = state.fixtures_in(session, club.number)
    lacking = [each for each in fixtures if each.number not in orders.lineups]
    if lacking and orders.lineups.keys() - {each.number for each in fixtures}:
        names = dict.fromkeys(state.clubs[each.opponent(club.number)].name for each in lacking)
        opponents = get_text_list(list(names), "or")
        yield f"The matches were drawn again, so you have no line-up against {opponents}."
    yield from (fault.message for fault in faults(club, state, session, orders))
