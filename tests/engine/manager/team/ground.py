"""A game of four managed clubs with first squads, in which tests schedule their own matches."""

from dataclasses import replace

from engine.inputs import Inputs, Size
from engine.manager.clubs import Player
from engine.manager.match import Referee
from engine.manager.new_game import new_game
from engine.manager.team.match_day import play_session
from engine.manager.team.orders import Lineup, Orders, Starter, Substitute
from engine.season.calendar import ScheduledCompetition

# Club 1's numbers, by position and SL. Club 2's are 21 higher, and so on.
GK19, GK10, SW14, DF19, DF17, DF13, DF12, DF10, DF3 = range(1, 10)
MF18, MF16, MF13, MF12, MF10, MF3, WG14, WG13, FW21, FW17, FW11, FW3 = range(10, 22)
ELEVEN = {
    "GK": [GK19],
    "SW": [SW14],
    "DF": [DF19, DF17, DF13],
    "MF": [MF18, MF16, MF13],
    "WG": [WG14],
    "FW": [FW21, FW17],
}
BENCH = (GK10, DF12, MF12, WG13, FW11)
_FIRST = new_game(Size(divisions=1, clubs=4), "ground")


def ground(session=1):
    game = _FIRST.copy()
    game.session = game.calendar[session]
    game.fixtures = []
    game.plan = replace(game.plan, league_rounds=tuple(range(1, 23)))  # A season of full length.
    game.competitions = [
        ScheduledCompetition(key="league", name="League", kind="division"),
        ScheduledCompetition(key="friendly", name="Friendlies", kind="friendly"),
    ]
    for club in game.clubs.values():
        club.seat = "manager"
        club.balances = {"k": 1000, "CP": 10}
    return game


def fixture(game, competition="league", home=1, away=2, session=None, **details):
    session = game.session.number if session is None else session
    return game.schedule(competition, "Round 1", session, home, away, **details)


def lineup(club=1, **changes):
    shift = 21 * (club - 1)
    starters = [Starter(player=n + shift, plays=at) for at, line in ELEVEN.items() for n in line]
    bench = [Substitute(player=number + shift) for number in BENCH]
    return Lineup(**{"starters": tuple(starters), "substitutes": tuple(bench)} | changes)


def with_starter(sheet, number, **changes):
    starters = [replace(s, **changes) if s.player == number else s for s in sheet.starters]
    return replace(sheet, starters=tuple(starters))


def add_player(game, club, position, age, skill):
    number, name, nationality = game.new_identity()
    player = Player(
        number=number, name=name, nationality=nationality, position=position, age=age, skill=skill
    )
    club.sign(player)
    return player


def play(game, lineups=None, seed="seed", **inputs):
    """Play the session with club 1's line-ups, by fixture. Returns the matches."""
    orders = {1: Orders(lineups=lineups)} if lineups else {}
    before = len(game.journal.played)
    play_session(game, Inputs(orders=orders, **inputs), seed, lambda _: Referee())
    return game.journal.played[before:]


def told(game, topic, club=1):
    return [n for n in game.journal.notices if n.topic == topic and n.club == club]


def change_rules(game, part, **figures):
    game.settings = replace(
        game.settings, **{part: replace(getattr(game.settings, part), **figures)}
    )
