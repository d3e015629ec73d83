"""Play-offs between clubs that are level on every tie-break for a place that matters."""

from itertools import combinations

from engine.mswl.season.calendar import PLAY_OFF_SESSION, PLAY_OFFS
from engine.mswl.season.divisions import record, rows_of, ties_that_matter
from engine.mswl.state import Game
from engine.season.calendar import ScheduledCompetition


def schedule_play_offs(game: Game) -> None:
    """Schedule the play-offs. If three or more clubs are level, they all meet each other once."""
    ties = [(each, *tie) for each in game.divisions for tie in ties_that_matter(game, each)]
    if ties:
        game.competitions.append(
            ScheduledCompetition(key=PLAY_OFFS, name="Play-offs", kind="play-off")
        )
    for division, first, clubs in ties:
        places = f"places {first} {'and' if len(clubs) == 2 else 'to'} {first + len(clubs) - 1}"
        for home, away in combinations(clubs, 2):
            game.schedule(
                PLAY_OFFS,
                f"{division.name}, {places}",
                PLAY_OFF_SESSION,
                home,
                away,
                neutral=True,
                decider="extra-time",
            )
        for club in (game.clubs[number] for number in clubs):
            game.tell("Play-offs", f"{club.name} play off for {places} in {division.name}.", club)


def settle_play_offs(game: Game, seed: str) -> None:
    clubs = {club for fixture in game.fixtures_of(PLAY_OFFS) for club in fixture.clubs}
    if clubs:
        name = "The drawing of lots in the play-offs"
        rank_play_offs(game, game.rolls.draw(seed, "lots", name=name, hat=sorted(clubs)))


def rank_play_offs(game: Game, lots: list[int]) -> None:
    """Rank the clubs by wins, including shootouts, then by the scores, then by lot."""
    fixtures = game.fixtures_of(PLAY_OFFS)
    winners = [fixture.winner for fixture in fixtures]
    rows = rows_of(game, lots, fixtures)
    rows.sort(key=lambda row: (-winners.count(row.club), record(row)))
    game.play_off_ranking = [row.club for row in rows]
