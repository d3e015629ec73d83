"""Suggested orders. They use only what is public about the opponent."""

from dataclasses import replace

from engine.manager.state import Game
from engine.manager.team.assistants_choices import completed_choices
from engine.manager.team.computer.lineups import automatic_lineup
from engine.manager.team.forecast import club_at_kick_off, why_unavailable
from engine.manager.team.orders import Lineup, Orders, Preseason
from engine.manager.team.repairs import Place, repair
from engine.season.calendar import Fixture

NOBODY = 0  # No player has this number, so a repair fills his place.


def suggest_orders(game: Game, club: int, session: int) -> Orders:
    """Each line-up allows for the EL that the earlier ones use. No CPs are spent or bought."""
    orders = Orders()
    for fixture in game.fixtures_in(session, club):
        lineup = automatic_lineup(game, club_at_kick_off(game, club, fixture, orders), fixture)
        if len(lineup.starters) == game.settings.match.starters:
            orders.lineups[fixture.number] = lineup
    if session == game.session.number and game.session.kind == "preseason":
        choices = completed_choices(game, game.clubs[club], Preseason())
        return replace(orders, preseason=replace(choices, cps=None))
    return orders


def fitted_lineup(
    game: Game, club: int, fixture: Fixture, lineup: Lineup, orders: Orders
) -> tuple[Lineup, list[str]]:
    """Make another match's line-up legal for this one. Also returns a sentence for each change.

    Unlike a repair at the deadline, this removes players who can't play, which saves a
    substitution.
    """
    squad = club_at_kick_off(game, club, fixture, orders)
    targets = {player.number for player in game.clubs[fixture.opponent(club)].players}
    notes, starters = [], []
    for place in lineup.starters:
        player = squad.player(place.player)
        if player and (reason := why_unavailable(player, game.settings.team)):
            notes.append(f"{player.name} is {reason}.")
            place = replace(place, player=NOBODY)
        starters.append(place)
    lineup = replace(
        lineup,
        starters=tuple(_marking(place, targets) for place in starters),
        substitutes=tuple(_marking(place, targets) for place in lineup.substitutes),
    )
    lineup, repairs = repair(game, squad, fixture, lineup)
    coaching = tuple(slot for slot in lineup.coaching if slot == "OTF" or slot in lineup.players)
    return replace(lineup, coaching=coaching), notes + repairs


def _marking(place: Place, targets: set[int]) -> Place:
    return replace(place, marks=tuple(mark for mark in place.marks if mark in targets))
