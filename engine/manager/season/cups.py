"""The League Cups and the Manager Cup: groups seeded by T16, a seeded bracket, and CP prizes."""

from collections.abc import Sequence

from engine.competitions.names import without_the
from engine.manager.clubs import Club
from engine.manager.season.formats import bracket, bracket_size, cup_format, snake
from engine.manager.season.leagues import Pyramids, league_key, league_title
from engine.manager.season.settings import CupRewards
from engine.manager.season.standings import fixtures_by_competition, qualifiers, tables_of
from engine.manager.state import Game
from engine.season.calendar import Fixture, ScheduledCompetition
from engine.season.fixtures import Pairing, group_name, round_robin

LEAGUE_CUP, MANAGER_CUP = "league-cup", "manager-cup"
FINISHES = ("winners", "runners-up", "semi-finalists", "quarter-finalists")
ROUND_NAMES = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}


def t16(game: Game, club: Club) -> int:
    return sum(club.best_skills(game.settings.season.seeding_players))


def cups(game: Game) -> list[ScheduledCompetition]:
    """The rulebook's cups. A game may also have cups of its own."""
    return [
        each
        for each in game.competitions
        if each.kind == "cup" and (each.league or each.key == MANAGER_CUP)
    ]


def entrants(game: Game, cup: ScheduledCompetition) -> list[int]:
    """The cup's clubs in seeding order: league by league, and then by T16."""
    clubs = [club for club in game.clubs.values() if cup.league in (None, club.league)]
    clubs.sort(key=lambda club: (club.league, -t16(game, club), game.drawn_lots[club.number]))
    return [club.number for club in clubs]


def group_sessions(game: Game, cup: ScheduledCompetition) -> tuple[int, ...]:
    plan = game.plan
    return plan.manager_cup_groups if cup.key == MANAGER_CUP else plan.league_cup_groups


def knockout_sessions(game: Game, cup: ScheduledCompetition) -> tuple[int, ...]:
    plan = game.plan
    return plan.manager_cup_knockouts if cup.key == MANAGER_CUP else plan.league_cup_knockouts


def rewards(game: Game, cup: ScheduledCompetition) -> CupRewards:
    rules = game.settings.season
    return rules.manager_cup if cup.key == MANAGER_CUP else rules.league_cup


def open_cups(game: Game, leagues: Pyramids) -> None:
    game.competitions += [
        ScheduledCompetition(
            key=league_key(league, LEAGUE_CUP),
            name=league_title(league, "League Cup", leagues=len(leagues)),
            kind="cup",
            league=league,
        )
        for league in leagues
    ]
    game.competitions.append(
        ScheduledCompetition(key=MANAGER_CUP, name="The Manager Cup", kind="cup")
    )


def draw_league_cups(game: Game) -> None:
    for cup in cups(game):
        if cup.key != MANAGER_CUP:
            draw_groups(game, cup)


def manager_cup_awaits_draw(game: Game) -> bool:
    """It is drawn in mid-season, from the T16s at that time."""
    begun = game.session.number >= game.plan.manager_cup_groups[0]
    return not (begun or game.fixtures_of(MANAGER_CUP))


def draw_manager_cup(game: Game) -> None:
    if game.session.number + 1 == game.plan.manager_cup_groups[0] and manager_cup_awaits_draw(game):
        draw_groups(game, game.competition(MANAGER_CUP))


def advance_cups(game: Game) -> None:
    """Pay the clubs that have just finished in a cup, and make the next round's fixtures."""
    scheduled, now = fixtures_by_competition(game), game.session.number
    for cup in cups(game):
        fixtures = scheduled[cup.key]
        for tie in fixtures:
            if tie.stage and tie.session == now:
                _end_run(game, cup, tie)
        if not fixtures or max(f.session for f in fixtures) != now:
            continue
        stage = max(fixture.stage for fixture in fixtures)
        if stage == 0:
            draw_round(game, cup, in_bracket_order(group_qualifiers(game, cup)), 1)
            continue
        ties = [fixture for fixture in fixtures if fixture.stage == stage]
        # A stored game may have no list for a round that is already drawn.
        left = game.still_in.get(cup.key) or [_winner(tie) for tie in ties]
        if len(left) > 1:
            draw_round(game, cup, left, stage + 1)
        else:
            crown(game, cup, left[0], ties[-1].opponent(left[0]))


def group_qualifiers(game: Game, cup: ScheduledCompetition) -> list[int]:
    """The clubs that go through as the groups stand, in seeding order."""
    return [row.club for row in qualifiers(game, tables_of(game, cup, game.fixtures_of(cup.key)))]


