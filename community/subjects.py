"""The things that people can comment on. Each has a key that stays valid after an undo."""

from dataclasses import dataclass
from typing import assert_never

from django.db.models import QuerySet
from django.urls import reverse

from auctions.models import Lot, Offer
from engine.season import calendar
from leagues.models import Game
from matches.models import Fixture

SUBJECT_TYPES = ("match", "auction", "trade")


@dataclass(frozen=True)
class Subject:
    about: str  # One of SUBJECT_TYPES.
    key: str  # Whole numbers, joined by hyphens.
    title: str
    url: str

    @property
    def kind(self) -> str:
        return f"{self.about}-comment"


def match_key(fixture: Fixture) -> str:
    """A key for the match. Its number is not enough, since a repeated cup draw can reuse that."""
    return _key(fixture, fixture.home.number, fixture.away.number)


def scheduled_key(fixture: calendar.Fixture) -> str:
    """The `match_key` of one of the engine's fixtures."""
    return _key(fixture, *fixture.clubs)


def _key(fixture: Fixture | calendar.Fixture, home: int, away: int) -> str:
    return f"{fixture.number}-{fixture.season}-{fixture.session}-{home}-{away}"


def match_subject(game: Game, fixture: Fixture) -> Subject:
    url = reverse("public:match", args=[game.slug, fixture])
    return Subject("match", match_key(fixture), fixture.name, url)


def subject_of(game: Game, thing: Fixture | Lot | Offer) -> Subject | None:
    """Describe a match, a lot's auction or a trade. Return None for a trade that is not public."""
    match thing:
        case Fixture():
            return match_subject(game, thing)
        case Lot():
            url = reverse("public:auction", args=[game.slug, thing.season, thing.session])
            title = f"The auction of season {thing.season}, session {thing.session}"
            return Subject("auction", f"{thing.season}-{thing.session}", title, url)
        case Offer() if not thing.is_public:
            return None
        case Offer():
            url = reverse("desk:trade", args=[game.slug, thing.number])
            title = f"{thing}: {thing.proposer} and {thing.partner}"
            return Subject("trade", str(thing.number), title, url)
        case _:
            assert_never(thing)


def find_subject(game: Game, about: str, key: str) -> Subject | None:
    """Find a subject by its key. Return None if it doesn't exist, or no longer does."""
    first, *others = map(int, key.split("-"))
    candidates: dict[str, QuerySet[Fixture] | QuerySet[Lot] | QuerySet[Offer]] = {
        "match": game.fixtures.filter(number=first).select_related("home", "away"),
        "auction": game.lots.filter(season=first, session__in=others),
        "trade": game.offers.filter(number=first).select_related("proposer", "partner"),
    }
    thing = candidates[about].first()
    subject = subject_of(game, thing) if thing else None
    return subject if subject and subject.key == key else None
