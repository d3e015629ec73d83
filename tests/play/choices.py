"""Random orders, settings and corrections, as people who try everything might send them."""

from dataclasses import replace

from engine.manager.match.terms import ABILITY_NAMES, POSITIONS, TACTIC_NAMES
from engine.manager.team import orders as manager
from engine.mswl.match import AREAS
from engine.mswl.team import orders as mswl
from engine.setting_paths import replace_settings, settings_by_path

# A few names, so that people often ask for one that is taken.
CLUB_NAMES = ["Harbour Town", "Mill Lane Rovers", "Ösby United"]
PLAYER_NAMES = ["Ivo Marsh", "David Jones", "Åke Lund"]


def near_an_end(dice, values):
    """One of the values. Half the time it is the first or the last."""
    return dice.choice([values[0], values[-1]] if dice.random() < 0.5 else values)


def accepted_changes(dice, value, change, problems, tries):
    """Make random changes to a value, and keep each one that the rules accept."""
    for _ in range(tries):
        changed = change(dice, value)
        if all(problem.warning for problem in problems(changed)):
            value = changed
    return value


def random_settings(dice, rulebook, settings, tries):
    def change(dice, settings):
        setting = dice.choice(list(settings_by_path(rulebook.Settings).values()))
        value = setting.read(settings)
        if setting.is_switch:
            return replace_settings(settings, {setting.path: not value})
        row = list(value) if isinstance(value, tuple) else [value]
        place = dice.randrange(len(row))
        near = [row[place] + 1, row[place] - 1, row[place] * 2, row[place] // 2]
        row[place] = dice.choice([*setting.limits, *setting.limits, *near])
        value = tuple(row) if isinstance(value, tuple) else row[0]
        return replace_settings(settings, {setting.path: value})

    return accepted_changes(dice, settings, change, rulebook.check_settings, tries)


def random_orders(dice, game, state, club, session):
    change = {"mswl": _change_mswl_orders, "manager": _change_manager_orders}[game.rules]
    return accepted_changes(
        dice,
        game.rulebook.suggest_orders(state, club, session),
        lambda dice, orders: change(dice, orders, state, state.clubs[club]),
        lambda orders: game.rulebook.check_orders(state, club, session, orders),
        tries=12,
    )


def _change_mswl_orders(dice, orders, state, club):
    someone = dice.choice(club.players).number
    if not orders.lineups or dice.random() < 0.3:
        name = dice.choice(["coaching", "coaching", "training", "nmr_slots", "make_room"])
        coaching = mswl.Coaching(player=someone, kind=dice.choice(["skill", "fitness"]))
        added = coaching if name == "coaching" else someone
        return replace(orders, **{name: [*getattr(orders, name), added]})
    fixture, lineup = dice.choice(list(orders.lineups.items()))
    levels = {dice.choice(AREAS): dice.randint(1, 9)}
    change = dice.choice(
        [
            {"players": dict(list(lineup.players.items())[1:]) | {someone: dice.choice(AREAS)}},
            {"players": dict(list(lineup.players.items())[:-1]) | {someone: dice.choice(AREAS)}},
            {"hardness": lineup.hardness | levels},
            {"gpp": levels},
            {"play_for_draw": True, "draw_levels": levels},
            {"offside_trap": True},
        ]
    )
    return replace(orders, lineups=orders.lineups | {fixture: replace(lineup, **change)})


def _change_manager_orders(dice, orders, state, club):
    someone = dice.choice(club.players).number
    if state.session.kind == "preseason" and (not orders.lineups or dice.random() < 0.6):
        change = dice.choice(
            [
                {"cps": near_an_end(dice, range(71))},
                {"captain": someone},
                {"rivals": tuple(dice.sample(list(state.clubs), 1))},
                {"ability": dice.choice(list(ABILITY_NAMES)), "ability_player": someone},
                {"swansong": someone},
                {"bosman_position": dice.choice(POSITIONS), "bosman_name": "Ivo Marsh"},
            ]
        )
        return replace(orders, preseason=replace(orders.preseason, **change))
    if not orders.lineups:
        return orders
    fixture, lineup = dice.choice(list(orders.lineups.items()))
    starters = list(lineup.starters)
    dice.shuffle(starters)
    first, rest = starters[:1], starters[1:]
    position = dice.choice(POSITIONS)
    instruction = manager.Instruction(when="T>=30", player=someone, plays=position)
    change = dice.choice(
        [
            {"starters": (*rest, *(replace(each, player=someone) for each in first))},
            {"starters": (*rest, *(replace(each, plays=position) for each in first))},
            {"starters": tuple(replace(each, aggression="a") for each in starters)},
            {"substitutes": (), "player_conditionals": ()},
            {"player_conditionals": (*lineup.player_conditionals, instruction)},
            {"tactic": dice.choice(list(TACTIC_NAMES))},
            {"home_bonus": dice.randint(8, 16)},
            {"coaching": (*lineup.coaching, dice.choice([someone, someone, "OTF"]))},
        ]
    )
    return replace(orders, lineups=orders.lineups | {fixture: replace(lineup, **change)})


def random_figures(dice, figures):
    """New values for one or two of the figures that a GM may correct."""
    return {
        figure.key: near_an_end(dice, list(figure.allowed))
        for figure in dice.sample(figures, dice.choice([1, 2]))
    }
