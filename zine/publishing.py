"""Writing the issue for a turn whose analysis is ready."""

from analysis.models import Analysis
from leagues.documents import to_data
from leagues.models import Game
from zine.contents import Contents, Story
from zine.editing import Draft, plan_issue
from zine.facts import Facts
from zine.models import Issue
from zine.team import team_of_the_session
from zine.writer import Writer


def write_issue(game: Game, analysis: Analysis) -> Issue | None:
    """It only reads, so the caller needs no lock. Turn 0 had no run, and has no issue."""
    session = game.sessions.filter(turn=analysis.turn - 1).first()
    if session is None:
        return None
    facts = Facts(session)
    plan = plan_issue(facts)
    before = Issue.objects.filter(game=game, turn=session.turn)
    writer = Writer(before.values_list("phrases_used", flat=True).first() or {})
    contents = Contents(
        stories=[_story(writer, draft) for draft in plan.stories],
        market=writer.paragraph(plan.market),
        team=team_of_the_session(facts),
        ahead=[writer.sentence(line) for line in plan.ahead],
    )
    return Issue(
        game=game,
        turn=analysis.turn,
        analysis=analysis,
        contents=to_data(contents),
        phrases_used=dict(writer.used),
    )


def publish(issue: Issue) -> None:
    """It replaces any earlier issue of its turn."""
    Issue.objects.filter(game=issue.game, turn=issue.turn).delete()
    issue.save()


def _story(writer: Writer, draft: Draft) -> Story:
    fixture = draft.match.fixture if draft.match else None
    return Story(
        kicker=writer.sentence(draft.kicker),
        headline=writer.sentence(draft.headline),
        paragraphs=[writer.paragraph(lines) for lines in draft.paragraphs if lines],
        fixture=fixture.pk if fixture else None,
        awarded=bool(fixture and fixture.award),
    )
