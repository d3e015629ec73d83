"""Turns a club's line-up, which has player numbers, into the team sheet of a match."""

from dataclasses import replace
from typing import assert_never

from engine.manager.clubs import Club, Player
from engine.manager.match import MatchPlayer, Side
from engine.manager.match.sheet import MatchDecider
from engine.manager.match.terms import Aggression, Position
from engine.manager.state import Game
from engine.manager.team.orders import Lineup, Starter, Substitute
from engine.season.calendar import Fixture


def is_friendly(game: Game, fixture: Fixture) -> bool:
    return game.competition(fixture.competition).kind == "friendly"


def match_decider(fixture: Fixture) -> MatchDecider:
    """The Manager has no extra time, so a match that needs a winner goes straight to a shootout."""
    match fixture.decider:
        case "none":
            return "none"
        case "shootout" | "extra-time":
            return "shootout"
        case _:
            assert_never(fixture.decider)


def match_player(
    player: Player,
    plays: Position | None = None,
    aggression: Aggression = "n",
    marks: tuple[str, ...] = (),
) -> MatchPlayer:
    return MatchPlayer(
        name=player.name,
        position=player.position,
        age=player.age,
        skill=player.skill,
        endurance=player.endurance,
        suspended=player.ban > 0,
        ability=player.ability,
        plays=plays,
        aggression=aggression,
        marks=marks,
    )


def side_of(
    game: Game, club: Club, fixture: Fixture, lineup: Lineup, *, assistant: bool = False
) -> Side:
    """The team sheet for a line-up, which may be unfinished. Every entry keeps its index.

    A player who is not on the roster becomes a placeholder with SL 0, and can't be marked.
    """
    opponent = game.clubs[fixture.opponent(club.number)]
    squad = {player.number: player for player in club.players}
    targets = {player.number: player.name for player in opponent.players}
    friendly = is_friendly(game, fixture)

    def name(number: int) -> str:
        return squad[number].name if number in squad else f"#{number}"

    def listed(place: Substitute) -> MatchPlayer:
        plays = place.plays if isinstance(place, Starter) else None
        if place.player not in squad:
            return MatchPlayer(name=name(place.player), position="MF", skill=0, plays=plays)
        marks = tuple(targets[mark] for mark in place.marks if mark in targets)
        player = match_player(squad[place.player], plays, place.aggression, marks)
        # A friendly uses no EL, so a player who is fit to start one can't tire in it.
        if friendly and player.endurance >= 0:
            return replace(player, endurance=game.settings.team.most_endurance)
        return player

    bonus = lineup.home_bonus if fixture.is_home_to(club.number) else None
    return Side(
        name=club.name,
        players=tuple(map(listed, lineup.starters)),
        substitutes=tuple(map(listed, lineup.substitutes)),
        tactic=lineup.tactic,
        otf=club.otf,
        morale=club.morale,
        home_bonus=game.settings.match.least_home_bonus if bonus is None else bonus,
        declared_rival=opponent.number in club.rivals,
        team_conditionals=lineup.team_conditionals,
        player_conditionals=tuple(order.with_names(name) for order in lineup.player_conditionals),
        comments=lineup.comments,
        assistant=assistant,
    )
