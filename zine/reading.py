"""Reading an issue, with today's names in it. Pages, mail and chat all get the lead from here."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Value

from clubs.models import Club, Tenure
from engine.competitions.names import without_the
from leagues.documents import from_data, to_data
from leagues.models import Competition, Game
from matches.models import Honour
from players.models import Player
from zine.contents import Contents, Story
from zine.models import Issue

MARKER = re.compile(r"\{(club|player|competition|division|honour|tenure):([0-9]{1,18})\}")
Names = dict[tuple[str, int], str]


def read_issue(game: Game, turn: int) -> Contents | None:
    """None until the issue has been written."""
    stored = Issue.objects.filter(game=game, turn=turn).values_list("contents", flat=True).first()
    if stored is None:
        return None
    contents, names = from_data(Contents, stored), _names(game, str(stored))
    return Contents(
        stories=[_named_story(story, names) for story in contents.stories],
        market=_named(contents.market, names),
        team=[replace(pick, name=_named(pick.name, names)) for pick in contents.team],
        ahead=[_named(text, names) for text in contents.ahead],
    )


def lead_story(game: Game, turn: int) -> Story | None:
    return lead_stories(game, [turn]).get(turn)


def lead_stories(game: Game, turns: Iterable[int]) -> dict[int, Story]:
    """By turn, for those that have an issue."""
    issues = Issue.objects.filter(game=game, turn__in=turns).values_list("turn", "contents")
    leads = {turn: from_data(Contents, stored).stories[0] for turn, stored in issues}
    names = _names(game, str([to_data(story) for story in leads.values()])) if leads else {}
    return {turn: _named_story(story, names) for turn, story in leads.items()}


def _names(game: Game, text: str) -> Names:
    """The name for each marker in the text, in one query."""
    ids = defaultdict(set)
    for kind, pk in MARKER.findall(text):
        ids[kind].add(int(pk))
    sources = (
        ("club", Club.objects.filter(game=game), "name"),
        ("player", Player.objects.filter(game=game), "name"),
        ("competition", Competition.objects.filter(game=game), "name"),
        ("division", Competition.objects.filter(game=game), "name"),
        ("honour", Honour.objects.filter(game=game), "title"),
        ("tenure", Tenure.objects.filter(club__game=game), "name"),
    )
    first, *rest = (
        rows.filter(pk__in=ids[kind]).order_by().values_list(Value(kind), "pk", field)
        for kind, rows, field in sources
    )
    return {(kind, pk): _as_written(kind, name) for kind, pk, name in first.union(*rest)}


def _as_written(kind: str, name: str) -> str:
    """A phrase has its own "the" for a cup or an honour. A division keeps the one in its name."""
    if kind == "division":
        return re.sub("^The ", "the ", name)
    return without_the(name) if kind in ("competition", "honour") else name


def _named(text: str, names: Names) -> str:
    return MARKER.sub(lambda found: names.get((found[1], int(found[2])), "?"), text)


def _named_story(story: Story, names: Names) -> Story:
    return replace(
        story,
        kicker=_named(story.kicker, names),
        headline=_named(story.headline, names),
        paragraphs=[_named(text, names) for text in story.paragraphs],
    )
