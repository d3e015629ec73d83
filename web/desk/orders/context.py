"""The context for the order form's templates."""

from dataclasses import dataclass, replace

from django.utils.safestring import SafeString

from matches.drafts import tidy_name
from matches.models import SavedLineup
from matches.order_summary import MatchHeading, match_heading, with_row_label
from matches.starting_orders import SideRemark
from web.common.orders.errors import ErrorNote, ErrorNotes, tone
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm
from web.common.orders.menus import Menu
from web.desk.orders.order_form import OrderForm
from web.desk.orders.pasting import paste_box
from web.desk.orders.remarks import read_remark

SESSION_TAB = "session"


@dataclass(frozen=True, kw_only=True)
class MatchTab:
    """One match's tab."""

    number: int
    heading: MatchHeading
    opponent: int
    prefix: str
    tone: str
    notes: list[ErrorNote]  # The notes that are not about a single field.
    remark: SideRemark | None
    sources: SafeString | None  # A menu of line-ups that could be used here.
    name: str  # Typed to save the line-up under.
    namesake: SavedLineup | None  # The saved line-up that already has that name.
    against: str  # The opposing side that the odds assume.
    own: Context  # For the rule set's template.


def page_context(form: OrderForm) -> Context:
    notes, club = ErrorNotes(form.problems), form.club.number
    own = form.rules.form_context(
        FilledForm(
            game=form.state,
            club=club,
            session=form.session,
            values=form.values,
            orders=form.orders,
            notes=notes,
        )
    )
    headings = {
        fixture.number: match_heading(form.state, club, fixture) for fixture in form.fixtures
    }
    stored = [(key, name) for key, name, _ in form.stored_lineups()]
    saved = {lineup.name: lineup for lineup in form.saved_lineups}
    panels = []
    for number, title in headings.items():
        fields, path = Fields(form.values, number), f"lineups.{number}"
        others = [(f"match:{n}", str(other)) for n, other in headings.items() if n != number]
        menu = Menu([], {"This session": others, "Kept": stored})
        source = fields.one("source") if fields.one("source") in dict(others + stored) else ""
        panels.append(
            MatchTab(
                number=number,
                heading=title,
                opponent=title.fixture.opponent(club),
                prefix=fields.prefix,
                tone=tone([note for note in notes.all if note.is_under(path)]),
                notes=notes.take(path),
                remark=read_remark(fields),
                sources=menu.select(f"{fields.prefix}source", "Line-up to use", source)
                if menu.html
                else None,
                name=fields.one("name"),
                namesake=saved.get(tidy_name(fields.one("name"))),
                against=fields.one("against"),
                own=own.matches[number],
            )
        )
    tabs = [*map(str, headings), *([SESSION_TAB] if own.session_tab else [])]
    tab = Fields(form.values).one("tab")
    about_session = [n for n in notes.all if not n.is_under("lineups") and n not in notes.left]
    return {
        "panels": panels,
        "whole": own.session,
        "session_tab": own.session_tab,
        "whole_tone": tone(about_session),
        "costs": own.costs,
        "current": tab if tab in tabs else next(iter(tabs), ""),
        "errors": [_listed(form, note, headings) for note in notes.errors],
        "paste": paste_box(form),
        "other_notes": notes.left,
    }


def _listed(
    form: OrderForm, note: ErrorNote, headings: dict[int, MatchHeading]
) -> tuple[str, ErrorNote]:
    """An entry for the list of errors: the title of its match, if it has one, and the note."""
    match = next((str(h) for n, h in headings.items() if note.is_under(f"lineups.{n}")), "")
    return match, replace(note, message=with_row_label(form.game, note.path, note.message))
