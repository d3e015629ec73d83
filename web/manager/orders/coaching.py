"""What a match in The Manager can be made to cost: coaching slots and the home bonus."""

from engine.manager.state import Game
from engine.manager.team.after_match.skill import can_improve
from engine.manager.team.costs import home_bonus_costs
from engine.manager.team.forecast import Forecast
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.sides import is_friendly
from engine.words import in_words
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm
from web.common.orders.menus import Menu


def spending_context(form: FilledForm[Game, Orders], match: Forecast, lineup: Lineup) -> Context:
    game, club, fields = form.game, match.club, Fields(form.values, match.fixture.number)
    rules = game.settings.team
    pupils = [
        (p.number, f"{p.name}, {p.age}/{p.skill} {p.position}, PU {p.points_used}")
        for p in sorted(club.players, key=lambda player: (player.age, -player.skill))
        if p.number in lineup.coaching
        or (p.number in lineup.players and not p.is_youth and can_improve(p, rules))
    ]
    otf = f"OTF, now {club.otf} ({in_words(rules.otf_cps, 'CP')})"
    menu = Menu([("", "Nobody"), ("OTF", otf)], {"Players": pupils})
    names: dict[object, str] = {player.number: player.name for player in club.players}
    slots = 0 if is_friendly(game, match.fixture) else rules.coaching_slots
    chosen = [*lineup.coaching, *[""] * (slots - len(lineup.coaching))]
    (free, _), *dearer = home_bonus_costs(game.settings).items()
    bonuses = Menu([("", f"{free} (free)"), *((n, f"{n} ({cost}k)") for n, cost in dearer)])
    bonus = "" if lineup.home_bonus in (None, free) else lineup.home_bonus
    return {
        "coaching": [
            menu.select(f"{fields.prefix}coaching", f"Coaching slot {index}", slot)
            for index, slot in enumerate(chosen, start=1)
        ],
        "coached": [names.get(slot, slot) for slot in lineup.coaching],
        "fee": rules.coaching_fee,
        "home_bonus": (
            bonuses.select(f"{fields.prefix}home_bonus", "Home bonus", bonus)
            if match.fixture.is_home_to(club.number)
            else ""
        ),
        "spending_notes": form.notes.take(f"{fields.path}coaching", f"{fields.path}home_bonus"),
    }


def coaching_left(game: Game, club: int, orders: Orders) -> str:
    cps = game.clubs[club].balance("CP")
    fixtures = [f for f in game.fixtures_in(game.session.number, club) if not is_friendly(game, f)]
    idle = sum(not orders.lineups.get(fixture.number, Lineup()).coaching for fixture in fixtures)
    if not (cps and idle):
        return ""
    matches = "1 match has" if idle == 1 else f"{idle} matches have"
    return f"{matches} no coaching, and you have {in_words(cps, 'CP')}."
