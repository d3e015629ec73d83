"""Reads the record book: the marks that stand, and what a page needs to show them."""

from collections.abc import Iterable

from django.db.models import Case, Exists, OuterRef, QuerySet, When
from django.db.models.functions import Coalesce

from analysis.models import Mark
from analysis.records.kinds import KINDS


def standing(marks: QuerySet[Mark]) -> QuerySet[Mark]:
    """The latest mark of each kind in each book, in the order of the book."""
    same = Mark.objects.filter(game=OuterRef("game"), kind=OuterRef("kind"))
    later = same.filter(turn__gt=OuterRef("turn"))
    beaten = Case(
        When(book=None, then=Exists(later.filter(book=None))),
        default=Exists(later.filter(book=OuterRef("book"))),
    )
    order = Case(*(When(kind=kind, then=place) for place, kind in enumerate(KINDS)))
    latest = marks.alias(beaten=beaten).filter(beaten=False)
    return with_details(latest).order_by(Coalesce("book__number", 0), order)


def with_details(marks: QuerySet[Mark]) -> QuerySet[Mark]:
    related = ("book", "club", "player", "fixture__home", "fixture__away")
    return marks.select_related(*related).defer(*(f"{each}__detail" for each in related))


def without_repeats(marks: Iterable[Mark]) -> list[Mark]:
    """The league's records first. A club's is left out if the same feat broke the league's."""
    marks = list(marks)
    league = [mark for mark in marks if mark.book_id is None]
    told = {(mark.turn, mark.kind, mark.club_id) for mark in league}
    return league + [m for m in marks if m.book_id and (m.turn, m.kind, m.book_id) not in told]
