"""The League Cups and the Manager Cup: groups seeded by T16, a seeded bracket, and CP prizes."""

from collections.abc import Iterable, Sequence

from engine.manager.clubs import Club
from engine.manager.season.formats import bracket, cup_format, snake
from engine.manager.season.leagues import Pyramids, league_key, league_title
from engine.manager.season.settings import CupRewards
from engine.manager.season.standings import fixtures_by_competition, qualifiers, tables_of
from engine.manager.state import Game
from engine.season.calendar import Fixture, ScheduledCompetition
from engine.season.fixtures import group_name, round_robin

MANAGER_CUP = "manager-cup"
FINISHES = ("winners", "runners-up", "semi-finalists", "quarter-finalists")
ROUND_NAMES = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}


def t16(game: Game, club: Club) -> int:
    return sum(club.best_skills(game.settings.season.seeding_players))


def cups(game: Game) -> list[ScheduledCompetition]:
    return [competition for competition in game.competitions if competition.kind == "cup"]


def rewards(game: Game, cup: ScheduledCompetition) -> CupRewards:
    rules = game.settings.season
    return rules.manager_cup if cup.key == MANAGER_CUP else rules.league_cup


def open_cups(game: Game, leagues: Pyramids) -> None:
    """Draw the League Cups. The Manager Cup is drawn in mid-season, from the T16s at that time."""
    for league, pyramid in leagues.items():
        cup = ScheduledCompetition(
            key=league_key(league, "league-cup"),
            name=league_title(league, "League Cup", leagues=len(leagues)),
            kind="cup",
            league=league,
        )
        game.competitions.append(cup)
        clubs = [game.clubs[club] for division in pyramid for club in division]
        _draw_groups(game, cup, clubs, game.plan.league_cup_groups)
    game.competitions.append(
        ScheduledCompetition(key=MANAGER_CUP, name="The Manager Cup", kind="cup")
    )


def draw_manager_cup(game: Game) -> None:
    sessions = game.plan.manager_cup_groups
    if game.session.number + 1 == sessions[0]:
        _draw_groups(game, game.competition(MANAGER_CUP), game.clubs.values(), sessions)


def advance_cups(game: Game) -> None:
    """Pay the clubs that have just finished in a cup, and make the next round's fixtures."""
    scheduled = fixtures_by_competition(game)
    for cup in cups(game):
        fixtures = scheduled[cup.key]
        if not fixtures or max(f.session for f in fixtures) != game.session.number:
            continue
        stage = fixtures[-1].stage
        if stage == 0:
            seeds = [row.club for row in qualifiers(game, tables_of(game, cup, fixtures))]
            _schedule_ties(game, cup, [seeds[seed - 1] for seed in bracket(len(seeds))], 1)
            continue
        ties = [fixture for fixture in fixtures if fixture.stage == stage]
        _pay_prizes(game, cup, ties)
        if len(ties) > 1:
            _schedule_ties(game, cup, [_winner(tie) for tie in ties], stage + 1)
        else:
            winner, name = game.clubs[_winner(ties[0])], _plain_name(cup)
            beaten = game.clubs[ties[0].opponent(winner.number)]
            news = f"{winner.name} beat {beaten.name} to win the {name}."
            game.honour(f"{name} winners", winner, news, competition=cup.key)


def best_finishes(fixtures: list[Fixture]) -> dict[int, int]:
    """Maps each club in a finished cup's bracket to its index in `FINISHES` and the prizes."""
    stages: dict[int, list[Fixture]] = {}
    for fixture in fixtures:
        if fixture.stage:
            stages.setdefault(fixture.stage, []).append(fixture)
    return {club: finish for ties in stages.values() for club, finish, _ in _runs_ended(ties)}


def _plain_name(cup: ScheduledCompetition) -> str:
    return cup.name.removeprefix("The ")


def _winner(tie: Fixture) -> int:
    assert tie.winner is not None
    return tie.winner


def _runs_ended(ties: list[Fixture]) -> list[tuple[int, int, Fixture]]:
    """The club, finish and last match of each loser in a round, and of the final's winner."""
    ended = [(tie.opponent(_winner(tie)), len(ties).bit_length(), tie) for tie in ties]
    return [(_winner(ties[0]), 0, ties[0]), *ended] if len(ties) == 1 else ended


def _pay_prizes(game: Game, cup: ScheduledCompetition, ties: list[Fixture]) -> None:
    prizes = rewards(game, cup).cps[: len(FINISHES)]
    for club, finish, tie in _runs_ended(ties):
        if finish < len(prizes):
            reason = f"Prize for {_plain_name(cup)} {FINISHES[finish]}"
            game.credit(game.clubs[club], prizes[finish], "CP", reason, ("match", tie.number))


def _draw_groups(
    game: Game, cup: ScheduledCompetition, clubs: Iterable[Club], sessions: Sequence[int]
) -> None:
    rules, lots = game.settings.season, game.drawn_lots
    seeded = sorted(clubs, key=lambda c: (c.league, -t16(game, c), lots[c.number]))
    count = cup_format(len(seeded), rules).groups
    for index, group in enumerate(snake([club.number for club in seeded], count)):
        name = group_name(index)
        cup.groups[name] = group
        for match, pairs in enumerate(round_robin(group)):
            for home, away in pairs:
                round = f"Group {name}, match {match + 1}"
                game.schedule(cup.key, round, sessions[match], home, away, neutral=True)
    text = f"The {_plain_name(cup)} groups are drawn. Play begins in session {sessions[0]}."
    game.tell("Cups", text)


def _schedule_ties(game: Game, cup: ScheduledCompetition, line: list[int], stage: int) -> None:
    plan = game.plan
    sessions = plan.manager_cup_knockouts if cup.key == MANAGER_CUP else plan.league_cup_knockouts
    # Count back from the final, so that every league's final is in the same session.
    session = sessions[1 - len(line).bit_length()]
    name = ROUND_NAMES.get(len(line), f"Last {len(line)}")
    for home, away in zip(line[::2], line[1::2], strict=True):
        game.schedule(
            cup.key, name, session, home, away, stage=stage, neutral=True, decider="shootout"
        )
        pair = f"{game.clubs[home].name} v {game.clubs[away].name}"
        game.tell("Cups", f"{_plain_name(cup)} {name.lower()}, session {session}: {pair}.")
