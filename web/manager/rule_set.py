"""What The Manager gives the rest of the site."""

from django.urls import reverse

from engine.manager import rulebook
from engine.manager.clubs import Club, Player
from engine.manager.match import Appearance, Match, Report, SideReport
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.orders import Lineup, Orders
from engine.rulebook import Rulebook
from leagues import models
from leagues.state import load_still_in
from matches.models import Fixture
from web.common.rule_sets import RuleSet
from web.manager import guide, leaders, orders, report, scouting, staffroom, what_if
from web.manager.referees import referee_of

# The engine finds its rulebooks at run time, so this line is where mypy checks this one.
_: Rulebook[Game, Club, Player, Orders, Lineup, Settings, Match] = rulebook


class TheManager(RuleSet[Game, Orders, Lineup, Report, SideReport, Appearance]):
    order_form = orders
    staffroom = staffroom
    guide = guide
    report = report
    leaders = leaders
    scouting = scouting
    what_if = what_if

    def preview_context(self, fixture: Fixture) -> dict[str, object]:
        return {"referee": referee_of(fixture)}

    def seeded_line(self, cup: models.Competition) -> list[int]:
        return load_still_in(cup)

    def opening_page(self, game: models.Game) -> str | None:
        is_preseason = game.open_session.kind == "preseason"
        return reverse("manager:preseason", args=[game.slug]) if is_preseason else None
