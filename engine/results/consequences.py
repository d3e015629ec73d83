"""What follows from a ruling: tables, draws, titles and prizes are worked out again.

What a match did to players, morale and income stays as it was.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from engine.clubs import Currency
from engine.game import AnyGame
from engine.journal import PROMOTION_NEWS, Journal
from engine.market.limits import debt_in_words, over_cap
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match
from engine.season.tables import Table
from engine.words import in_words

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)
Loss = tuple[int, Currency, int]  # A club, and the part of a prize that it had no room for.
TOPIC = "Rulings"


class Consequences(Protocol[GameT]):
    """Each rule set has a module `season.consequences` that fits this protocol."""

    def tables(self, game: GameT, /) -> list[Table]: ...

    def left_in(self, game: GameT, tie: Fixture, /) -> list[int]:
        """The state's own list of the clubs left in the tie's cup, or [] if it keeps none."""

    def follow(self, before: GameT, game: GameT, /) -> None:
        """Change the draws, seeds and divisions that came from the results as they were `before`.

        Refuses if that would change a match that has been played.
        """

    def rewards(self, game: GameT, /) -> Journal:
        """The titles, prizes and promotions that the results have brought so far this season.

        They are given again on a copy of the game, by the functions that a run uses.
        """


AnyConsequences = Consequences[AnyGame]


@dataclass(frozen=True)
class MovedTitle:
    competition: str
    title: str
    former: int
    holder: int


@dataclass
class Effects:
    """What a ruling has changed, apart from the points or the result itself."""

    sentences: list[str] = field(default_factory=list)
    titles: list[MovedTitle] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)


def apply_consequences(
    before: AnyGame, game: AnyGame, rules: AnyConsequences, losses: Iterable[Loss] = ()
) -> Effects:
    """Call this after a ruling has changed `game`. Each club that is affected gets a notice.

    To take a ruling back, give its `losses`, so that no club repays more than it received.
    """
    rules.follow(before, game)
    game.journal.tables += rules.tables(game)
    old, new = rules.rewards(before), rules.rewards(game)
    effects = Effects(titles=moved_titles(old, new))
    for text, clubs in (
        *_changed_matches(before, game),
        *_changed_byes(before, game),
        *(_title_in_words(game, each) for each in effects.titles),
        *_changed_moves(old, new),
        *_settle_prizes(game, old, new, losses, effects.losses),
    ):
        effects.sentences.append(text)
        for club in clubs:
            game.tell(TOPIC, f"After a ruling: {text}", game.clubs[club], audience="club")
    return effects


def moved_titles(old: Journal, new: Journal) -> list[MovedTitle]:
    held = {(each.competition, each.title): each.club for each in old.honours if not each.player}
    return [
        MovedTitle(each.competition, each.title, former, each.club)
        for each in new.honours
        if (former := held.get((each.competition, each.title), each.club)) != each.club
    ]


_Change = tuple[str, Iterable[int]]  # A sentence, and the clubs that it concerns.


def _changed_matches(before: AnyGame, game: AnyGame) -> Iterator[_Change]:
    old = {fixture.number: fixture for fixture in before.fixtures if not fixture.result}
    for fixture in (each for each in game.fixtures if not each.result):
        was = old.pop(fixture.number, None)
        if was is None or was.clubs != fixture.clubs:
            match = describe_match(game, fixture, with_round=True)
            text = f"Session {fixture.session} now has {match}"
            if was:
                text += f", in place of {' v '.join(game.clubs[club].name for club in was.clubs)}"
            yield f"{text}.", sorted({*fixture.clubs, *(was.clubs if was else ())})
    for fixture in old.values():
        yield f"{describe_match(before, fixture, with_round=True)} is called off.", fixture.clubs


def _changed_byes(before: AnyGame, game: AnyGame) -> Iterator[_Change]:
    old = {each.key: each.byes for each in before.competitions}
    for cup in game.competitions:
        for club in (club for club in cup.byes if club not in old[cup.key]):
            yield f"{game.clubs[club].name} now have a bye ({cup.name}).", [club]


def _title_in_words(game: AnyGame, moved: MovedTitle) -> _Change:
    clubs = moved.holder, moved.former
    holder, former = (game.clubs[club].name for club in clubs)
    return f"{moved.title}: {holder}, in place of {former}.", clubs


def _changed_moves(old: Journal, new: Journal) -> Iterator[_Change]:
    was, now = _moves(old), _moves(new)
    yield from ((text, [club]) for club, text in now.items() if was.get(club) != text)
    for club in sorted(was.keys() - now.keys()):
        yield f"This no longer holds: {was[club]}", [club]


def _moves(journal: Journal) -> dict[int, str]:
    """The news of each club that goes up or down."""
    return {n.club: n.text for n in journal.notices if n.club and n.topic == PROMOTION_NEWS}


def _settle_prizes(
    game: AnyGame, old: Journal, new: Journal, earlier: Iterable[Loss], losses: list[Loss]
) -> Iterator[_Change]:
    due = _prizes(new)
    due.subtract(_prizes(old))
    for number, currency, lost in earlier:
        if due[number, currency] < 0:
            due[number, currency] = min(0, due[number, currency] + lost)
    for (number, currency), amount in sorted(due.items()):
        club, size = game.clubs[number], in_words(abs(amount), currency)
        if amount > 0:
            held = club.balance(currency) - club.debt(currency)
            if lost := over_cap(game, held + amount, currency):
                losses.append((number, currency, lost))
            game.credit(club, amount, currency, "Prize due after a ruling")
            yield f"{club.name} receive {size} in prizes.", [number]
        elif amount < 0:
            game.collect(club, -amount, currency, "Prize returned after a ruling")
            yield f"{club.name} return {size} in prizes.{debt_in_words(club, currency)}", [number]


def _prizes(journal: Journal) -> Counter[tuple[int, Currency]]:
    """An entry below 0 is what a debt or a limit then took out of a prize."""
    paid = Counter[tuple[int, Currency]]()
    for entry in journal.entries:
        paid[entry.club, entry.currency] += max(0, entry.amount)
    return paid
