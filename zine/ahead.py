"""What is at stake in the next session."""

from analysis.models import Stake
from analysis.reading import stakes_of_turn
from matches.models import Fixture
from matches.queries import listed
from zine.angles.matches import is_round
from zine.facts import Facts
from zine.lines import Line

MAX_LEAGUE_MATCHES = 4
PRIZE_WORDS = {"first": "the title", "promotion": "promotion", "relegation": "relegation"}


def whats_at_stake(facts: Facts) -> list[Line]:
    season, number = facts.next_session.key
    coming = facts.game.fixtures.filter(season=season, session=number, turn__lte=facts.turn)
    ties = [line for fixture in listed(coming) if (line := _tie(fixture))]
    stakes = stakes_of_turn(facts.game, facts.turn)
    chosen: list[Stake] = []
    # What can be settled comes first. A club or a match is named only once.
    for stake in sorted(stakes, key=lambda each: not _settles(each)):
        if all(stake.club != each.club and stake.fixture != each.fixture for each in chosen):
            chosen.append(stake)
    return [*map(_stake, chosen[:MAX_LEAGUE_MATCHES]), *ties]


def _tie(fixture: Fixture) -> Line | None:
    if fixture.competition.kind == "play-off":
        kind = "next_play_off"
    elif is_round(fixture, "Final") or is_round(fixture, "Semi-final"):
        kind = "next_final" if is_round(fixture, "Final") else "next_semi_final"
    else:
        return None
    return Line(kind, match=fixture, home=fixture.home, away=fixture.away, cup=fixture.competition)


def _settles(stake: Stake) -> str:
    """The kind of line, if one result would make something certain."""
    if stake.prize == "relegation":
        return "must_not_lose" if stake.if_loss == 1 else "win_to_stay" if stake.if_win == 0 else ""
    return "win_to_clinch" if stake.if_win == 1 else "lose_and_out" if stake.if_loss == 0 else ""


def _stake(stake: Stake) -> Line:
    fixture = stake.fixture
    return Line(
        _settles(stake) or "stake",
        stake=stake,
        club=stake.club,
        other=fixture.away if stake.club == fixture.home else fixture.home,
        division=fixture.competition,
        prize=PRIZE_WORDS[stake.prize],
        if_win=stake.if_win,
        if_loss=stake.if_loss,
    )
