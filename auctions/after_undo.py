"""Bids outlive an undo, and orders and bids reopen where the session is no longer the same."""

from auctions.bids import add_version, bids_in_force, latest_versions, read_bids
from engine.game import AnyGame
from engine.market.kept_bids import lot_figures
from engine.words import session_name
from leagues.documents import to_data
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import undone_runs
from matches.closed_orders import BIDS, ORDERS, reopen_spoiled
from matches.missing_orders import managed_clubs


def put_bids_aside(game: Game, state: AnyGame) -> None:
    """Call before an undo deletes the open session's lots."""
    versions = [each.pk for each in latest_versions(game)]
    game.bids.filter(pk__in=versions).update(undone_lots=[lot_figures(lot) for lot in state.lots])


def bring_bids_back(game: Game, state: AnyGame) -> None:
    """Call when a session opens for a second time. A bid stands only if its lot is the same."""
    season, session = game.open_session.key
    # New rules may have given the season another calendar.
    game.bids.filter(turn=game.turn).exclude(season=season, session=session).delete()
    game.bids.filter(season=season, session=session).update(turn=game.turn)
    for version in latest_versions(game):
        same = {lot.number for lot in state.lots if lot_figures(lot) in version.undone_lots}
        sent, club = read_bids(version), version.club
        standing = [to_data(bid) for bid in sent if bid.lot in same]
        if len(standing) < len(sent):
            by = version.sent_by if standing else None
            add_version(club, version.number + 1, standing, by, version.sent_at)
            because = "a lot is no longer on sale"
            reopen_spoiled(game, (season, session), [club.number], BIDS, because)
            if club.manager:
                text = (
                    f"After an undo, some lots of {game.open_session.in_sentence} are no longer "
                    "the same. Your bids for those have lapsed, and any others stand."
                )
                queue_mail(game, club.manager, "bids", "Your bids have lapsed", text)


def reopen_for_changes(game: Game, state: AnyGame) -> None:
    """Nobody could have ordered for a match, or bid for a lot, that no undone run had."""
    coming = game.undone_runs.filter(season=state.season, session__gte=state.session.number)
    for number in sorted(set(coming.values_list("session", flat=True))):
        key = state.season, number
        runs = list(undone_runs(game, key).values_list("fixtures", "lots"))
        played = {fixture for fixtures, _ in runs for fixture in fixtures}
        new = [each for each in state.fixtures_in(number) if each.number not in played]
        clubs = {club for each in new for club in each.clubs}
        _reopen(game, key, clubs, ORDERS, "the session has a new match for them")
        sold = [lot for _, lots in runs for lot in lots]
        if number == state.session.number and any(lot_figures(x) not in sold for x in state.lots):
            _reopen(game, key, set(state.clubs), BIDS, "the lots have changed")


def reopen_spoiled_bids(game: Game, before: AnyGame, after: AnyGame) -> None:
    key, check = game.open_session.key, game.rulebook.market.check_bids
    if not (after.lots and game.open_session.was_undone):
        return
    spoiled = {
        club
        for club, bids in bids_in_force(game).items()
        if {each.field for each in check(after, club, bids)}
        - {each.field for each in check(before, club, bids)}
    }
    _reopen(game, key, spoiled, BIDS, "a change has spoiled them")


def _reopen(game: Game, key: SessionKey, clubs: set[int], part: str, because: str) -> None:
    managed = clubs.intersection(managed_clubs(game).values_list("number", flat=True))
    for club in reopen_spoiled(game, key, managed, part, because):
        assert club.manager
        subject = f"Your {part} for {session_name(key[1])} are open again"
        queue_mail(game, club.manager, "spoiled", subject, f"{subject}, because {because}.")
