"""The odds panel of the order form."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from engine.problems import Refused
from leagues.rate_limits import Busy
from matches.odds import Against, Chances, match_odds, set_up_trial
from matches.order_checks import has_lineup_error
from web.common.orders.form_data import Fields
from web.desk.orders.order_form import OrderForm

ODDS_BUTTONS = ("odds", "tactics")


@dataclass(kw_only=True)
class OddsPanel:
    fixture: int
    chances: Chances | None = None
    change: dict[str, float] | None = None  # Since the orders that were sent.
    comparison: object = None  # For the rule set's tactics.html.
    refusal: str = ""
    retry_seconds: int = 0


def odds_for(form: OrderForm, button: str, fixture: int) -> OddsPanel:
    panel, orders = OddsPanel(fixture=fixture), form.orders
    strongest = Fields(form.values, fixture).one("against") == "strongest"
    against: Against = "strongest" if strongest else "last"
    if has_lineup_error(form.problems, fixture):
        panel.refusal = "The odds will be back once this match has no errors."
        return panel
    odds = partial(match_odds, form.club, form.session, by=form.user, against=against)
    try:
        panel.chances = odds(orders, fixture)
        if button == "tactics" and (compare := form.rules.compare_tactics):
            trial = set_up_trial(form.club, form.session, orders, fixture, against)
            panel.comparison = compare(form.game, trial, form.user)
    except Refused as refusal:
        panel.refusal = refusal.reasons
        panel.retry_seconds = refusal.seconds if isinstance(refusal, Busy) else 0
        return panel
    if form.may_read_latest and not form.is_as_sent:
        # The sent orders may have been spoiled since, or have no side for this match.
        with suppress(Refused):
            sent = odds(form.sent, fixture)
            figures = ("win", "draw", "loss", "goals_for", "goals_against")
            panel.change = {f: getattr(panel.chances, f) - getattr(sent, f) for f in figures}
    return panel
