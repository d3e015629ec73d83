"""Makes a competition's history follow its name."""

import re
from collections.abc import Iterator

from engine.competitions.names import renamed_round, renamed_session, without_the
from leagues.documents import Data
from leagues.models import Game
from matches.models import Honour

# What may come after a competition's name in the title of one of its honours.
_FINISH = "( champions?| winners?| title| runners?[- ]up| (leading|top) scorer)?"


def honours_named(game: Game, name: str) -> Iterator[Honour]:
    """The honours whose titles say that they are from a competition of this name."""
    title = re.compile(f"{re.escape(without_the(name))}{_FINISH}", re.IGNORECASE)
    return (honour for honour in game.honours.all() if title.fullmatch(without_the(honour.title)))


def link_honours(game: Game, name: str, key: str) -> None:
    """Give a competition's key to its honours from seasons of which the game has no results."""
    ids = [honour.pk for honour in honours_named(game, name) if not honour.competition]
    game.honours.filter(pk__in=ids).update(competition=key)


def follow_names(game: Game, state: Data, before: Data) -> None:
    """Rewrite what the state doesn't hold. This is a part of saving it, so an undo does it too.

    Rows are found by key, so a trophy that already had the new name is left alone.
    """
    was, now = before["given_names"], state["given_names"]
    changes = {}
    for key in was | now:
        old = was[key]["name"] if key in was else now[key]["original"]
        new = now[key]["name"] if key in now else was[key]["original"]
        if old != new:
            changes[old] = new
            _retitle_honours(game, key, old, new)
            game.competitions.filter(key=key).update(name=new)
    if changes:
        _rename_occasions(game, changes, state["session"]["season"])


def _retitle_honours(game: Game, key: str, old: str, new: str) -> None:
    """A season with more leagues or fewer may have had a longer name, or a shorter one."""
    in_season = dict(game.competitions.filter(key=key).values_list("season", "name"))
    honours = list(game.honours.filter(competition=key))
    for honour in honours:
        names = "|".join(
            re.escape(without_the(each)) for each in (old, in_season.get(honour.season, old))
        )
        if found := re.fullmatch(
            f"(?:{names})({_FINISH})", without_the(honour.title), re.IGNORECASE
        ):
            honour.title = without_the(new) + found[1]
    Honour.objects.bulk_update(honours, ["title"])


def _rename_occasions(game: Game, changes: dict[str, str], present: int) -> None:
    """The sessions and the play-off rounds that are named after a competition."""
    for session in game.sessions.filter(name__endswith=" final").only("name", "game"):
        session.name = renamed_session(session.name, changes)
        session.save(update_fields=["name"])
    for season in game.seasons.exclude(number=present).only("calendar", "game"):
        for each in season.calendar:
            each["name"] = renamed_session(each["name"], changes)
        season.save(update_fields=["calendar"])
    for tie in game.fixtures.filter(competition__kind="play-off").exclude(season=present):
        if (name := renamed_round(tie.round, changes)) != tie.round:
            game.fixtures.filter(pk=tie.pk).update(round=name)
