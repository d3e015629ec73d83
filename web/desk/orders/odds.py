"""The odds panel of the order form."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from django.core.cache import cache

from engine.match.opposition import Against, Chances, Trial
from engine.problems import Refused
from leagues.rate_limits import Busy
from matches.odds import REMEMBERED_SECONDS, digest, match_odds, set_up_trial, trial_odds
from matches.order_checks import has_lineup_error
from web.common.orders.form_data import Fields
from web.desk.orders.order_form import OrderForm

ODDS_BUTTONS = ("odds", "tactics")
EDITS_SHOWN = 4


@dataclass(kw_only=True)
class OddsPanel:
    fixture: int
    chances: Chances | None = None
    earlier: list[Chances] = field(default_factory=list)  # Of the last edits, latest first.
    sent: Chances | None = None  # Of the orders that were sent, if the form differs from them.
    comparison: object = None  # For the rule set's tactics.html.
    refusal: str = ""
    retry_seconds: int = 0

    @property
    def change(self) -> dict[str, float] | None:
        return self.chances.change_from(self.earlier[0]) if self.chances and self.earlier else None


def odds_for(form: OrderForm, button: str, fixture: int) -> OddsPanel:
    panel, chosen = OddsPanel(fixture=fixture), Fields(form.values, fixture).one("against")
    against: Against = next((each for each in get_args(Against) if each == chosen), "likely")
    if has_lineup_error(form.problems, fixture):
        panel.refusal = "The odds will be back once this match has no errors."
        return panel
    try:
        trial = set_up_trial(form.club, form.session, form.orders, fixture, against)
        panel.chances = trial_odds(form.game, trial, form.user)
        panel.earlier = _earlier_edits(form, fixture, trial, panel.chances)
        if button == "tactics" and (compare := form.rules.compare_tactics):
            panel.comparison = compare(form.game, trial, form.user)
    except Refused as refusal:
        panel.refusal = refusal.reasons
        panel.retry_seconds = refusal.seconds if isinstance(refusal, Busy) else 0
        return panel
    if form.may_read_latest and not form.is_as_sent:
        # The sent orders may have been spoiled since, or have no side for this match.
        with suppress(Refused):
            panel.sent = match_odds(
                form.club, form.session, form.sent, fixture, by=form.user, against=against
            )
    return panel


def _earlier_edits(form: OrderForm, fixture: int, trial: Trial, chances: Chances) -> list[Chances]:
    """Remember these odds, and return the user's earlier ones. Asking again is not an edit."""
    key = f"edits:{form.user.pk}:{form.club.pk}:{form.game.turn}:{fixture}:{trial.against}"
    edits: list[tuple[str, Chances]] = cache.get(key, [])
    latest = digest(trial)
    if not edits or edits[0][0] != latest:
        edits = [(latest, chances), *edits[:EDITS_SHOWN]]
        cache.set(key, edits, REMEMBERED_SECONDS)
    return [earlier for _, earlier in edits[1:]]
