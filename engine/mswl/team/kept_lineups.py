"""After an undo, the sides that the site picked are kept, unless they are no longer legal."""

from collections.abc import Mapping
from dataclasses import replace

from engine.mswl.clubs import Club
from engine.mswl.match import Match, Side
from engine.mswl.state import Game
from engine.mswl.team.checks import check_orders
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.repairs import playable_orders
from engine.mswl.team.squad import Squad


def kept_lineups(game: Game, club: Club) -> dict[int, Lineup]:
    """The line-ups that were picked for the club in undone runs, and can still be played."""
    session, kept = game.session.number, {}
    for fixture in game.fixtures_in(session, club.number) if game.rolls.undone else ():
        for lineup in game.rolls.earlier_lineups(club.number, fixture.number, Lineup):
            alone = Orders(lineups={fixture.number: lineup})
            if all(each.warning for each in check_orders(game, club.number, session, alone)):
                kept[fixture.number] = lineup
                break
    return kept


def orders_to_play(game: Game, club: Club, orders: Orders) -> Orders:
    """Mend the orders, and give each match that has no line-up its automatic side."""
    squad = Squad(game, club, game.session.number)
    playable = playable_orders(squad, orders)
    if automatic := [number for number in playable.lineups if number not in orders.lineups]:
        kept = kept_lineups(game, club)
        lineups = playable.lineups | {n: kept[n] for n in automatic if n in kept}
        if lineups != playable.lineups:
            playable = playable_orders(squad, replace(playable, lineups=lineups))
        picked = game.rolls.made.lineups.setdefault(club.number, {})
        picked.update((number, playable.lineups[number]) for number in automatic)
    return playable


def recover_lineups(
    match: Match, home: Mapping[str, int], away: Mapping[str, int]
) -> tuple[Lineup, Lineup]:
    return _lineup_of(match.home, home), _lineup_of(match.away, away)


def _lineup_of(side: Side, numbers: Mapping[str, int]) -> Lineup:
    return Lineup(
        players={numbers.get(player.name, 0): player.plays for player in side.players},
        home_levels=side.home_levels,
        gpp=side.gpp,
        hardness=side.hardness,
        draw_levels=side.draw_levels,
        play_for_draw=side.play_for_draw,
        offside_trap=side.offside_trap,
    )
