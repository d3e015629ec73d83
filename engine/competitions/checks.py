"""Whether one of the GM's cups can be played."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.clubs import Currency
from engine.competitions.entrants import direct_entrants
from engine.competitions.knockout import FINISHES, held_cups, still_in
from engine.competitions.names import MAX_CUP_NAME, name_problems, present_names
from engine.competitions.records import OwnCup
from engine.competitions.rules import CupRules, GameT
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import knockout_rounds
from engine.season.match_load import overloads
from engine.words import in_matches, in_words

MAX_OWN_CUPS = 20
MAX_PRIZES: dict[Currency, int] = {"k": 100_000, "CP": 100}
CUP_PLACES = 2  # Only a cup's finalists can qualify from it.


def term_problems(game: GameT, rules: CupRules[GameT], cup: OwnCup) -> Iterator[Problem]:
    """What is wrong with the cup's terms, whichever clubs enter it."""
    yield from name_problems(game, cup.key, cup.name, MAX_CUP_NAME)
    if cup.key in (*rules.rulebook_cups(game), *(each.key for each in game.divisions)):
        yield Problem("name", f"Another competition is called {cup.name}.")
    if len({each.key for each in game.own_cups} | {cup.key}) > MAX_OWN_CUPS:
        yield Problem("", f"A game can have {MAX_OWN_CUPS} cups of its own.")
    if not cup.sessions or any(one >= other for one, other in pairwise(cup.sessions)):
        yield Problem("sessions", "Give one session for each round, each later than the last.")
    if cup.decider not in rules.DECIDERS:
        yield Problem("decider", "These rules can't settle a level tie in that way.")
    if cup.currency not in rules.CURRENCIES:
        yield Problem("currency", f"These rules can't pay a prize in {cup.currency}.")
    elif not all(0 <= prize <= MAX_PRIZES[cup.currency] for prize in cup.prizes):
        most = in_words(MAX_PRIZES[cup.currency], cup.currency)
        yield Problem("prizes", f"A prize must be from 0 to {most}.")
    if len(cup.prizes) > len(FINISHES):
        yield Problem("prizes", "Give at most three prizes: winner, runner-up and semi-finalist.")


def entry_problems(game: AnyGame, cup: OwnCup) -> Iterator[Problem]:
    """What is wrong with the way in which a new cup finds its entrants."""
    sizes = {each.key: len(each.groups[""]) for each in game.divisions}
    names = present_names(game)
    if not (
        set(cup.clubs) <= game.clubs.keys()
        and set(cup.divisions) <= sizes.keys()
        and cup.places.keys() <= names.keys()
    ):
        yield Problem("", "A club or a competition that you chose is no longer in the game.")
        return
    for key, places in cup.places.items():
        if not 1 <= places <= (most := sizes.get(key, CUP_PLACES)):
            yield Problem("", f"{names[key]} can give 1 to {most} places, not {places}.")
    count = min(len(direct_entrants(game, cup)) + sum(cup.places.values()), len(game.clubs))
    # Whole divisions may grow, so a cup of theirs may keep early sessions in reserve.
    if count > 1 and len(cup.sessions) > knockout_rounds(count) and not cup.divisions:
        yield _wrong_rounds(count, cup)
    yield from size_problems(count, cup)


def size_problems(entrants: int, cup: OwnCup) -> Iterator[Problem]:
    if entrants < 2:
        yield Problem("", f"A cup needs at least two clubs, and this one has {entrants}.")
    elif len(cup.sessions) < knockout_rounds(entrants):
        yield _wrong_rounds(entrants, cup)


def _wrong_rounds(entrants: int, cup: OwnCup) -> Problem:
    rounds = knockout_rounds(entrants)
    needed = f"{rounds} sessions, one for each round" if rounds > 1 else "one session"
    return Problem("sessions", f"{entrants} clubs need {needed}, not {len(cup.sessions)}.")


def session_problems(game: AnyGame, sessions: tuple[int, ...]) -> Iterator[Problem]:
    regular = [each.number for each in game.calendar if each.kind == "regular"]
    for number in sessions:
        if number not in regular:
            span = f"sessions {regular[0]} to {regular[-1]}"
            gap = ", apart from the play-offs" if regular[0] < number < regular[-1] else ""
            yield Problem("sessions", f"A round can be in {span}{gap}, not in session {number}.")
            return


def fit_problems(game: GameT, rules: CupRules[GameT], cup: OwnCup) -> list[Problem]:
    """The first reason why a cup that is being held doesn't fit this season's calendar, if any."""
    problems = list(session_problems(game, cup.round_sessions))
    for session in cup.round_sessions:
        if not problems and session >= game.session.number:
            problems = overloads(game, rules, still_in(game, cup), session, "sessions")[:1]
    return problems


def next_season_problems(game: GameT, rules: CupRules[GameT], cup: OwnCup) -> Iterator[Problem]:
    """Whether the cup would fit next season, if the calendar and the divisions stay as they are.

    Any club may qualify for a place, and may reach any round of a cup.
    """
    due = [each for each in game.own_cups if each.is_due(game.season + 1)]
    possible = {
        each.key: set(game.clubs if each.places else direct_entrants(game, each)) for each in due
    }
    for session in cup.sessions:
        usual = _most_rulebook_matches(game, rules, session)
        for club in sorted(possible[cup.key]):
            most = usual[club] + sum(session in c.sessions and club in possible[c.key] for c in due)
            if most > rules.MAX_MATCHES:
                text = (
                    f"Next season {game.clubs[club].name} could have {in_matches(most)} in "
                    f"session {session}. A club can play {rules.MAX_MATCHES}."
                )
                yield Problem("sessions", text)
                return


def _most_rulebook_matches(game: GameT, rules: CupRules[GameT], session: int) -> dict[int, int]:
    """For each club: its league matches, and one in each cup that has a round in that session."""
    fixtures, usual = game.fixtures_in(session), rules.rulebook_cups(game)
    keys = {fixture.competition for fixture in fixtures}
    for number in game.clubs:
        keys.update(each.key for each in rules.undrawn_competitions(game, number, session))
    cups = [each for each in game.competitions if each.key in keys and each.key in usual]
    divisions = {each.key for each in game.divisions}
    league = Counter(club for f in fixtures if f.competition in divisions for club in f.clubs)
    return {
        number: league[number] + sum(cup.league in (None, club.league) for cup in cups)
        for number, club in game.clubs.items()
    }


def own_cup_faults(game: AnyGame) -> Iterator[str]:
    """For the audit: each cup that is being held can be played to its end."""
    keys = {each.key for each in game.competitions}
    yield from (f"{cup.name}: it has no sessions." for cup in game.own_cups if not cup.sessions)
    for cup in held_cups(game):
        if cup.key not in keys or not set(cup.entrants) <= game.clubs.keys():
            yield f"{cup.name}: its competition or one of its clubs is missing."
            continue
        sessions = cup.round_sessions
        problems = [*size_problems(len(cup.entrants), cup), *session_problems(game, sessions)]
        yield from (f"{cup.name}: {problem.message}" for problem in problems)
        drawn = {tie.session for tie in game.fixtures_of(cup.key)}
        rounds = 1 + sum(session < game.session.number for session in sessions)
        if drawn != set(sessions[:rounds]):
            yield f"{cup.name}: its ties are not in the sessions of its rounds."
