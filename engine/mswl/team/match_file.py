"""Joins two team sheets into a match, for the run and for the odds."""

from engine.mswl.match import Match, Side
from engine.mswl.optional.rivals import are_rivals
from engine.mswl.state import Game
from engine.season.calendar import Fixture


def match_file(game: Game, fixture: Fixture, home: Side, away: Side) -> Match:
    return Match(
        rules="mswl",
        neutral=fixture.neutral,
        decider=fixture.decider,
        home_lead=fixture.home_lead,
        rivals=are_rivals(game, fixture),
        home=home,
        away=away,
        settings=game.settings.match,
        own_goal_chance=game.settings.optional.own_goal_percent,
    )
