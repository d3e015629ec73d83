"""Plays a session's matches. It applies the roster limits first and the bans last."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from engine.dice import Dice
from engine.failures import match_name, working_on
from engine.inputs import Inputs
from engine.manager.clubs import Club
from engine.manager.match import Match, Referee, Side, match_morale, play_match
from engine.manager.match.inputs import match_inputs
from engine.manager.settings import Settings
from engine.manager.state import Game
from engine.manager.team.absences import mark_absence
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.after_match.steps import after_match, suspensions
from engine.manager.team.assistant import assistants_lineup, with_assistants_coaching
from engine.manager.team.assistants_choices import assistants_captain
from engine.manager.team.computer.lineups import computers_lineup, scouted_side, with_coaching
from engine.manager.team.costs import home_bonus_costs
from engine.manager.team.gate import attendance, friendly_receipts, gate_receipts
from engine.manager.team.orders import Lineup, Orders
from engine.manager.team.repairs import repair
from engine.manager.team.roster import automatic_retirements, forced_signings
from engine.manager.team.sides import is_friendly, match_decider, side_of
from engine.manager.team.staffroom import appoint_captain, captain_of
from engine.match.rolling import play_fixture
from engine.season.calendar import Fixture


def play_session(
    game: Game,
    inputs: Inputs[Orders, Settings],
    seed: str,
    referee_for: Callable[[Fixture], Referee],
) -> None:
    fixtures = game.fixtures_in(game.session.number)
    orders = inputs.orders
    dps = {player.number: player.dps for club in game.clubs.values() for player in club.players}
    # Computer managers scout before any match is played, so they know no more than people do.
    scouted = {
        (fixture.number, club): scouted_side(game, game.clubs[fixture.opponent(club)], fixture)
        for fixture in fixtures
        for club in fixture.clubs
        if game.clubs[club].seat == "computer"
    }
    competitive: dict[int, list[Fixture]] = {club: [] for club in game.clubs}

    for fixture in fixtures:
        clubs = [game.clubs[number] for number in fixture.clubs]
        friendly = is_friendly(game, fixture)
        sent = {n: orders[n].lineups.get(fixture.number) for n in fixture.clubs if n in orders}
        for club in clubs:
            dice = game.rolls.dice(seed, "signing", fixture.number, club.number, name="", inputs={})
            with working_on(club.name):
                _prepare_roster(game, club, sent.get(club.number), dice, friendly)
            if not friendly:
                competitive[club.number].append(fixture)
        with working_on(match_name(game, fixture)):
            sheets = [
                _team_sheet(game, club, fixture, sent.get(club.number), scouted) for club in clubs
            ]
            _play(game, fixture, sheets, seed, referee_for(fixture))

    for club in game.clubs.values():
        with working_on(club.name):
            suspensions(game, club, dps)
            mark_absence(game, club, competitive[club.number], inputs)


def _prepare_roster(
    game: Game, club: Club, sent: Lineup | None, dice: Dice, friendly: bool
) -> None:
    if not friendly:
        automatic_retirements(game, club)
    forced_signings(game, club, sent, dice, friendly=friendly)
    needs_captain = not friendly and club.seat != "manager" and captain_of(club) is None
    if needs_captain and (captain := assistants_captain(game, club)):
        appoint_captain(game, club, captain)


def _team_sheet(
    game: Game,
    club: Club,
    fixture: Fixture,
    sent: Lineup | None,
    scouted: dict[tuple[int, int], Side],
) -> tuple[Lineup, Side]:
    if sent is not None:
        lineup, notes = repair(game, club, fixture, sent)
        if notes:
            opponent = game.clubs[fixture.opponent(club.number)].name
            text = f"The Assistant Coach mended your orders against {opponent}. {' '.join(notes)}"
            game.tell("Orders", text, club, audience="club")
    else:
        lineup = _picked_lineup(game, club, fixture, scouted)
        game.rolls.made.lineups.setdefault(club.number, {})[fixture.number] = lineup
    assistant = sent is None or len(lineup.starters) < game.settings.match.starters
    return lineup, side_of(game, club, fixture, lineup, assistant=assistant)


def _picked_lineup(
    game: Game, club: Club, fixture: Fixture, scouted: dict[tuple[int, int], Side]
) -> Lineup:
    """The side picked in an undone run stands, as a manager's does, unless it has been spoiled."""
    for lineup in game.rolls.earlier_lineups(club.number, fixture.number, Lineup):
        fit = {player.number for player in club.players if player.is_available}
        can_start = fit.issuperset(place.player for place in lineup.starters)
        # Coaching comes after the match, so a change to the club's CPs must not spoil the side.
        side = replace(lineup, coaching=())
        if can_start and not repair(game, club, fixture, side)[1]:
            if club.seat == "computer" and not is_friendly(game, fixture):
                return with_coaching(game, club, side)
            if any(run.from_match_files for run in game.rolls.undone):
                lineup = with_assistants_coaching(game, club, side)
            return repair(game, club, fixture, lineup)[0]
    match club.seat:
        case "computer":
            return computers_lineup(game, club, fixture, scouted[fixture.number, club.number])
        case "manager" | "vacant" | "non-league":
            return assistants_lineup(game, club)
        case _:
            assert_never(club.seat)


def _play(
    game: Game, fixture: Fixture, sheets: list[tuple[Lineup, Side]], seed: str, referee: Referee
) -> None:
    settings = game.settings
    home, away = game.clubs[fixture.home], game.clubs[fixture.away]
    (home_lineup, home_side), (away_lineup, away_side) = sheets
    friendly = is_friendly(game, fixture)
    crowd = attendance(
        match_morale(home_side, away_side, settings.match) + home.morale_bonus,
        match_morale(away_side, home_side, settings.match) + away.morale_bonus,
        settings.team,
        neutral=fixture.neutral,
    )
    home_gate, away_gate = (
        friendly_receipts(club, settings.team) if friendly else gate_receipts(crowd, settings.team)
        for club in (home, away)
    )
    match = Match(
        home=home_side,
        away=away_side,
        neutral=fixture.neutral,
        decider=match_decider(fixture),
        home_lead=fixture.home_lead,
        referee=referee,
        settings=settings.match,
        attendance=0 if friendly else crowd,
        gate=(home_gate, away_gate),
    )
    report, used = play_fixture(game, fixture, match, seed, play_match, match_inputs)

    advertising = home_bonus_costs(settings)[home_side.home_bonus]
    reason = f"Home bonus of {home_side.home_bonus} against {away.name}"
    game.debit(home, advertising, "k", reason, ("match", fixture.number))
    for club, opponent, gate, lineup, own, other in (
        (home, away, home_gate, home_lineup, report.home, report.away),
        (away, home, away_gate, away_lineup, report.away, report.home),
    ):
        reason = f"Gate receipts {'for the friendly ' if friendly else ''}against {opponent.name}"
        game.credit(club, gate, "k", reason, ("match", fixture.number))
        if friendly:
            club.paid_friendlies += bool(gate)
            continue
        squad = {player.name: player for player in club.players}
        outing = Outing(
            club=club,
            opponent=opponent,
            fixture=fixture.number,
            report=own,
            played=[(squad[seen.name], seen) for seen in own.appearances],
            margin=own.goals - other.goals,
            coaching=lineup.coaching,
        )
        with working_on(club.name):
            after_match(game, outing, Dice(used, "physio", fixture.number, club.number))
        automatic_retirements(game, club)  # Forced signings may have overfilled the roster.
