"""Every setting takes effect when the site says that it will.

A season keeps its own rules to the end of its prizes and aging, and all that is done for the next
one goes by the new rules. In MSWL United those start with the close season, and changes made
during its auctions wait for session 1.
"""

from dataclasses import replace
from functools import cache
from traceback import walk_stack

from engine.clubs import Shape
from engine.inputs import Inputs, Size
from engine.rulebooks import RULEBOOKS
from tests.engine.rare_rules import RARITIES, between_sessions
from tests.engine.settings_reads import every_setting, labelled, recording
from tests.engine.switches import with_every_switch_on

OLD, NEW, LATE = "this season's", "next season's", "chosen during the auctions"

# The steps of a season's last runs that belong to the season that is ending.
CLOSING_STEPS = {
    "mswl": {"_play_off_session", "age_club", "award_prizes", "promote_and_relegate"},
    "manager": {"_awards", "promote_and_relegate", "rest_players", "age_players", "age_otf"},
}
# MSWL's close season looks back at the final tables, and charges for the NMRs that were marked.
LOOKING_BACK = {
    "competitions.win_points",
    "competitions.draw_points",
    "competitions.promoted",
    "money.league_prizes",
    "nmr.gpps_lost",
}


def edition(rules, label, hours):
    """Each differs in something, since a game takes up only settings that do."""
    settings = with_every_switch_on(RULEBOOKS[rules].Settings())
    market = replace(settings.market, trade_block_hours=hours)
    return labelled(replace(settings, market=market), label)


def closing_label(rules, path, frame):
    """Whose value a read should get, in a run from a season's last matches to the next's first."""
    frames = {each.f_code.co_name: each for each, _ in walk_stack(frame)}
    in_old_season = frames["_session"].f_locals["game"].season == 1
    if frames.keys() & CLOSING_STEPS[rules] or (in_old_season and path in LOOKING_BACK):
        return OLD
    if rules == "mswl" and "_new_season" in frames:
        # It notes the GPPs that were awarded, in order to correct them.
        return NEW if frame is frames["_new_season"] else LATE
    return LATE if rules == "mswl" and not in_old_season else NEW


@cache
def play(rules):
    """A season and the start of the next. Gives the settings read, and the wrong reads."""
    rulebook = RULEBOOKS[rules]
    game = rulebook.new_game(Size(divisions=2, clubs=4), "settings")
    game.settings, game.next_shape = edition(rules, OLD, 1), Shape(sizes=((4, 5),))
    game.clubs[1].seat, game.clubs[2].seat = "manager", "vacant"
    new, late = edition(rules, NEW, 2), edition(rules, LATE, 3)
    read, wrong = set(), set()

    def report(label, path, frame):
        read.add(path)
        if label != (expected := in_force or closing_label(rules, path, frame)):
            wrong.add(f"{frame.f_code.co_name} read {path} from {label}, not {expected}")

    with recording(new, report):
        while (game.season, game.session.number) < (2, 3):
            session = game.session
            chosen = late if session.kind == "auction" else new
            if game.season == 2:
                chosen, in_force = None, LATE if rules == "mswl" else NEW
            elif session.kind in ("auction", "awards") or (rules, session.number) == ("mswl", 11):
                in_force = None
            else:
                in_force = OLD
            game = rulebook.resolve(game, Inputs(next_settings=chosen), str(session))
    return read, wrong


def test_each_season_is_played_by_its_own_settings_alone(rules):
    assert play(rules)[1] == set()


def test_every_setting_is_read_by_a_rule(rules):
    rulebook, read = RULEBOOKS[rules], set(play(rules)[0])
    game = rulebook.new_game(Size(divisions=1, clubs=8), "rare")
    game.settings = labelled(with_every_switch_on(game.settings), OLD)
    with recording(game.settings, lambda label, path, frame: read.add(path)):
        between_sessions(rulebook, game)
        RARITIES[rules](game)
    # If a rule does read one of these, make tests/engine/rare_rules.py reach that rule.
    assert sorted(every_setting(game.settings) - read) == []
