"""Orders to start a manager off."""

from dataclasses import replace

from engine.manager.state import Game
from engine.manager.team.computer.lineups import automatic_lineup
from engine.manager.team.forecast import forecast
from engine.manager.team.orders import Orders, Preseason
from engine.manager.team.preseason_choices import completed_choices


def suggest_orders(game: Game, club: int, session: int) -> Orders:
    """Each side allows for the EL that the one before it spends. No CPs are ordered."""
    orders = Orders()
    for index, fixture in enumerate(game.fixtures_in(session, club)):
        squad = forecast(game, club, session, orders)[index].club
        lineup = automatic_lineup(game, squad, fixture)
        if len(lineup.starters) == game.settings.match.starters:
            orders.lineups[fixture.number] = lineup
    if session == game.session.number and game.session.kind == "preseason":
        choices = completed_choices(game, game.clubs[club], Preseason())
        return replace(orders, preseason=replace(choices, cps=None))
    return orders
