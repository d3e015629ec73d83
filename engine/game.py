"""A game's state: this season, and whatever the rules need from earlier seasons."""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from engine.bases import BaseLineup, BaseMatch, BaseSettings
from engine.characters import with_managers
from engine.clubs import AnyClub, BaseClub, BasePlayer, Currency, P, PlayerT, Shape
from engine.competitions.records import GivenName, OwnCup
from engine.journal import WITHHELD, Audience, Cause, Entry, Honour, Journal, Notice, Played
from engine.market.lots import AuctionLot
from engine.match.reports import BaseReport
from engine.names.people import player_name
from engine.names.spelling import name_key
from engine.problems import Refused
from engine.rolls import Rolled, Rolls
from engine.season.calendar import Decider, Fixture, Result, ScheduledCompetition, ScheduledSession
from engine.words import in_words

C = TypeVar("C", bound=AnyClub, covariant=True)
GameT = TypeVar("GameT", bound="AnyGame")
Counter = Literal["club", "player", "fixture", "lot"]

# Cached, because a run needs the key of every name at each discovery and each auction.
_known_name_key = lru_cache(maxsize=20_000)(name_key)


class Identity(NamedTuple):
    number: int
    name: str
    nationality: str


@dataclass(kw_only=True)
class BaseGame(Generic[C, P]):
    """Rule functions change a game in place, and record what they did in its `journal`.

    Every collection is in the order in which the database gives it back, so that a game
    plays the same whether or not it was saved between sessions.
    """

    settings: BaseSettings
    session: ScheduledSession  # The session that is open.
    calendar: list[ScheduledSession] = field(default_factory=list)  # This season's, in order.
    clubs: dict[int, C] = field(default_factory=dict)  # By number.
    free_players: list[P] = field(default_factory=list)  # Players who have no club, by number.
    competitions: list[ScheduledCompetition] = field(default_factory=list)  # In playing order.
    fixtures: list[Fixture] = field(default_factory=list)  # By number.
    lots: list[AuctionLot[P]] = field(default_factory=list)  # Still to be sold, by number.
    last_numbers: dict[Counter, int] = field(default_factory=dict)
    name_offset: int = 0  # Gives each game its own sequence of player names.
    next_shape: Shape | None = None  # None keeps the divisions as they are.
    given_names: dict[str, GivenName] = field(default_factory=dict)  # By a competition's key.
    own_cups: list[OwnCup] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.journal = Journal()
        self.rolls = Rolls()

    def as_type(self, kind: type[GameT]) -> GameT:
        """Return this game, typed as one rule set's `Game`."""
        assert isinstance(self, kind)
        return self

    def copy(self) -> Self:
        """An independent copy with an empty journal. Pickling is ten times faster than deepcopy."""
        twin = object.__new__(type(self))
        unwritten = {"journal": Journal(), "rolls": Rolls()}
        vars(twin).update(pickle.loads(pickle.dumps(vars(self) | unwritten)))
        return twin

    @contextmanager
    def in_run(self, undone: Sequence[Rolled[BaseLineup]]) -> Iterator[Self]:
        """Yield the copy that a run plays on. It knows what the session's undone runs rolled."""
        played = self.copy()
        played.rolls = Rolls(undone)
        yield played
        # A number that was given again may be lower than a new one.
        played.fixtures.sort(key=lambda fixture: fixture.number)

    def keep_numbers(self, later: "AnyGame") -> None:
        """After an undo, never give a number of the `later` state to something else."""
        for counter in ("player", "fixture", "lot"):
            if counter in later.last_numbers:
                self.last_numbers[counter] = later.last_numbers[counter]

    @property
    def season(self) -> int:
        return self.session.season

    def next_number(self, counter: Counter, purpose: str = "") -> int:
        """A new number, unless an undone run of this session gave one for the same purpose."""
        last = self.last_numbers.get(counter, 0)
        number = self.rolls.number(f"{counter} {purpose}", last + 1)
        self.last_numbers[counter] = max(last, number)
        return number

    @property
    def last_club_number(self) -> int:
        """The highest number that any club has had.

        The number of a club that left is not reused.
        """
        return max(self.last_numbers.get("club", 0), *self.clubs, 0)

    # Players

    def everyone(self: "GameOf[PlayerT]") -> list[PlayerT]:
        """Players, staff and the new players on offer in lots."""
        people = [p for club in self.clubs.values() for p in (*club.players, *club.staff)]
        on_offer = [lot.player for lot in self.lots if lot.player and not lot.seller]
        return people + self.free_players + on_offer

    def names_in_use(self: "AnyGame") -> set[str]:
        """The `name_key` of everyone in the game."""
        return {_known_name_key(person.name) for person in self.everyone()}

    def new_identity(self, taken: set[str] | None = None, purpose: str = "") -> Identity:
        """The next player number, with a generated name that nobody in the game has.

        To make many in a row, pass the result of `names_in_use` as `taken`. Each new name is added
        to it.
        """
        taken = self.names_in_use() if taken is None else taken
        while True:
            number = self.next_number("player", purpose)
            name, nationality = player_name(self.name_offset + number)
            if (key := name_key(name)) not in taken:
                taken.add(key)
                return Identity(number, name, nationality)

    def retire(self: "AnyGame", club: AnyClub | None, player: BasePlayer) -> None:
        """Take a player or a member of staff out of the game for good."""
        for group in (club.players, club.staff) if club else (self.free_players,):
            group[:] = [each for each in group if each is not player]
        self.journal.departed.append(player)

    # Fixtures

    @property
    def divisions(self) -> list[ScheduledCompetition]:
        """This season's divisions. In each league the top division comes first."""
        return [each for each in self.competitions if each.kind == "division"]

    def competition(self, key: str) -> ScheduledCompetition:
        return next(each for each in self.competitions if each.key == key)

    def name_of(self, key: str, usual: str) -> str:
        """The GM's name for a competition, or else its usual one. It need not be held."""
        return self.given_names[key].name if key in self.given_names else usual

    def schedule(
        self,
        competition: str,
        round: str,
        session: int,
        home: int,
        away: int,
        *,
        stage: int = 0,
        neutral: bool = False,
        decider: Decider = "none",
    ) -> Fixture:
        fixture = Fixture(
            number=self.next_number("fixture", f"{competition} {session} {home} {away}"),
            season=self.season,
            session=session,
            competition=competition,
            round=round,
            stage=stage,
            home=home,
            away=away,
            neutral=neutral,
            decider=decider,
        )
        self.fixtures.append(fixture)
        return fixture

    def fixtures_of(self, competition: str) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.competition == competition]

    def fixtures_in(self, session: int, club: int | None = None) -> list[Fixture]:
        """A session's fixtures, or one club's, in the order in which they are played."""
        order = {competition.key: index for index, competition in enumerate(self.competitions)}
        found = [f for f in self.fixtures if f.session == session and club in (None, *f.clubs)]
        return sorted(found, key=lambda fixture: order[fixture.competition])

    def record_match(self, fixture: Fixture, match: BaseMatch, report: BaseReport) -> None:
        """Enter a result. Call this before the match's effects change either squad."""
        fixture.result = Result(
            home_goals=report.home.goals,
            away_goals=report.away.goals,
            home_shootout=report.home.shootout,
            away_shootout=report.away.shootout,
            extra_time=report.extra_time,
        )
        squads = {
            club: {p.name: (p.number, p.skill) for p in self.clubs[club].players}
            for club in fixture.clubs
        }
        self.journal.played.append(
            Played(fixture=fixture, match=match, report=report, squads=squads)
        )

    # Balances

    def cap(self, currency: Currency) -> int | None:
        """The most that a club may hold, if the rules set a limit."""
        return None

    def credit(
        self,
        club: AnyClub,
        amount: int,
        currency: Currency,
        reason: str,
        cause: Cause | None = None,
    ) -> None:
        """Pay the club. Its debt is taken from the payment first, and then the cap is applied."""
        self._post(club, amount, currency, reason, cause)
        withheld = min(club.debt(currency), club.balance(currency))
        self._post(club, -withheld, currency, WITHHELD, cause, debt_change=-withheld)
        cap = self.cap(currency)
        if cap is not None and club.balance(currency) > cap:
            lost = f"Robin Hood: lost above the limit of {in_words(cap, currency)}"
            self._post(club, cap - club.balance(currency), currency, lost, cause)

    def debit(
        self,
        club: AnyClub,
        amount: int,
        currency: Currency,
        reason: str,
        cause: Cause | None = None,
    ) -> None:
        if amount > club.balance(currency):
            held = in_words(club.balance(currency), currency)
            raise Refused(f"{club.name} has {held}, and needs {in_words(amount, currency)}.")
        self._post(club, -amount, currency, reason, cause)

    def collect(
        self,
        club: AnyClub,
        amount: int,
        currency: Currency,
        reason: str,
        cause: Cause | None = None,
    ) -> None:
        """A debit that is never refused. The part that the club can't pay becomes a debt."""
        paid = min(amount, club.balance(currency))
        self._post(club, -paid, currency, reason, cause, debt_change=amount - paid)

    def fine(
        self,
        club: AnyClub,
        amount: int,
        currency: Currency,
        reason: str,
        cause: Cause | None = None,
    ) -> None:
        """Like `collect`, but the ledger marks it as a penalty, which the GM can refund."""
        paid = min(amount, club.balance(currency))
        self._post(club, -paid, currency, reason, cause, fine=True, debt_change=amount - paid)

    def _post(
        self,
        club: AnyClub,
        amount: int,
        currency: Currency,
        reason: str,
        cause: Cause | None,
        *,
        fine: bool = False,
        debt_change: int = 0,
    ) -> None:
        if amount == debt_change == 0:
            return
        if debt_change:
            club.debts[currency] = club.debt(currency) + debt_change
        club.balances[currency] = club.balance(currency) + amount
        self.journal.entries.append(
            Entry(
                season=self.season,
                session=self.session.number,
                club=club.number,
                currency=currency,
                amount=amount,
                balance=club.balances[currency],
                reason=reason,
                cause=cause or ("session", self.session.number),
                fine=fine,
                debt_change=debt_change,
            )
        )

    # News

    def tell(
        self,
        topic: str,
        text: str,
        club: AnyClub | None = None,
        player: BasePlayer | None = None,
        *,
        audience: Audience = "public",
    ) -> None:
        self.journal.notices.append(
            Notice(
                topic=topic,
                text=text,
                audience=audience,
                club=club.number if club else None,
                player=player.number if player else None,
            )
        )

    def honour(
        self,
        title: str,
        club: AnyClub,
        news: str,
        *,
        competition: str = "",
        player: int | None = None,
    ) -> None:
        """Record a title and announce it. The player who won it may have left the club."""
        self.journal.honours.append(
            Honour(
                season=self.season,
                title=title,
                club=club.number,
                player=player,
                competition=competition,
            )
        )
        if player is None:
            news = with_managers(news, self.name_offset, club)
        self.tell("Honours", news, club, None if player is None else club.player(player))


AnyGame = BaseGame[AnyClub, BasePlayer]  # A game of any rule set.
GameOf = BaseGame[BaseClub[PlayerT], PlayerT]  # A game whose players are of one known type.
