"""Renaming a competition, and adding, changing or stopping a cup of the GM's own."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.contrib.auth.models import User

from engine.competitions import names, planning
from engine.competitions.entrants import direct_entrants
from engine.competitions.planning import CupState, cup_state
from engine.competitions.records import OwnCup
from engine.competitions.words import describe
from engine.game import AnyGame
from engine.names.spelling import tidy
from engine.problems import Problem, Refused, refuse_errors
from gamemaster.cup_keys import new_cup_key
from gamemaster.rulings.record import NO_CHANGE, correct_state, record_ruling
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.models.season import SessionKey
from matches.competition_names import honours_named, link_honours
from matches.finishes import recorded_finishes

NAME, CUP = "competition name", "own cup"


def all_names(game: Game, state: AnyGame) -> dict[str, tuple[str, str]]:
    """The name and kind of every division and cup that the game has had or has planned, by key."""
    rows = game.competitions.filter(kind__in=("division", "cup")).order_by("-season", "order")
    found: dict[str, tuple[str, str]] = {}
    for key, name, kind in rows.values_list("key", "name", "kind"):
        found.setdefault(key, (name, kind))
    return found | {cup.key: (cup.name, "cup") for cup in state.own_cups}


def rename(game: Game, session: SessionKey, key: str, name: str, reason: str, by: User) -> str:
    name = tidy(name)
    with correct_state(game, session) as state:
        known = all_names(game, state)
        if key not in known:
            raise Refused("There is no such competition. It may have been called off.")
        former, kind = known[key]
        if name == former:
            raise Refused(NO_CHANGE)
        # Seasons from before a move may have this competition under a key of their own.
        present = names.present_names(state)
        past = [other for other in known if other not in present and known[other][0] == former]
        keys = list(dict.fromkeys([key, *past])) if key in present else [key]
        refuse_errors(names.name_problems(state, key, name, names.max_name_length(kind)))
        if not names.is_same_name(name, former):
            _refuse_overlap(game, keys, former, name)
        link_honours(game, former, key)
        text = _rename(state, keys, former, name)
        record_ruling(game, NAME, text, reason, by, terms={"keys": keys, "names": [former, name]})
    return text


def revert_name(game: Game, state: AnyGame, terms: Data) -> str:
    keys, (former, name) = terms["keys"], terms["names"]
    if all_names(game, state).get(keys[0], [""])[0] != name:
        raise Refused(f"That competition is no longer called {name}, so nothing was changed.")
    if keys[0] in names.present_names(state):
        refuse_errors(names.name_problems(state, keys[0], former, len(former)))
    return _rename(state, keys, name, former)


def _rename(state: AnyGame, keys: list[str], former: str, name: str) -> str:
    names.rename(state, dict.fromkeys(keys, former), dict.fromkeys(keys, name))
    return f"{former} is now called {name}, in its past seasons and honours too."


def _refuse_overlap(game: Game, keys: list[str], former: str, name: str) -> None:
    """Two histories can join under one name only if they have no season in common."""
    held = list(game.competitions.values_list("season", "key", "name"))
    shared = {season for season, key, _ in held if key in keys} & {
        season for season, _, other in held if names.is_same_name(other, name)
    }
    won = [{honour.season for honour in honours_named(game, each)} for each in (former, name)]
    if shared := shared | (won[0] & won[1]):
        text = f"Season {max(shared)} had both {former} and {name}, so they can't share a name."
        raise Refused(Problem("name", text))


def add_cup(game: Game, session: SessionKey, cup: OwnCup, reason: str, by: User) -> str:
    """The cup gets its key here. One with the name of an earlier cup carries that cup on.

    The first draw comes from the open session's secret seed, so taking the ruling back and making
    it again gives the same draw. It is written in the log, so everyone sees it when the GM does.
    """
    with correct_state(game, session) as state:
        cup = _with_key(game, state, replace(cup, name=tidy(cup.name)))
        before, finishes = cup_state(state, cup.key), {}
        if cup.places and cup.is_due(state.season):
            finishes = recorded_finishes(game, state.season - 1, names.present_names(state))
        seed = f"{game.open_session.seed}/new cup"
        planning.add_cup(state, game.rulebook.own_cups, cup, finishes, seed)
        verb = "has new terms" if before.cups else "is added"
        text = f"The {names.without_the(cup.name)} {verb}."
        draw = _draw(state, cup_state(state, cup.key), before)
        whole = " ".join([text, describe(state, cup), *draw])
        drawn = {"name": cup.name, "seed_hash": game.open_session.seed_hash}
        _record(game, state, cup.key, before, whole, reason, by, drawn if draw else None)
    return text


@dataclass(frozen=True)
class FirstDraw:
    """A draw that a ruling made between two runs."""

    cup: str
    seed_hash: str
    at: datetime
    taken_back: bool


def first_draws(game: Game) -> list[FirstDraw]:
    """Each has its cup's present name, or its first one if the cup was called off."""
    present = dict(game.competitions.filter(kind="cup").values_list("key", "name"))
    return [
        FirstDraw(
            cup=names.without_the(present.get(ruling.terms["key"], drawn["name"])),
            seed_hash=drawn["seed_hash"],
            at=ruling.at,
            taken_back=hasattr(ruling, "reversal"),
        )
        for ruling in game.rulings.filter(kind=CUP).select_related("reversal")
        if (drawn := ruling.terms.get("drawn"))
    ]


