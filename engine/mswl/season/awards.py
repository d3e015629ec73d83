"""Honours and prize money (sections 12 and 13). The money is paid in the close season."""

from collections.abc import Mapping

from engine.mswl.clubs import Club, Player
from engine.mswl.season.calendar import (
    COACH_OF_THE_SEASON,
    CUP_NAMES,
    FA_CUP,
    FA_SHIELD,
    PARR_CUP,
    YOUTH_CUP,
    cup_name,
)
from engine.mswl.season.cups import best_finishes
from engine.mswl.season.divisions import league_prize, league_table
from engine.mswl.settings import Settings
from engine.mswl.state import Game, Scorer
from engine.season.calendar import Ballot, ScheduledCompetition


def count_league_goals(game: Game, division: int, club: Club, player: Player, goals: int) -> None:
    for scorer in game.scorers:
        if scorer.player == player.number and scorer.division == division:
            break
    else:
        scorer = Scorer(division=division, player=player.number, name=player.name, club=club.number)
        game.scorers.append(scorer)
    scorer.club = club.number
    scorer.goals += goals


def _pay(game: Game, number: int, amount: int, reason: str) -> None:
    club = game.clubs[number]
    if amount and club.seat != "non-league":
        game.credit(club, amount, "k", f"Prize: {reason}")
        game.tell("Prizes", f"{club.name} receive {amount:,}k: {reason}.", club)


def _shares(prize: int, winners: int) -> list[int]:
    """Share a prize as evenly as possible, in whole k."""
    return [prize // winners + (index < prize % winners) for index in range(winners)]


def crown_cup_winners(game: Game) -> None:
    """Give the honour for each cup final that was played in this session."""
    played = {each.fixture.competition for each in game.journal.played if each.fixture.stage}
    for cup in CUP_NAMES:
        if cup in played:
            crown_cup_winner(game, cup)


def crown_cup_winner(game: Game, cup: str) -> None:
    """Give the cup's honour, if its final has been played."""
    if finishes := best_finishes(game, cup):
        club, beaten = game.clubs[finishes[0][0]], game.clubs[finishes[1][0]]
        name = cup_name(game, cup)
        news = f"{club.name} win the {name}, beating {beaten.name}."
        game.honour(f"{name} winners", club, news, competition=cup)


def award_prizes(game: Game) -> None:
    for division in game.divisions:
        crown_champions(game, division)
        _league_prizes(game, division)
        _leading_scorer(game, division)
    money = game.settings.money
    for cup, prizes in (
        (FA_CUP, money.fa_cup_prizes),
        (FA_SHIELD, money.fa_shield_prizes),
        (PARR_CUP, money.alan_parr_cup_prizes),
        (YOUTH_CUP, money.youth_cup_prizes),
    ):
        finishes = ("winners", "runners-up", "semi-finalists")
        for clubs, prize, finish in zip(best_finishes(game, cup), prizes, finishes, strict=False):
            for club in clubs:
                _pay(game, club, prize, f"{cup_name(game, cup)} {finish}")


def crown_champions(game: Game, division: ScheduledCompetition) -> None:
    rows, title = league_table(game, division).rows, f"{division.name} champions"
    champions = game.clubs[rows[0].club]
    news = f"{champions.name} are {title}, with {rows[0].points} points."
    game.honour(title, champions, news, competition=division.key)


def _league_prizes(game: Game, division: ScheduledCompetition) -> None:
    for place, row in enumerate(league_table(game, division).rows, 1):
        reason = f"{division.name} champions" if place == 1 else f"{division.name}, place {place}"
        _pay(game, row.club, league_prize(game, division, place), reason)


def _leading_scorer(game: Game, division: ScheduledCompetition) -> None:
    scorers = [scorer for scorer in game.scorers if scorer.division == division.division]
    most = max((scorer.goals for scorer in scorers), default=0)
    leaders = [scorer for scorer in scorers if scorer.goals == most]
    title = f"{division.name} leading scorer"
    shares = _shares(game.settings.money.leading_scorer, len(leaders))
    for scorer, share in zip(leaders, shares, strict=True):
        club = game.clubs[scorer.club]
        news = f"{title}: {scorer.name} of {club.name}, with {most} goals."
        game.honour(title, club, news, competition=division.key, player=scorer.player)
        _pay(game, club.number, share, f"{title}, {scorer.name}")


def ballot_prize(settings: Settings, ballot: Ballot) -> int:
    return settings.money.coach_of_the_season if ballot == COACH_OF_THE_SEASON else 0


def coach_of_the_season(game: Game, votes: Mapping[int, int]) -> None:
    most = max((votes.get(club.number, 0) for club in game.league_clubs), default=0)
    winners = [club for club in game.league_clubs if most and votes.get(club.number) == most]
    title = COACH_OF_THE_SEASON.title
    shares = _shares(ballot_prize(game.settings, COACH_OF_THE_SEASON), len(winners))
    for club, share in zip(winners, shares, strict=True):
        game.honour(title, club, f"The manager of {club.name} is voted {title}.")
        _pay(game, club.number, share, title)
