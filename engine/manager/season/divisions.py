"""The league: its schedule, titles, Wooden Spoon, play-offs, promotion and relegation."""

from functools import partial

from engine.journal import PROMOTION_NEWS
from engine.manager.season.calendar import spread
from engine.manager.season.leagues import Pyramids, league_key, league_title
from engine.manager.season.standings import division_tables, exchange_with
from engine.manager.state import Game
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import schedule_division
from engine.season.tables import Row

PLAY_OFFS = "play-offs"
WOODEN_SPOON = "Wooden Spoon"
# The change in division number for a club that goes up or down, and the word for each.
UP, DOWN = -1, 1
MOVES = {UP: "promotion", DOWN: "relegation"}


def schedule_divisions(game: Game, leagues: Pyramids, seed: str) -> None:
    for league, pyramid in leagues.items():
        for number, clubs in enumerate(pyramid, 1):
            division = ScheduledCompetition(
                key=league_key(league, f"division-{number}"),
                name=league_title(league, f"Division {number}", leagues=len(leagues)),
                kind="division",
                league=league,
                division=number,
                groups={"": clubs},
            )
            schedule_division(game, division, seed, partial(spread, slots=game.plan.league_rounds))


def add_play_offs(game: Game, leagues: Pyramids) -> None:
    """Add a play-off competition for each league that will have play-offs."""
    having = {
        division.league
        for division in game.divisions
        if (moves := exchange_with(game, division, DOWN)) and moves.play_offs
    }
    game.competitions += [
        ScheduledCompetition(
            key=league_key(league, PLAY_OFFS),
            name=league_title(league, "Play-offs", leagues=len(leagues)),
            kind="play-off",
            league=league,
        )
        for league in leagues
        if league in having
    ]


def finish_league(game: Game) -> None:
    if game.session.number == game.plan.league_rounds[-1]:
        close_league(game)


def close_league(game: Game) -> None:
    """Give the titles and Wooden Spoons, and schedule the play-offs."""
    for division, rows in division_tables(game):
        first, last = game.clubs[rows[0].club], game.clubs[rows[-1].club]
        title = f"{division.name} {'champions' if division.division == 1 else 'winners'}"
        news = f"{first.name} are {title}, with {rows[0].points} points."
        game.honour(title, first, news, competition=division.key)
        if exchange_with(game, division, DOWN) is None:
            news = f"{last.name} finish last in {division.name} and take the Wooden Spoon."
            game.honour(WOODEN_SPOON, last, news, competition=division.key)
        for step in MOVES:
            automatic, playing_off = in_line(game, division, rows, step)
            for club in automatic:
                _announce_move(game, division, club, step)
            if playing_off:
                _schedule_play_off(game, division, playing_off, step)


def finish_play_offs(game: Game) -> None:
    if game.session.number == game.plan.play_offs:
        announce_play_off_moves(game)


def announce_play_off_moves(game: Game) -> None:
    winners = play_off_winners(game)
    for division, rows in division_tables(game):
        for step in MOVES:
            if playing_off := in_line(game, division, rows, step)[1]:
                club = moved_by_play_off(playing_off, winners, step)
                _announce_move(game, division, club, step, " after their play-off")


def promote_and_relegate(game: Game) -> None:
    winners = play_off_winners(game)
    for division, rows in division_tables(game):
        for place, row in enumerate(rows, 1):
            game.clubs[row.club].last_place = place
            game.clubs[row.club].last_division_size = len(rows)
        for step in MOVES:
            moving, playing_off = in_line(game, division, rows, step)
            if playing_off:
                moving.append(moved_by_play_off(playing_off, winners, step))
            for club in moving:
                game.clubs[club].division += step


def in_line(
    game: Game, division: ScheduledCompetition, rows: list[Row], step: int
) -> tuple[list[int], list[int]]:
    """The clubs that move automatically, and the two that play off, with the higher one first."""
    moves = exchange_with(game, division, step)
    if moves is None:
        return [], []
    from_end = [row.club for row in rows][::-step]
    playing_off = from_end[moves.automatic : moves.automatic + 2] if moves.play_offs else []
    return from_end[: moves.automatic], playing_off[::-step]


def _schedule_play_off(
    game: Game, division: ScheduledCompetition, clubs: list[int], step: int
) -> None:
    assert game.plan.play_offs is not None and division.league is not None
    fixture = game.schedule(
        league_key(division.league, PLAY_OFFS),
        f"{division.name} {MOVES[step]} play-off",
        game.plan.play_offs,
        clubs[0],
        clubs[1],
        stage=1,
        neutral=True,
        decider="shootout",
    )
    home, away = (game.clubs[club].name for club in fixture.clubs)
    game.tell("Play-offs", f"{home} meet {away} in the {division.name} {MOVES[step]} play-off.")


def play_off_winners(game: Game) -> set[int | None]:
    keys = {each.key for each in game.competitions if each.kind == "play-off"}
    return {fixture.winner for fixture in game.fixtures if fixture.competition in keys}


def moved_by_play_off(clubs: list[int], winners: set[int | None], step: int) -> int:
    """The winner of a promotion play-off, or the loser of a relegation play-off."""
    return next(club for club in clubs if (club in winners) == (step == UP))


def _announce_move(
    game: Game, division: ScheduledCompetition, club: int, step: int, how: str = ""
) -> None:
    moved = "promoted" if step == UP else "relegated"
    text = f"{game.clubs[club].name} are {moved} from {division.name}{how}."
    game.tell(PROMOTION_NEWS, text, game.clubs[club])
