"""Brings the stored marks into line with the books, and tells of the records that were broken."""

from collections.abc import Iterable
from dataclasses import dataclass

from analysis.models import Mark
from analysis.records.book import Entry
from analysis.records.reading import with_details, without_repeats
from leagues.models import Game, Notice

TOPIC = "Records"


@dataclass(frozen=True)
class Amendments:
    """They are found before the game is locked, so that the lock is held only for the writing."""

    new: list[Entry]
    old: dict[Entry, int]  # With each mark's id.

    def save(self, game: Game) -> None:
        Mark.objects.filter(pk__in=self.old.values()).delete()
        Mark.objects.bulk_create(Mark(game=game, **entry._asdict()) for entry in self.new)
        changed = {each.turn for each in (*self.new, *self.old) if each.old_value is not None}
        game.notices.filter(turn__in=changed, topic=TOPIC).delete()
        broken = Mark.objects.filter(game=game, turn__in=changed, old_value__isnull=False)
        # Only a club's own manager reads of its records, and only in the season that they fall.
        season = game.open_session.season
        news = broken.filter(book=None) | broken.filter(season=season, old_season__lt=season)
        Notice.objects.bulk_create(map(_notice, without_repeats(with_details(news))))


def find_amendments(game: Game, entries: Iterable[Entry]) -> Amendments:
    rows = Mark.objects.filter(game=game).order_by().values_list("pk", *Entry._fields)
    stored = {Entry(*fields): pk for pk, *fields in rows}
    new = [entry for entry in entries if stored.pop(entry, None) is None]
    return Amendments(new, stored)


def _notice(mark: Mark) -> Notice:
    whose = "club" if mark.book_id else "league"
    match = f" in {mark.fixture}" if mark.fixture and not mark.definition.is_run else ""
    return Notice(
        game_id=mark.game_id,
        turn=mark.turn,
        in_run=True,
        topic=TOPIC,
        text=(
            f"{mark.title}: a new {whose} record for {mark.holder}, with {mark.figure}{match}. "
            f"Old record: {mark.old_figure}."
        ),
        audience="club" if mark.book_id else "public",
        club=mark.club.number if mark.club else None,
        player=mark.player.number if mark.player else None,
    )
