"""Opening polls, voting, and counting the votes on awards for the engine."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import Max
from django.utils import timezone

from clubs.seats import league_clubs
from community import writing
from community.models import Poll
from community.questions import ballots_of, find_question, has_prize, outcomes
from engine.problems import Problem, Refused, refuse_errors
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game

MAX_ANSWERS = 50


def open_poll(game: Game, by: User, question: str, answers: list[str], closes_at: datetime) -> Poll:
    question = writing.tidy_line(question)
    answers = list(dict.fromkeys(filter(None, map(writing.tidy_line, answers))))
    problems = writing.check_length("question", question, writing.MAX_TITLE_LENGTH)
    if not 2 <= len(answers) <= MAX_ANSWERS:
        problems.append(Problem("answers", f"Give 2 to {MAX_ANSWERS} answers, one a line."))
    if any(len(answer) > writing.MAX_TITLE_LENGTH for answer in answers):
        most = f"An answer may have at most {writing.MAX_TITLE_LENGTH} characters."
        problems.append(Problem("answers", most))
    refuse_errors(problems)
    with locked(game):
        writing.require_gm(game, by)
        if game.polls.filter(question=question, closes_at__gt=timezone.now()).exists():
            raise Refused(Problem("question", "A poll with this question is already open."))
        number = (game.polls.aggregate(last=Max("number"))["last"] or 0) + 1
        log(game, f"A poll was opened: {question}", by)
        return game.polls.create(
            number=number, question=question, answers=answers, closes_at=closes_at
        )


def close_poll(game: Game, by: User, number: int) -> None:
    with locked(game):
        writing.require_gm(game, by)
        now = timezone.now()
        if poll := game.polls.filter(number=number, closes_at__gt=now).first():
            poll.closes_at = now
            poll.save(update_fields=["closes_at"])
            log(game, f"A poll was closed early: {poll}", by)


def vote(game: Game, voter: User, key: str, choice: int, arrived: datetime) -> None:
    """Save a vote. It replaces any earlier vote by the same person, or for the same club."""
    with locked(game):
        club = writing.writers_club(game, voter)
        question = find_question(game, key, arrived)
        if question is None or not question.is_open:
            raise Refused("That poll has closed, so your vote was not counted.")
        if question.poll:
            valid = 1 <= choice <= len(question.poll.answers)
        elif club is None:
            raise Refused("Only managers vote for the awards.")
        elif choice == club.number and has_prize(game, question):
            raise Refused(f"{question.title} has a prize, so you can't vote for your own club.")
        else:
            valid = league_clubs(game).filter(number=choice).exists()
        if not valid:
            raise Refused("Choose one of the answers listed.")

        votes = game.votes.filter(poll=key)
        if votes.filter(voter=voter, choice=choice).exists():
            return
        (votes.filter(voter=voter) | (votes.filter(club=club) if club else votes.none())).delete()
        game.votes.create(poll=key, voter=voter, club=club, choice=choice)


def choose_winner(game: Game, by: User, key: str, club: int | None) -> None:
    """Give an award to the club that the GM chooses. None leaves it to the managers' vote."""
    with locked(game):
        writing.require_gm(game, by)
        question = find_question(game, key, timezone.now())
        if question is None or question.ballot is None or not question.ballot.gm_may_choose:
            raise Refused("That award is not the GM's to give in this session.")
        if outcomes(game, [question])[key].gms_choice == club:
            return
        game.votes.filter(poll=key, voter=None, total=0).delete()
        if club is None:
            log(game, f"{question.title} will be decided by the managers' vote.", by)
        elif winner := league_clubs(game).filter(number=club).first():
            game.votes.create(poll=key, choice=club)
            log(game, f"{question.title} will go to {winner}, by the GM's choice.", by, [club])
        else:
            raise Refused("Choose one of the clubs listed.")


def ballot_votes(game: Game) -> dict[str, dict[int, int]]:
    """The open session's votes, as the engine takes them."""
    questions = ballots_of(game, game.open_session, timezone.now())
    counted = outcomes(game, questions).values()
    return {
        question.ballot.key: {outcome.gms_choice: 1} if outcome.gms_choice else dict(outcome.votes)
        for question, outcome in zip(questions, counted, strict=True)
        if question.ballot
    }
