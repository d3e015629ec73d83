"""A played session's zine. Until its stories are written, it has only the plain facts."""

from dataclasses import dataclass
from itertools import groupby

from clubs.models import Club
from leagues.models import Session
from matches.models import Fixture
from matches.standings import Table, tables, tables_with_movement
from web.common.requests import GameRequest
from web.public.news import by_topic, public_notices
from zine.contents import Contents, Pick, Story
from zine.reading import read_issue

MARKET_TOPICS = ("Trades", "Auction", "Transfers", "Market", "Bosman draft")


@dataclass(frozen=True)
class Article:
    story: Story
    fixture: Fixture | None

    @property
    def is_overruled(self) -> bool:
        """Whether the GM has awarded its match, or taken an award back, since it was written."""
        return self.fixture is not None and bool(self.fixture.award) != self.story.awarded


def zine_context(
    request: GameRequest, session: Session, fixtures: list[Fixture]
) -> dict[str, object]:
    game, turn = request.game, session.run_turn
    before = request.http.GET.get("tables") == "before"
    changed = game.competitions.filter(pk__in={f.competition_id for f in fixtures if not f.stage})
    shown = tables(changed, session.turn) if before else tables_with_movement(changed, turn)
    notices = public_notices(game, turn)
    news = by_topic(each for each in notices if each.in_run)
    issue = read_issue(game, turn)
    return {
        "before": before,
        "has_tables": bool(shown),
        "sections": _sections(fixtures, shown),
        "market_news": [(topic, texts) for topic, texts in news if topic in MARKET_TOPICS],
        "news": [(topic, texts) for topic, texts in news if topic not in MARKET_TOPICS],
        "later_news": by_topic(each for each in notices if not each.in_run),
        "issue": issue,
        **(_written(issue, {each.pk: each for each in fixtures}) if issue else {}),
    }


def _sections(
    fixtures: list[Fixture], shown: list[Table]
) -> list[tuple[list[Fixture], list[Table]]]:
    """Each competition's results and tables. Those with no tables share the last section."""
    sections = [
        (list(matches), [table for table in shown if table.competition.pk == competition])
        for competition, matches in groupby(fixtures, lambda fixture: fixture.competition_id)
    ]
    ties = [fixture for matches, beside in sections if not beside for fixture in matches]
    return [section for section in sections if section[1]] + ([(ties, [])] if ties else [])


def _written(issue: Contents, fixtures: dict[int, Fixture]) -> dict[str, object]:
    lead, *articles = (Article(each, fixtures.get(each.fixture or 0)) for each in issue.stories)
    clubs = {club.pk: club for fixture in fixtures.values() for club in fixture.clubs}
    team: list[list[tuple[Pick, Club]]] = [
        [(pick, clubs[pick.club]) for pick in picks]
        for _, picks in groupby(issue.team, lambda pick: pick.unit)
    ]
    return {"lead": lead, "articles": articles, "team": team}
