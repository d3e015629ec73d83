"""Taking the GM's corrections back, without losing what has happened in play since."""

from collections.abc import Iterator, Mapping, Sequence

from engine.clubs import BasePlayer
from engine.corrections import Figure
from engine.game import AnyGame
from engine.namesakes import has_namesake
from engine.problems import Refused
from engine.rulebook import AnyRulebook
from engine.squad_changes import (
    NON_LEAGUE,
    OUT_OF_THE_GAME,
    Change,
    SquadEditor,
    Value,
    place_name,
)


def aging_year(game: AnyGame) -> int:
    """A number that goes up when the players age, which is before any close-season auction."""
    return game.season + (game.session.kind == "auction")


def revert_figure(subject: object, figure: Figure, old: Value, new: Value, *, aged: bool) -> bool:
    """Take back a correction from `old` to `new`, and say whether anything was left to take back.

    A number that play has changed since goes back by the size of the correction. So a skill that
    was corrected from 8 to 12, and then coached to 13, becomes 9.
    """
    now = figure.read(subject)
    if aged and figure.lasts != "always":
        return False
    if now == new:
        figure.write(subject, old)
    elif figure.lasts != "until it changes" and (
        isinstance(now, int) and isinstance(old, int) and isinstance(new, int)
    ):
        allowed = [each for each in figure.allowed if isinstance(each, int)]
        figure.write(subject, max(min(allowed), min(now + old - new, max(allowed))))
    return figure.read(subject) != now


def revert_changes(
    rulebook: AnyRulebook,
    game: AnyGame,
    changes: Sequence[Change],
    retired: Mapping[int, BasePlayer],
    *,
    aged: bool,
) -> tuple[list[Change], list[str]]:
    """Return what was changed back, and why the rest was not. Refuses if nothing was.

    `retired` has the people whom the changes retired, as they were when they left.
    """
    editor, kept, possible = SquadEditor(rulebook, game), list[str](), []
    for change in changes:
        if reason := _why_too_late(editor, change, aged=aged):
            kept.append(reason)
            continue
        person = retired.get(change.number) or editor.people[change.number][1]
        possible.append((change, person))
        if change.origin != change.place:
            editor.move(person, change.origin, captain=change.was_captain)
    for change, person in possible:
        kept += _revert_values(editor, change, person, aged=aged)
    if reverted := editor.finish():
        return reverted, kept
    raise Refused(" ".join(["There is nothing left to take back.", *kept]))


def _why_too_late(editor: SquadEditor, change: Change, *, aged: bool) -> str | None:
    game, name = editor.game, change.name
    place, person = editor.people.get(change.number, (OUT_OF_THE_GAME, None))
    if place == OUT_OF_THE_GAME and change.place != OUT_OF_THE_GAME:
        return f"{name} has left the game since."
    if person and editor.rules.is_staff(person) != change.is_staff:
        return f"{name} has stopped playing since."
    if change.origin == change.place:
        return None
    if place != change.place:
        return f"{name} has moved to {place_name(game, place)} since."
    if change.origin not in (NON_LEAGUE, OUT_OF_THE_GAME, *game.clubs):
        return f"The club that {name} came from has left the league."
    if aged and place == OUT_OF_THE_GAME:
        return f"The players have aged since {name} retired. Add him as a new player instead."
    return None


def _revert_values(
    editor: SquadEditor, change: Change, person: BasePlayer, *, aged: bool
) -> Iterator[str]:
    """Yields a sentence for each value that stays as it is."""
    figures = {each.key: each for each in editor.rules.player_figures(editor.game, person)}
    club = editor.game.clubs.get(editor.people[person.number][0])
    for key, (old, new) in change.values.items():
        if figure := figures.get(key):
            if not revert_figure(person, figure, old, new, aged=aged):
                yield why_figure_stays(person.name, figure.label)
        elif key == "name" and person.name != new:
            yield f"{new} has been renamed since."
        elif key == "name" and club and has_namesake(club, person, str(old)):
            yield f"{club.name} now has another player called {old}."
        elif getattr(person, key) == new:
            setattr(person, key, old)
    editor.settle(person)


def why_figure_stays(name: str, label: str) -> str:
    return f"For {name}, play has since replaced this figure: {label}."
