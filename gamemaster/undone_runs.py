"""What an undo keeps of a run, so that the next one changes only what changed."""

from collections import defaultdict
from dataclasses import replace

from auctions.models import Sale
from engine.game import AnyGame
from engine.market.kept_bids import kept_bids, lot_figures
from engine.market.lots import Bid
from engine.rolls import MATCH, key_text
from gamemaster.inputs import gather_inputs
from leagues.documents import from_data, pack, unpack
from leagues.models import Game, Session, UndoneRun
from matches.absence import excused_without_notice
from matches.closed_orders import reopenings
from matches.orders import orders_in_force


def keep_run(game: Game, session: Session) -> None:
    """Call before the run's records are deleted. This closes the session's orders and bids."""
    run = session.run
    before = from_data(game.rulebook.Game, unpack(run.state_before))
    bids = game.bids.filter(season=session.season, session=session.number).order_by("number")
    UndoneRun.objects.create(
        game=game,
        season=session.season,
        session=session.number,
        seed=session.seed,
        deadline=session.deadline or session.opened_at,
        rolled=run.rolled or _work_out_rolls(game, session, before),
        fixtures=list(game.matches.filter(turn=run.turn).values_list("fixture__number", flat=True)),
        lots=[lot_figures(lot) for lot in before.lots],
        excused=list(excused_without_notice(game, session).values_list("number", flat=True)),
        orders_used=run.orders_used,
        bids_used=list(dict(bids.values_list("club__number", "number")).items()),
    )
    reopenings(game, session.key).delete()


def _work_out_rolls(game: Game, session: Session, before: AnyGame) -> bytes:
    """An early release stored no rolls, so play its run again to find them.

    A match that today's code would end differently loses its inputs, and so gets new dice.
    """
    then = Game.objects.get(pk=game.pk)
    then.turn, then.open_session, then.computer_trades = session.turn, session, False
    inputs = gather_inputs(then, orders_in_force(then, *session.key), before)
    # Today's computer manager might choose otherwise, so it is given its published bids and sides.
    kept_bids(before, session.seed, _computers_bids(game, before))
    _recover_lineups(game, before)
    after = game.rulebook.resolve(before, replace(inputs, undone=[before.rolls.made]), session.seed)

    scores = ("home_goals", "away_goals", "home_shootout", "away_shootout")
    stored = game.fixtures.filter(match__turn=game.turn)
    results = {each.number: each.as_played for each in stored}
    for played in after.journal.played:
        now, was = played.fixture.result, results.get(played.fixture.number)
        if was is None or any(getattr(now, each) != getattr(was, each) for each in scores):
            after.rolls.made.rolls[key_text(MATCH, played.fixture.number)].inputs.clear()
    return pack(after.rolls.made)


def _recover_lineups(game: Game, before: AnyGame) -> None:
    before.rolls.made.from_match_files = True
    numbers = {n: {p.name: p.number for p in club.players} for n, club in before.clubs.items()}
    # Some players joined during the run.
    played = game.appearances.filter(turn=game.turn)
    for club, name, number in played.values_list("club__number", "player__name", "player__number"):
        numbers[club].setdefault(name, number)
    matches = game.matches.filter(turn=game.turn).exclude(file=b"")
    for fixture, home, away, file in matches.values_list(
        "fixture__number", "fixture__home__number", "fixture__away__number", "file"
    ):
        match = from_data(game.rulebook.Match, unpack(file))
        lineups = game.rulebook.recover_lineups(match, numbers[home], numbers[away])
        for club, lineup in zip((home, away), lineups, strict=True):
            before.rolls.made.lineups.setdefault(club, {})[fixture] = lineup


def _computers_bids(game: Game, before: AnyGame) -> dict[int, list[Bid]]:
    bids = defaultdict(list)
    sales = Sale.objects.filter(game=game, turn=game.turn)
    for lot, results in sales.values_list("lot__number", "bids"):
        for each in results:
            if before.clubs[each["club"]].seat == "computer":
                bids[each["club"]].append(Bid(lot=lot, amount=each["amount"]))
    return bids
