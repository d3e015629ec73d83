"""Plays the GM's cups. Each round is an open draw, made as soon as the round before has ended."""

from engine.competitions.names import without_the
from engine.competitions.records import OwnCup
from engine.game import AnyGame
from engine.journal import Cause
from engine.season.calendar import Fixture, ScheduledCompetition
from engine.season.fixtures import Pairing, knockout_round_name
from engine.words import in_words

FINISHES = ("winners", "runners-up", "semi-finalists")


def held_cups(game: AnyGame) -> list[OwnCup]:
    return [cup for cup in game.own_cups if cup.entrants]


def still_in(game: AnyGame, cup: OwnCup) -> list[int]:
    ties = game.fixtures_of(cup.key)
    out = {tie.opponent(winner) for tie in ties if (winner := tie.winner) is not None}
    return [club for club in cup.entrants if club not in out]


def planned_rounds(cup: OwnCup) -> list[tuple[int, str]]:
    """The session and name of each of this season's rounds."""
    sessions = cup.round_sessions
    return [
        (session, knockout_round_name(2 ** (len(sessions) - played), played + 1))
        for played, session in enumerate(sessions)
    ]


def undrawn_own_cups(game: AnyGame, club: int, session: int) -> list[ScheduledCompetition]:
    """The cups that may still give the club a match then. Only its own fixtures are read."""
    possible = []
    for cup in held_cups(game):
        if session in cup.round_sessions and club in still_in(game, cup):
            competition = game.competition(cup.key)
            has_bye = session == cup.round_sessions[0] and club in competition.byes
            ties = (tie for tie in game.fixtures_of(cup.key) if club in tie.clubs)
            if not has_bye and all(tie.session != session for tie in ties):
                possible.append(competition)
    return possible


def finalists(game: AnyGame, cup: OwnCup) -> list[int]:
    """The winner and the runner-up. Empty until the final has been played."""
    for tie in game.fixtures_of(cup.key):
        if tie.stage == len(cup.round_sessions) and tie.winner is not None:
            return [tie.winner, tie.opponent(tie.winner)]
    return []


def advance_own_cups(game: AnyGame, seed: str, topic: str) -> None:
    """Call this after a session's matches. It draws the next rounds, and crowns the winners."""
    for cup in held_cups(game):
        if game.session.number == cup.round_sessions[-1]:
            _reward(game, cup)
        elif game.session.number in cup.round_sessions:
            draw_round(game, cup, seed, topic)


def reward_own_cups(game: AnyGame) -> None:
    """Give the honour and the prizes of every cup whose final has been played."""
    for cup in held_cups(game):
        if finalists(game, cup):
            _reward(game, cup)


def draw_round(game: AnyGame, cup: OwnCup, seed: str, topic: str) -> None:
    """The first clubs out of the hat have byes, so that the next round has a power of two."""
    stage = max((tie.stage for tie in game.fixtures_of(cup.key)), default=0) + 1
    name = f"The {without_the(cup.name)} draw"
    hat = game.rolls.draw(seed, "draw", cup.key, stage, name=name, hat=sorted(still_in(game, cup)))
    spare = 2 ** (len(cup.round_sessions) - stage + 1) - len(hat)
    byes, playing = hat[:spare], hat[spare:]
    for pair in zip(playing[::2], playing[1::2], strict=True):
        tie = schedule_tie(game, cup, stage, pair)
        home, away = (game.clubs[club].name for club in pair)
        when = f"in session {tie.session}{', on neutral ground' if tie.neutral else ''}"
        game.tell(topic, f"{cup.name}, {tie.round}: {home} v {away}, {when}.")
    if byes:
        game.competition(cup.key).byes = byes
        names = ", ".join(sorted(game.clubs[club].name for club in byes))
        game.tell(topic, f"{cup.name}, {planned_rounds(cup)[0][1]}: a bye for {names}.")


def schedule_tie(game: AnyGame, cup: OwnCup, stage: int, clubs: Pairing) -> Fixture:
    session, name = planned_rounds(cup)[stage - 1]
    is_final = session == cup.round_sessions[-1]
    neutral = cup.venue == "neutral" or (cup.venue == "neutral-final" and is_final)
    return game.schedule(
        cup.key, name, session, *clubs, stage=stage, neutral=neutral, decider=cup.decider
    )


def crown(game: AnyGame, cup: OwnCup) -> None:
    winner, beaten = (game.clubs[club] for club in finalists(game, cup))
    news = f"{winner.name} beat {beaten.name} to win the {without_the(cup.name)}."
    game.honour(f"{without_the(cup.name)} winners", winner, news, competition=cup.key)


def _reward(game: AnyGame, cup: OwnCup) -> None:
    crown(game, cup)
    ties, (winner, runner_up) = game.fixtures_of(cup.key), finalists(game, cup)
    final = max(ties, key=lambda tie: tie.stage)
    semi_finalists = [club for tie in ties if tie.stage == final.stage - 1 for club in tie.clubs]
    placed = [winner], [runner_up], [club for club in semi_finalists if club not in final.clubs]
    for numbers, prize, finish in zip(placed, cup.prizes, FINISHES, strict=False):
        for club in (game.clubs[number] for number in numbers):
            if prize and club.seat != "non-league":
                reason = f"{without_the(cup.name)} {finish}"
                cause: Cause = "match", final.number
                game.credit(club, prize, cup.currency, f"Prize for {reason}", cause)
                text = f"{club.name} receive {in_words(prize, cup.currency)}: {reason}."
                game.tell("Prizes", text, club)
