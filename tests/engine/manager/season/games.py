"""Games whose results a test chooses, so that the season's rules can be worked out by hand."""

from unittest.mock import patch

from engine.inputs import Inputs, Size
from engine.manager.new_game import new_game
from engine.manager.resolve import resolve
from engine.season.calendar import Result


def make(leagues=1, divisions=3, clubs=12, seed="test"):
    return new_game(Size(leagues=leagues, divisions=divisions, clubs=clubs), seed)


def score(fixture, home, away):
    fixture.result = Result(home_goals=home, away_goals=away)


def lower_number_wins(fixture):
    """So each table ends in the order of its clubs' numbers."""
    score(fixture, *((1, 0) if fixture.home < fixture.away else (0, 1)))


def run(game, through, decide=lower_number_wins, **inputs):
    """Resolve up to and including a session. The journal is then that of all the runs."""

    def play_session(game, inputs, seed, referee_for):
        for fixture in game.fixtures_in(game.session.number):
            decide(fixture)

    journals = []
    with patch("engine.manager.resolve.play_session", play_session):
        for number in range(game.session.number, through + 1):
            game = resolve(game, Inputs(**inputs), f"seed {number}")
            journals.append(vars(game.journal))
    for part in list(journals[0]):
        setattr(game.journal, part, [each for journal in journals for each in journal[part]])
    return game


def paid(game, words):
    """What each club was credited for reasons that contain these words."""
    return {entry.club: entry.amount for entry in game.journal.entries if words in entry.reason}


def honours(game, title):
    return [honour for honour in game.journal.honours if honour.title == title]


def news(game, topic):
    return [notice.text for notice in game.journal.notices if notice.topic == topic]
