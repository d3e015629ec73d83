"""The buttons that change an order form without sending it. Each is "verb:fixture:more"."""

from django.template.defaultfilters import pluralize

from engine.bases import BaseLineup
from engine.problems import Refused
from engine.season.calendar import Fixture
from matches.drafts import save_lineup
from web.common.orders.form_data import Fields, number
from web.desk.orders.order_form import EXTRAS, OrderForm
from web.desk.orders.pasting import paste


def press(form: OrderForm, button: str) -> str:
    """Returns what to tell the user, if anything. Raises `Refused`, having changed nothing."""
    verb, target, kind, index = [*button.split(":"), "", "", ""][:4]
    if verb == "pick-all":
        form.pick(form.fixtures)
        return "Every side has been picked for you."
    if verb == "coach":
        form.coach()
        return "The coaching has been chosen for you. Change any of it that you like."
    if verb == "paste":
        return paste(form)
    if verb == "drop-extras":
        Fields(form.values).put(EXTRAS, [])
        return "That part of the sheet will not be sent."
    if verb == "keep-mine":
        form.values["revision"] = [target]
        return ""
    fixture = next((each for each in form.fixtures if str(each.number) == target), None)
    if fixture is None:
        return ""
    fields = Fields(form.values, fixture.number)
    match verb:
        case "pick":
            form.pick([fixture])
            return "This side has been picked for you."
        case "use":
            form.use(fixture, _source(form, fields.one("source")))
            return "The line-up has been put in."
        case "copy":
            return _copy_to_others(form, fixture)
        case "save":
            lineup = form.finished_lineup(fixture)
            name = fields.one("name")
            saved = save_lineup(form.club, form.user, name, lineup, replaces=number(kind))
            fields.put("name", [])
            return f"Saved as “{saved}”."
        case "forget":
            return _forget(form, fields.one("source"))
        case _ if verb in form.rules.ROW_BUTTONS:
            form.rules.ROW_BUTTONS[verb](fields, kind, number(index) or 0)
    return ""


def _source(form: OrderForm, key: str) -> BaseLineup:
    for fixture in form.fixtures:
        if key == f"match:{fixture.number}":
            return form.finished_lineup(fixture)
    for stored, _, lineup in form.stored_lineups():
        if key == stored:
            return lineup
    raise Refused("That line-up is no longer there.")


def _copy_to_others(form: OrderForm, source: Fixture) -> str:
    lineup, copies = form.finished_lineup(source), 0
    for fixture in form.fixtures:
        copy = form.game.rulebook.starting.reusable(lineup, source.competition, fixture)
        if copy and fixture is not source:
            form.use(fixture, copy)
            copies += 1
    if not copies:
        raise Refused("This side suits none of the session's other matches.")
    return f"Copied to {copies} other match{pluralize(copies, 'es')}."


def _forget(form: OrderForm, key: str) -> str:
    saved = next((each for each in form.saved_lineups if key == f"saved:{each.pk}"), None)
    if saved is None:
        raise Refused("Choose one of your saved line-ups to delete.")
    form.saved_lineups.remove(saved)
    saved.delete()
    return f"“{saved}” has been deleted."
