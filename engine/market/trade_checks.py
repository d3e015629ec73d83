"""The checks on a trade that both rule sets make."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from engine.clubs import AnyClub, BasePlayer, Currency, PlayerT
from engine.game import AnyGame, GameOf
from engine.market.limits import check_amount
from engine.market.trades import AMOUNT_FIELDS, Trade, losses, people
from engine.problems import Problem
from engine.words import in_words

MAX_PEOPLE = 100  # The most from one club in one trade. It is more than any club has.


def why_paused(hours: int, time_left: timedelta | None) -> str | None:
    if hours and time_left is not None and time_left < timedelta(hours=hours):
        return f"Trading pauses {hours} hours before the deadline, until the session has run."
    return None


def why_not_partners(game: AnyGame, club: int, other: int) -> str | None:
    if club == other:
        return "A club can't trade with itself."
    for number in (club, other):
        if number not in game.clubs:
            return f"There is no club {number} in this game."
        if game.clubs[number].seat == "non-league":
            return f"{game.clubs[number].name} is a non-league club, and never trades."
    return None


def why_lapsed(game: AnyGame, trade: Trade) -> str | None:
    """Why an offer can never be accepted: its season is over, or someone in it has left."""
    if trade.season != game.season:
        return f"Season {trade.season} is over, and unfinished trades are purged."
    for _, gives, _ in trade.sides():
        club = game.clubs[gives.club]
        for numbers, group in ((gives.players, club.players), (gives.staff, club.staff)):
            for problem in _check_people(game, "", club, numbers, group):
                return problem.message
    return None


def check_shares(game: AnyGame, trade: Trade, currencies: tuple[Currency, ...]) -> list[Problem]:
    """Check that each club has what it gives. The other checks assume that this one passed."""
    if reason := why_not_partners(game, trade.proposer.club, trade.partner.club):
        return [Problem("", reason)]
    if trade.season != game.season:
        return [Problem("", f"This trade is from season {trade.season}, which is over.")]
    problems: list[Problem] = []
    for side, gives, _ in trade.sides():
        club = game.clubs[gives.club]
        problems += _check_people(game, f"{side}.players", club, gives.players, club.players)
        problems += _check_people(game, f"{side}.staff", club, gives.staff, club.staff)
        for currency, amount in gives.amounts.items():
            field = f"{side}.{AMOUNT_FIELDS[currency]}"
            if malformed := check_amount(field, amount, currency):
                problems += malformed
            elif amount and currency not in currencies:
                problems.append(Problem(field, f"{currency}s can't be traded in this game."))
            elif amount > club.balance(currency):
                held, owed = in_words(club.balance(currency), currency), in_words(amount, currency)
                problems.append(Problem(field, f"{club.name} has {held}, so can't give {owed}."))
    return problems


def _check_people(
    game: AnyGame, field: str, club: AnyClub, numbers: tuple[int, ...], group: list[BasePlayer]
) -> Iterator[Problem]:
    if len(numbers) > MAX_PEOPLE:
        yield Problem(field, f"A club can give at most {MAX_PEOPLE} people in one trade.")
        return
    held = {person.number: person.name for person in group}
    among = "on the staff" if group is club.staff else "a player"
    for number in dict.fromkeys(numbers):
        if number not in held:
            name = next((p.name for p in game.everyone() if p.number == number), None)
            yield Problem(
                field, f"{name or 'Someone in this trade'} is not {among} at {club.name}."
            )
        elif numbers.count(number) > 1:
            yield Problem(field, f"{held[number]} is in this trade more than once.")


def check_terms(
    game: GameOf[PlayerT], trade: Trade, why_not_tradable: Callable[[PlayerT], str | None]
) -> Iterator[Problem]:
    """Check that each person may move, and that the trade is not really a loan."""
    if trade.proposer.is_empty and trade.partner.is_empty:
        yield Problem("", "There is nothing in this trade.")
        return
    for side, gives, gets in trade.sides():
        giver, taker = game.clubs[gives.club], game.clubs[gets.club]
        for person in people(game, gives):
            is_player = person.number in gives.players
            field = f"{side}.{'players' if is_player else 'staff'}"
            if is_player and (reason := why_not_tradable(person)):
                yield Problem(field, reason)
            if taker.number in person.former_clubs:
                yield Problem(
                    field,
                    f"{person.name} left {taker.name} this season or just before it. Going back "
                    "would be a loan, and loans are not allowed.",
                )
        if gets.is_empty:
            yield Problem(
                side,
                f"{giver.name} gets nothing in return. Loans and delayed payments are not "
                "allowed, so this is a gift.",
                warning=True,
            )


def robin_hood(game: AnyGame, trade: Trade) -> Iterator[Problem]:
    """A warning for whatever a club would lose above the game's caps."""
    for side, gives, gets in trade.sides():
        club = game.clubs[gives.club]
        for currency, lost in losses(game, gives, gets).items():
            if lost:
                limit = in_words(game.cap(currency) or 0, currency)
                yield Problem(
                    side,
                    f"Robin Hood: {club.name} would lose {in_words(lost, currency)} above the "
                    f"limit of {limit}.",
                    warning=True,
                )