def _with_key(game: Game, state: AnyGame, cup: OwnCup) -> OwnCup:
    known, taken = all_names(game, state), game.rulebook.own_cups.rulebook_cups(state)
    for key, (name, kind) in known.items():
        if kind == "cup" and key not in taken and names.is_same_name(name, cup.name):
            return replace(cup, key=key, name=name)
    keys = game.competitions.values_list("key", flat=True)
    return replace(cup, key=new_cup_key(cup.name, [*keys, *known, *state.given_names]))


def stop_cup(
    game: Game, session: SessionKey, key: str, reason: str, by: User, *, at_once: bool
) -> str:
    with correct_state(game, session) as state:
        before = cup_state(state, key)
        planning.stop_cup(state, key, at_once=at_once)
        name = names.without_the(before.cups[0].name)
        if planning.held_cup(state, key):
            text = f"The {name} ends with season {state.season}."
        else:
            text = f"The {name} is called off, and will not be held again."
        _record(game, state, key, before, text, reason, by)
    return text


def revert_cup(game: Game, state: AnyGame, terms: Data) -> str:
    key, before = terms["key"], cup_state(state, terms["key"])
    former, made = (from_data(CupState, terms[part]) for part in ("before", "after"))
    if terms["season"] != state.season:
        raise Refused("A new season has begun. Change or stop the cup on the Competitions page.")
    if _unnamed(before.cups) != _unnamed(made.cups):
        raise Refused("A later ruling has changed that cup. Take that one back first.")
    planning.restore_cup(state, game.rulebook.own_cups, key, former)
    after = cup_state(state, key)
    if not after.cups:
        return f"The {names.without_the(before.cups[0].name)} is called off."
    lines = [f"The {names.without_the(after.cups[0].name)} is as it was."]
    lines += [describe(state, cup) for cup in after.cups]
    return " ".join([*lines, *_draw(state, after, before)])


def _unnamed(cups: list[OwnCup]) -> list[OwnCup]:
    return [replace(cup, name="") for cup in cups]


def _draw(state: AnyGame, cup: CupState, before: CupState) -> list[str]:
    """The first round in words, if the ruling has made it."""
    if before.ties or not cup.ties:
        return []
    ties = "; ".join(" v ".join(state.clubs[club].name for club in tie.clubs) for tie in cup.ties)
    lines = [f"The draw for session {cup.ties[0].session}: {ties}."]
    if cup.byes:
        lines.append(f"Byes: {', '.join(state.clubs[club].name for club in cup.byes)}.")
    return [*lines, "Each of these matches needs a line-up."]


def _record(
    game: Game,
    state: AnyGame,
    key: str,
    before: CupState,
    text: str,
    reason: str,
    by: User,
    drawn: Data | None = None,
) -> None:
    after = cup_state(state, key)
    cups = (*before.cups, *after.cups)
    clubs = {club for cup in cups for club in (*cup.entrants, *direct_entrants(state, cup))}
    terms = {"key": key, "season": state.season, "before": to_data(before), "after": to_data(after)}
    record_ruling(game, CUP, text, reason, by, clubs=clubs, terms=terms | {"drawn": drawn})
