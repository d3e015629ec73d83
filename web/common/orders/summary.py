"""Orders in words, for the review page, the receipt and the mail."""

from dataclasses import dataclass
from typing import Any

from leagues.models import Game
from web.common.orders.rule_sets import FORM_RULES


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[tuple[str, str]]  # Each a label and its text.


def summarise(game: Game, orders: Any) -> list[Section]:
    """It reads only names, so it serves for any session, past or to come."""
    rules = FORM_RULES[game.rules]
    players = game.players.filter(number__in=rules.players_in(orders))
    names = dict(players.values_list("number", "name"))

    def name(number: int) -> str:
        return f"Stand-in {-number}" if number < 0 else names.get(number, "An unknown player")

    fixtures = game.fixtures.filter(number__in=orders.lineups)
    sections = [
        Section(
            f"{fixture.competition}: {fixture.name}",
            list(rules.lineup_lines(orders, fixture.number, name)),
        )
        for fixture in fixtures.select_related("competition", "home", "away")
    ]
    if lines := list(rules.session_lines(orders, name)):
        sections.append(Section("For the session", lines))
    return sections