def in_bracket_order(seeds: Sequence[int]) -> list[int]:
    return [seeds[seed - 1] for seed in bracket(bracket_size(len(seeds))) if seed <= len(seeds)]


def crown(game: Game, cup: ScheduledCompetition, winner: int, beaten: int) -> None:
    club, name = game.clubs[winner], plain_name(cup)
    news = f"{club.name} beat {game.clubs[beaten].name} to win the {name}."
    game.honour(f"{name} winners", club, news, competition=cup.key)


def best_finishes(game: Game, cup: ScheduledCompetition, fixtures: list[Fixture]) -> dict[int, int]:
    """Maps each club in a finished cup's bracket to its index in `FINISHES` and the prizes."""
    ties = sorted((fixture for fixture in fixtures if fixture.stage), key=lambda tie: tie.stage)
    winner = game.still_in[cup.key][0] if cup.key in game.still_in else _winner(ties[-1])
    return {club: _losers_finish(tie) for tie in ties for club in tie.clubs} | {winner: 0}


def plain_name(cup: ScheduledCompetition) -> str:
    return without_the(cup.name)


def round_name(clubs_left: int) -> str:
    size = bracket_size(clubs_left)
    return ROUND_NAMES.get(size, f"Last {size}")


def _winner(tie: Fixture) -> int:
    assert tie.winner is not None
    return tie.winner


def _losers_finish(tie: Fixture) -> int:
    """1 for the final, 2 for a semi-final, and so on."""
    sizes = {name: size for size, name in ROUND_NAMES.items()}
    return (sizes.get(tie.round) or int(tie.round.removeprefix("Last "))).bit_length() - 1


def _end_run(game: Game, cup: ScheduledCompetition, tie: Fixture) -> None:
    if cup.key in game.still_in:
        game.still_in[cup.key].remove(tie.opponent(_winner(tie)))
    pay_prizes(game, cup, tie, _winner(tie))


def pay_prizes(game: Game, cup: ScheduledCompetition, tie: Fixture, winner: int) -> None:
    """Pay the tie's loser its prize. The final also pays its winner."""
    loser, finish = tie.opponent(winner), _losers_finish(tie)
    prizes = rewards(game, cup).cps[: len(FINISHES)]
    for club, place in [(winner, 0)] * (finish == 1) + [(loser, finish)]:
        if place < len(prizes):
            reason = f"Prize for {plain_name(cup)} {FINISHES[place]}"
            game.credit(game.clubs[club], prizes[place], "CP", reason, ("match", tie.number))


def draw_groups(game: Game, cup: ScheduledCompetition) -> None:
    seeded, sessions = entrants(game, cup), group_sessions(game, cup)
    count = cup_format(len(seeded), game.settings.season).groups
    for index, group in enumerate(snake(seeded, count)):
        name = group_name(index)
        cup.groups[name] = group
        for match, pairs in enumerate(round_robin(group)):
            for home, away in pairs:
                round = f"Group {name}, match {match + 1}"
                game.schedule(cup.key, round, sessions[match], home, away, neutral=True)
    text = f"The {plain_name(cup)} groups are drawn. Play begins in session {sessions[0]}."
    game.tell("Cups", text)


def draw_round(game: Game, cup: ScheduledCompetition, line: list[int], stage: int) -> None:
    """Pair the clubs in bracket order. If they don't fill a bracket, the top seeds have byes."""
    size, playing = bracket_size(len(line)), line
    game.still_in[cup.key] = list(line)
    if size > len(line):
        seeds = [club for club in entrants(game, cup) if club in line]
        byes = seeds[: size - len(line)]
        game.still_in[cup.key] = in_bracket_order(seeds)
        playing = [club for club in game.still_in[cup.key] if club not in byes]
        if stage == 1:
            cup.byes = byes
    # Count back from the final, so that every league's final is in the same session.
    session = knockout_sessions(game, cup)[1 - size.bit_length()]
    for home, away in zip(playing[::2], playing[1::2], strict=True):
        schedule_tie(game, cup, round_name(size), session, (home, away), stage)


def schedule_tie(
    game: Game, cup: ScheduledCompetition, round: str, session: int, clubs: Pairing, stage: int
) -> None:
    game.schedule(cup.key, round, session, *clubs, stage=stage, neutral=True, decider="shootout")
    pair = " v ".join(game.clubs[club].name for club in clubs)
    game.tell("Cups", f"{plain_name(cup)} {round.lower()}, session {session}: {pair}.")
