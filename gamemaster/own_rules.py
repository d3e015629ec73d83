"""Changing this season's rules, which a GM may do until the game's first session is played."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.text import get_text_list

from analysis.schedule import start_again
from auctions.after_undo import reopen_for_changes
from auctions.bids import add_version, bids_in_force, latest_bids
from auctions.lapses import lapse_overtaken
from auctions.moves import SPOILED
from auctions.state import load_state, save_state
from engine.bases import BaseSettings
from engine.game import AnyGame
from engine.journal import FRIENDLY_NEWS
from engine.problems import Refused, refuse_errors
from engine.setting_paths import changed_settings, replace_settings
from engine.setting_texts import describe_changes, new_problems
from engine.words import session_name
from finance.state import read_ledger
from gamemaster.moving_in.past_tables import rework_past_tables
from leagues.documents import from_data, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.sessions import new_seed
from matches.closed_orders import BIDS, ORDERS, reopen_spoiled
from matches.models import Orders, Standing
from matches.order_checks import faults
from matches.orders import coming_orders, read_orders

TOO_LATE = (
    "The first session has been played, so this season's rules are fixed. Nothing was changed. "
    "Save again to make these changes for next season."
)
FAULTS_SHOWN = 3


def can_change_rules(game: Game) -> bool:
    """An undo back to the first session allows it again."""
    return game.turn == 0


def change_rules(game: Game, settings: BaseSettings, by: User | None = None) -> None:
    """Make the game what these settings would have made it. What people have done is kept."""
    with locked(game):
        if not can_change_rules(game):
            raise Refused(TOO_LATE)
        rulebook, before = game.rulebook, load_state(game)
        if settings == before.settings:
            return
        refuse_errors(new_problems(rulebook, before.settings, settings))
        state = before.copy()
        # Lots drawn from the session's own seed would give some of that secret away.
        rulebook.change_rules(state, settings, read_ledger(game), new_seed(game, "new game"))
        _refuse_new_faults(game, before, state)

        changes = describe_changes(before.settings, settings)
        log(
            game, "\n".join([f"Rule settings from now on, in season {state.season}:", *changes]), by
        )
        _tell_managers(game, before, state)
        _save(game, before, state)
        _carry_into_next_season(game, before.settings, settings)
        if rulebook.match_points(settings) != rulebook.match_points(before.settings):
            rework_past_tables(game, settings)
        lapse_overtaken(game, state)
        reopen_for_changes(game, state)
        start_again(game)


def _refuse_new_faults(game: Game, before: AnyGame, state: AnyGame) -> None:
    """Figures that people gave are never cut down to fit, since they could not be got back."""
    known = game.rulebook.audit(before)
    if found := [fault for fault in game.rulebook.audit(state) if fault not in known]:
        more = len(found) - FAULTS_SHOWN
        listed = " ".join([*found[:FAULTS_SHOWN], *([f"And {more} more."] if more > 0 else [])])
        raise Refused(
            f"The squads as they stand would break these rules. {listed} "
            "Put that right under Corrections first, or make this change for next season."
        )


def _save(game: Game, before: AnyGame, state: AnyGame) -> None:
    Standing.objects.filter(game=game, competition__season=state.season).delete()
    save_state(game, state, to_data(before))
    kept = [competition.key for competition in state.competitions]
    game.competitions.filter(season=state.season).exclude(key__in=kept).delete()


def _carry_into_next_season(game: Game, old: BaseSettings, new: BaseSettings) -> None:
    """Rules already planned for next season follow, except where the GM chose another value."""
    if not game.next_settings:
        return
    planned = from_data(game.rulebook.Settings, game.next_settings)
    following = (s for s in changed_settings(old, new) if s.read(planned) == s.read(old))
    merged = replace_settings(planned, {each.path: each.read(new) for each in following})
    if not new_problems(game.rulebook, planned, merged):
        game.next_settings = to_data(merged)
        game.save(update_fields=["next_settings"])


def _tell_managers(game: Game, before: AnyGame, state: AnyGame) -> None:
    """Each manager hears in one mail of all that the change has spoiled for their club."""
    for number, text in (*_spoiled_orders(game, before, state), *_spoil_bids(game, before, state)):
        state.tell(SPOILED, text, state.clubs[number], audience="club")
    news = [each for each in state.journal.notices if each.topic in (SPOILED, FRIENDLY_NEWS)]
    for club in game.clubs.select_related("manager"):
        if club.manager and (lines := [each.text for each in news if each.club == club.number]):
            text = "\n\n".join(["The GM has changed this season's rules.", *lines])
            queue_mail(game, club.manager, "spoiled", "New rules affect your club", text)


def _spoiled_orders(game: Game, before: AnyGame, state: AnyGame) -> Iterator[tuple[int, str]]:
    for version in coming_orders(game, state, game.clubs.filter(active=True)):
        if reasons := " ".join(dict.fromkeys(_fresh_faults(game, version, before, state))):
            name, key = session_name(version.session), (version.season, version.session)
            reopen_spoiled(game, key, [version.club.number], ORDERS, "new rules have spoiled them")
            yield version.club.number, f"Your orders for {name} no longer stand as sent. {reasons}"


def _fresh_faults(game: Game, version: Orders, before: AnyGame, state: AnyGame) -> Iterator[str]:
    club, session, orders = version.club, version.session, read_orders(game, version)
    numbers = [{each.number for each in side.calendar} for side in (before, state)]
    if session not in numbers[1]:
        if session in numbers[0]:
            yield "The calendar no longer has that session."
        return
    had = {fixture.number for fixture in before.fixtures_in(session, club.number)}
    has = state.fixtures_in(session, club.number)
    if lacking := [each for each in has if each.number not in {*had, *orders.lineups}]:
        names = dict.fromkeys(state.clubs[each.opponent(club.number)].name for each in lacking)
        yield f"You have no line-up for a new match against {get_text_list(list(names), 'or')}."
    elif had.intersection(orders.lineups) - {each.number for each in has}:
        yield "A match that you picked a side for is no longer in that session."
    known = faults(club, before, session, orders) if session in numbers[0] else []
    yield from (each.message for each in faults(club, state, session, orders) if each not in known)


def _spoil_bids(game: Game, before: AnyGame, state: AnyGame) -> list[tuple[int, str]]:
    """End all bids if the lots have changed. Returns what to tell each bidder who is affected."""
    check, news = game.rulebook.market.check_bids, []
    for number, bids in bids_in_force(game).items():
        if bids and state.lots != before.lots:
            club = game.clubs.get(number=number)
            last = latest_bids(club, *game.open_session.key)
            assert last
            add_version(club, last.number + 1, [], None, timezone.now())
            reopen_spoiled(game, game.open_session.key, [number], BIDS, "the lots have changed")
            advice = " Please bid again." if state.lots else ""
            news.append((number, f"The lots have changed, so your bids have lapsed.{advice}"))
        elif bids:
            known = check(before, number, bids)
            if fresh := [each.message for each in check(state, number, bids) if each not in known]:
                because = "new rules have spoiled them"
                reopen_spoiled(game, game.open_session.key, [number], BIDS, because)
                news.append((number, f"Your bids need another look. {' '.join(fresh)}"))
    return news
