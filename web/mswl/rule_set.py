"""What MSWL United gives the rest of the site."""

from engine.mswl import rulebook
from engine.mswl.clubs import Club, Player
from engine.mswl.match import Appearance, Match, Report, SideReport
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.mswl.team.orders import Lineup, Orders
from engine.rulebook import Rulebook
from web.common.rule_sets import RuleSet
from web.mswl import guide, leaders, orders, report, scouting, staffroom, what_if

# The engine finds its rulebooks at run time, so this line is where mypy checks this one.
_: Rulebook[Game, Club, Player, Orders, Lineup, Settings, Match] = rulebook


class MswlUnited(RuleSet[Game, Orders, Lineup, Report, SideReport, Appearance]):
    order_form = orders
    staffroom = staffroom
    guide = guide
    report = report
    leaders = leaders
    scouting = scouting
    what_if = what_if
