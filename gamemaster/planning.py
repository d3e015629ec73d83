"""Changing the game's options, and choosing next season's rules and divisions."""

from collections.abc import Mapping
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils.text import capfirst

from analysis.schedule import withdraw_replayed_odds
from auctions.computer_trading import computer_trades_changed
from auctions.moves import edit_state
from engine.bases import BaseSettings
from engine.clubs import Shape
from engine.problems import refuse_errors
from engine.season.shape import plan_shape
from engine.setting_texts import new_problems
from leagues.documents import from_data, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.seasons import season_calendar, season_settings, stored_settings

RHYTHM = ("deadline_days", "deadline_time", "time_zone")


def present_settings(game: Game) -> BaseSettings:
    return from_data(game.rulebook.Settings, stored_settings(game, game.open_session.season))


def planned_settings(game: Game) -> BaseSettings:
    if game.next_settings:
        return from_data(game.rulebook.Settings, game.next_settings)
    return present_settings(game)


def plan_settings(game: Game, settings: BaseSettings, changes: list[str], by: User) -> None:
    """Choose next season's rule settings. `changes` says in words what is new."""
    with locked(game):
        refuse_errors(new_problems(game.rulebook, planned_settings(game), settings))
        game.next_settings = to_data(settings)
        game.save(update_fields=["next_settings"])
        heading = f"Rule settings from season {game.open_session.season + 1}:"
        log(game, "\n".join([heading, *changes]), by)


def plan_divisions(game: Game, shape: Shape, by: User) -> None:
    with edit_state(game) as state:
        plan_shape(state, shape, game.rulebook.SIZE_LIMITS)
        for notice in state.journal.notices:
            log(game, notice.text, by)


def set_options(game: Game, options: Mapping[str, object], by: User) -> None:
    """Save validated values of the game's own fields. The open deadline stays as it is."""
    with locked(game):
        changed = [name for name, value in options.items() if getattr(game, name) != value]
        for name in changed:
            setattr(game, name, options[name])
        game.save(update_fields=changed)
        if "computer_trades" in changed:
            computer_trades_changed(game)
        if "seals_match_files" in changed and game.seals_match_files:
            withdraw_replayed_odds(game)
        lines = [_in_words(game, name) for name in changed if name not in RHYTHM]
        if set(changed) & set(RHYTHM):
            lines.append(f"Later deadlines: {game.rhythm}.")
        if lines:
            log(game, "\n".join(["The game's settings were changed.", *lines]), by)


def why_no_trading(game: Game) -> str | None:
    """A warning, if trades would be paused for the whole of the time between two deadlines."""
    sessions = season_calendar(game, game.open_session.season).values()
    regular = next(session for session in sessions if session.kind == "regular")
    hours = game.rulebook.market.block_hours(season_settings(game), regular)
    shut = [gap <= timedelta(hours=hours) for gap in game.rhythm.gaps]
    if not any(shut):
        return None
    return (
        f"Trades pause {hours} hours before a deadline, so this rhythm leaves no time to trade "
        f"before {'any' if all(shut) else 'some'} of the regular sessions."
    )


def _in_words(game: Game, name: str) -> str:
    value, label = getattr(game, name), getattr(Game, name).field.verbose_name
    return f"{capfirst(label)}: {('yes' if value else 'no') if isinstance(value, bool) else value}."
