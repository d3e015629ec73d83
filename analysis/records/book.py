"""Follows each record through a history of feats. It reads no table."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from analysis.records.kinds import KINDS

# A run or a total can add to its own record in every turn. Only the latest such steps are kept,
# which lets an undo bring back the figure from before.
TURNS_OF_STEPS = 3


class Feat(NamedTuple):
    """Clubs, players and fixtures are database ids."""

    value: int
    turn: int
    season: int | None
    club: int | None
    identity: Hashable  # The same for each step of one run or one total.
    fixture: int | None = None
    player: int | str | None = None  # One who retired before the league moved here has a name.


class Entry(NamedTuple):
    """The fields of a `Mark`."""

    turn: int
    kind: str
    book_id: int | None
    value: int
    club_id: int | None
    player_id: int | None
    former_player: str
    fixture_id: int | None
    season: int | None
    old_value: int | None
    old_season: int | None


class Books:
    """The league's book and each club's. Offer each kind's feats in the order of their turns."""

    def __init__(self) -> None:
        # For each kind and book, the best feat after each turn that brought a better one.
        self._bests: dict[tuple[str, int | None], list[Feat]] = {}

    def offer(self, kind: str, feat: Feat) -> None:
        """To the league's book and to its club's."""
        if KINDS[kind].for_league:
            self.offer_to(None, kind, feat)
        if feat.club:
            self.offer_to(feat.club, kind, feat)

    def offer_to(self, book: int | None, kind: str, feat: Feat) -> None:
        """Equalling a record is not enough, so it stays with whoever got there first."""
        bests = self._bests.get((kind, book))
        if bests is None:
            if feat.value >= KINDS[kind].least:
                self._bests[kind, book] = [feat]
            return
        best = bests[-1]
        gain = best.value - feat.value if KINDS[kind].lowest_wins else feat.value - best.value
        if gain < 0:
            return
        if best.turn != feat.turn:
            if gain:
                bests.append(feat)
        # A holder who keeps pace with a rival in the same session has not been overtaken.
        elif gain or (len(bests) > 1 and bests[-2].identity == feat.identity):
            bests[-1] = feat

    def entries(self, turn: int) -> Iterator[Entry]:
        """`turn` is the game's present one."""
        for (kind, book), bests in self._bests.items():
            for old, feat, new in zip([None, *bests], bests, [*bests[1:], None], strict=False):
                is_step = old is not None and old.identity == feat.identity
                outgrown = (
                    new and new.identity == feat.identity and new.turn <= turn - TURNS_OF_STEPS
                )
                if not (is_step and outgrown):
                    yield _entry(kind, book, feat, None if is_step else old)


def _entry(kind: str, book: int | None, feat: Feat, broken: Feat | None) -> Entry:
    return Entry(
        turn=feat.turn,
        kind=kind,
        book_id=book,
        value=feat.value,
        club_id=feat.club,
        player_id=feat.player if isinstance(feat.player, int) else None,
        former_player=feat.player if isinstance(feat.player, str) else "",
        fixture_id=feat.fixture,
        season=feat.season,
        old_value=broken.value if broken else None,
        old_season=broken.season if broken else None,
    )
