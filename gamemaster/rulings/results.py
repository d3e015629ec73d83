"""The GM's rulings on points and results, and taking them back."""

from django.contrib.auth.models import User

from engine.game import AnyGame
from engine.problems import Refused, refuse_errors
from engine.results import rulings
from engine.results.consequences import Effects, apply_consequences
from engine.season.calendar import Adjustment, Fixture
from engine.season.fixtures import describe_match
from engine.season.match_load import new_overloads
from engine.words import in_points
from gamemaster.rulings.honours import move_titles
from gamemaster.rulings.record import clubs_told, correct_state, record_ruling
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.models.season import SessionKey

POINTS, AWARD = "points", "awarded-match"


def adjust_points(
    game: Game, session: SessionKey, key: str, club: int, points: int, reason: str, by: User
) -> str:
    """`key` names a division or a cup with groups. Points below 0 are a deduction."""
    adjustment = Adjustment(club=club, points=points, reason=" ".join(reason.split()))
    with correct_state(game, session) as state:
        before = state.copy()
        rulings.adjust_points(state, key, adjustment)
        verb = "lose" if points < 0 else "gain"
        done = f"{_club(state, club)} {verb} {_points(state, key, adjustment)}."
        text, effects = _carry_through(game, before, state, done)
        terms = _terms(state, effects) | {"competition": key, "adjustment": to_data(adjustment)}
        clubs = {club, *clubs_told(state)}
        record_ruling(game, POINTS, text, reason, by, clubs=clubs, terms=terms)
    return text


def withdraw_points(game: Game, state: AnyGame, terms: Data) -> str:
    _require_season(state, terms)
    before, key = state.copy(), terms["competition"]
    adjustment = from_data(Adjustment, terms["adjustment"])
    rulings.withdraw_adjustment(state, key, adjustment)
    verb = "get back" if adjustment.points < 0 else "give back"
    done = f"{_club(state, adjustment.club)} {verb} {_points(state, key, adjustment)}."
    return _carry_through(game, before, state, done, terms)[0]


def award_match(
    game: Game, session: SessionKey, number: int, winner: int, goals: int, reason: str, by: User
) -> str:
    """Give a match of this season to the club `winner`, by `goals` to nil."""
    with correct_state(game, session) as state:
        before, fixture = state.copy(), _fixture(state, number)
        rulings.award_match(
            state,
            game.rulebook.consequences,
            fixture,
            winner=winner,
            goals=goals,
            reason=" ".join(reason.split()),
            moved_in=not game.matches.filter(fixture__number=number).exists(),
        )
        match = describe_match(state, fixture, with_round=True)
        done = (
            f"{match} is awarded {goals}–0 to {_club(state, winner)}. "
            f"It ended {_score(_fixture(before, number))}."
        )
        text, effects = _carry_through(game, before, state, done)
        terms = _terms(state, effects) | {"fixture": number}
        clubs = {*fixture.clubs, *clubs_told(state)}
        record_ruling(game, AWARD, text, reason, by, clubs=clubs, terms=terms)
    return text


def withdraw_award(game: Game, state: AnyGame, terms: Data) -> str:
    _require_season(state, terms)
    before, fixture = state.copy(), _fixture(state, terms["fixture"])
    rulings.withdraw_award(state, game.rulebook.consequences, fixture)
    match = describe_match(state, fixture, with_round=True)
    done = f"{match} counts as it was played, {_score(fixture)}."
    return _carry_through(game, before, state, done, terms)[0]


def _carry_through(
    game: Game, before: AnyGame, state: AnyGame, done: str, taken_back: Data | None = None
) -> tuple[str, Effects]:
    """Make the changes that follow, and add a line for each to the sentence `done`."""
    losses = taken_back["losses"] if taken_back else ()
    effects = apply_consequences(before, state, game.rulebook.consequences, losses)
    refuse_errors(new_overloads(before, state, game.rulebook))
    move_titles(game, state.season, effects.titles)
    # Play-offs that are no longer needed.
    gone = {each.key for each in before.competitions} - {each.key for each in state.competitions}
    game.competitions.filter(season=state.season, key__in=gone).delete()
    return "\n".join([done, *effects.sentences]), effects


def _terms(state: AnyGame, effects: Effects) -> Data:
    return {"season": state.season, "losses": effects.losses}


def _require_season(state: AnyGame, terms: Data) -> None:
    if terms["season"] != state.season:
        raise Refused(f"Season {terms['season']} is over, so its tables and results are final.")


def _fixture(state: AnyGame, number: int) -> Fixture:
    fixture = next((each for each in state.fixtures if each.number == number), None)
    if fixture is None:
        raise Refused("That match is not one of this season's.")
    return fixture


def _club(state: AnyGame, number: int) -> str:
    return state.clubs[number].name


def _points(state: AnyGame, key: str, adjustment: Adjustment) -> str:
    competition = state.competition(key)
    group = next(name for name, clubs in competition.groups.items() if adjustment.club in clubs)
    table = f"Group {group} ({competition.name})" if group else competition.name
    return f"{in_points(abs(adjustment.points))} in {table}"


def _score(fixture: Fixture) -> str:
    result = fixture.result
    assert result
    score = f"{result.home_goals}–{result.away_goals}"
    if result.home_shootout is None:
        return score
    return f"{score}, and {result.home_shootout}–{result.away_shootout} on penalties"
