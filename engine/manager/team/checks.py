"""Errors in a club's orders, and warnings about orders that are probably mistakes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from engine.manager.clubs import Club, Player
from engine.manager.match.checks import check_side
from engine.manager.state import Game
from engine.manager.team.after_match.skill import why_no_gain
from engine.manager.team.forecast import Forecast, forecast
from engine.manager.team.gate import gate_receipts
from engine.manager.team.orders import Lineup, Orders, Preseason
from engine.manager.team.preseason_choices import check_choices
from engine.manager.team.sides import is_friendly, side_of
from engine.problems import Problem, under
from engine.team.missing_players import UNNAMED, MissingPlayer
from engine.words import in_words, session_name

# This is far above any real session, so an ordinary mistake gets a more exact message.
MAX_ENTRIES = 2000


def check_orders(game: Game, club: int, session: int, orders: Orders) -> list[Problem]:
    if sum(1 + _entries(lineup) for lineup in orders.lineups.values()) > MAX_ENTRIES:
        return [Problem("lineups", "These orders are far longer than any session allows.")]
    forecasts = forecast(game, club, session, orders)
    when = session_name(session)
    problems = [
        Problem(f"lineups.{number}", f"Your club has no match with the number {number} in {when}.")
        for number in sorted(orders.lineups.keys() - {each.fixture.number for each in forecasts})
    ]
    for match in forecasts:
        path, lineup = f"lineups.{match.fixture.number}", orders.lineups.get(match.fixture.number)
        if lineup is not None:
            problems += under(path, _lineup(game, match, lineup))
        elif not is_friendly(game, match.fixture) and game.clubs[club].seat == "manager":
            opponent = game.clubs[match.fixture.opponent(club)].name
            text = (
                f"With no line-up against {opponent}, the Assistant Coach picks one. That is an "
                "NMR, unless the match was added after the orders were sent."
            )
            problems.append(Problem(path, text, warning=True))
    problems += _funds(game, game.clubs[club], session, forecasts)
    if session == game.session.number and game.session.kind == "preseason":
        problems += under("preseason", check_choices(game, game.clubs[club], orders.preseason))
    elif orders.preseason != Preseason():
        problems.append(Problem("preseason", "These choices can be made only in the preseason."))
    return problems


def _entries(lineup: Lineup) -> int:
    places = (*lineup.starters, *lineup.substitutes)
    orders = (lineup.team_conditionals, lineup.player_conditionals, lineup.comments)
    return sum(map(len, (places, *orders, lineup.coaching, *(place.marks for place in places))))


def _lineup(game: Game, match: Forecast, lineup: Lineup) -> Iterator[Problem]:
    club, fixture, rules = match.club, match.fixture, game.settings.match
    opponent = game.clubs[fixture.opponent(club.number)]
    found = list(_strangers(club, opponent, lineup))
    named = {problem.field for problem in found if not problem.warning}
    for problem in check_side(side_of(game, club, fixture, lineup), rules):
        field = problem.field.replace("players", "starters", 1).replace(".name", ".player")
        # A side with missing players has placeholders in it, so its warnings would mislead.
        if field not in named and not (named and problem.warning):
            found.append(replace(problem, field=field))
    yield from found
    yield from _coaching(game, match, lineup)
    if any(not problem.warning for problem in found):
        return

    if len(lineup.substitutes) < min(rules.bench, len(club.players) - rules.starters):
        text = f"The bench has {rules.bench} places. The Assistant Coach will fill the empty ones."
        yield Problem("substitutes", text, warning=True)
    if (lineup.home_bonus or 0) > rules.least_home_bonus and not fixture.is_home_to(club.number):
        text = "The home bonus counts only at home, so it costs nothing here."
        yield Problem("home_bonus", text, warning=True)
    for index, starter in enumerate(lineup.starters):
        minute, player = match.exhausted_from.get(starter.player), club.player(starter.player)
        if player and minute and minute < match.minutes[player.number]:
            text = (
                f"{player.name} starts with EL {player.endurance} and runs out in minute {minute}. "
                "He then plays passive and risks a serious injury."
            )
            yield Problem(f"starters.{index}", text, warning=True)


def _strangers(club: Club, opponent: Club, lineup: Lineup) -> Iterator[Problem]:
    against = f"against {opponent.name}"
    for field, places, role in (
        ("starters", lineup.starters, f"starts {against}"),
        ("substitutes", lineup.substitutes, f"is on the bench {against}"),
    ):
        for index, place in enumerate(places):
            if (marker := club.player(place.player)) is None:
                yield MissingPlayer(f"{field}.{index}.player", player=place.player, role=role)
            if not all(map(opponent.player, place.marks)):
                name = marker.name if marker else UNNAMED
                text = f"{name} is to mark a player who is not with {opponent.name}."
                yield Problem(f"{field}.{index}.marks", text)
            elif len(set(place.marks)) < len(place.marks):
                text = "The second man to mark is the same as the first."
                yield Problem(f"{field}.{index}.marks", text, warning=True)
    for index, order in enumerate(lineup.player_conditionals):
        for field, number in (("player", order.player), ("on", order.on)):
            if number is not None and club.player(number) is None:
                path = f"player_conditionals.{index}.{field}"
                yield MissingPlayer(path, player=number, role=f"is in a conditional {against}")


def _coaching(game: Game, match: Forecast, lineup: Lineup) -> Iterator[Problem]:
    most = game.settings.team.coaching_slots
    if lineup.coaching and is_friendly(game, match.fixture):
        yield Problem("coaching", "There is no coaching in a friendly.")
    elif len(lineup.coaching) > most:
        yield Problem("coaching", f"A match has {most} coaching slots.")
    else:
        opponent = game.clubs[match.fixture.opponent(match.club.number)]
        for index, slot in enumerate(lineup.coaching):
            path, again = f"coaching.{index}", slot in lineup.coaching[:index]
            pupil = slot if slot == "OTF" else match.club.player(slot)
            if pupil is None:
                role = f"is to be coached against {opponent.name}"
                yield MissingPlayer(path, player=int(slot), role=role)
            elif fault := _slot(game, match, lineup, pupil, again=again):
                yield Problem(path, *fault)


def _slot(
    game: Game, match: Forecast, lineup: Lineup, player: Player | Literal["OTF"], *, again: bool
) -> tuple[str, bool] | None:
    """What is wrong with a coaching slot, and whether that is only a warning."""
    rules, club = game.settings.team, match.club
    if player == "OTF":
        if again:
            return "OTF can be coached once a match.", False
        if club.otf >= game.settings.match.most_otf:
            return f"OTF is already {club.otf}, the highest, so this slot will do nothing.", True
        return None
    if again:
        return f"{player.name} can be coached once a match.", False
    if player.is_youth:
        return f"{player.name} is a youth. He gains SL by seasoning, not by coaching.", False
    if player.number not in lineup.players:
        return f"{player.name} must be in the line-up or on the bench to be coached.", False
    if reason := why_no_gain(player, rules):
        return reason, True
    if match.minutes.get(player.number, 0) < rules.coaching_minutes:
        return f"{player.name} may not play the {rules.coaching_minutes} minutes he needs.", True
    return None


def _funds(game: Game, club: Club, session: int, forecasts: list[Forecast]) -> Iterator[Problem]:
    """Check the CPs and cash. For a later session a shortage is only a warning."""
    later = session != game.session.number
    cps, cash = club.balance("CP"), club.cash
    for match in forecasts:
        path = f"lineups.{match.fixture.number}"
        if match.cps > cps:
            text = f"This coaching needs {in_words(match.cps, 'CP')}, and you will have {cps}."
            yield Problem(f"{path}.coaching", text, warning=later)
        if match.cash > cash:
            text = (
                f"The home bonus and extra coaching slots cost {in_words(match.cash, 'k')}, "
                f"and you can count on {in_words(cash, 'k')} at kick-off."
            )
            yield Problem(path, text, warning=later)
        cps, cash = max(cps - match.cps, 0), max(cash - match.cash, 0)
        if not is_friendly(game, match.fixture):
            cash += gate_receipts(0, game.settings.team)
