"""Broken records. One that has stood for seasons is worth far more than one from last week."""

from collections.abc import Iterator

from analysis.reading import records_broken
from analysis.records.kinds import MARKET
from zine.facts import Facts
from zine.lines import Angle, Line

UNWANTED = ("heaviest_defeat", "losing_run", "winless_run")
CLUB_RECORD_AGE = 2  # Seasons. A club's own record is no story if it is newer.
OLDEST = 5  # Seasons. A record gains no weight from being older than this.


def record_angles(facts: Facts) -> Iterator[Angle]:
    if facts.session.season == 1:  # Almost every session breaks one. The news lists them.
        return
    matches = {match.fixture.pk: match for match in facts.matches}
    for mark in records_broken(facts.game, facts.turn):
        age = min(facts.session.season - (mark.old_season or facts.session.season), OLDEST)
        holder = mark.club if mark.definition.section == MARKET else mark.player or mark.club
        if holder is None or (mark.book_id and age < CLUB_RECORD_AGE):
            continue
        about = {"mark": mark, "holder": holder, "figure": mark.figure, "old": mark.old_figure}
        book = "club" if mark.book_id else "league"
        feat = Line(f"feat_{mark.kind}", player=mark.player, **about)
        lines = [Line(f"{book}_record", feat=feat, **about)]
        if age:
            lines.append(Line("record_stood", mark=mark, season=mark.old_season))
        kind = "unwanted_record" if mark.kind in UNWANTED else f"{book}_record"
        yield Angle(
            weight=20 + 5 * age if mark.book_id else 24 + 12 * age,
            kicker=Line("kicker_records"),
            headline=Line(f"{kind}_headline", **about),
            lines=lines,
            club=mark.club,
            match=matches.get(mark.fixture_id or 0),
        )
