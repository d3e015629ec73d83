"""What a club may choose in the preseason."""

from collections.abc import Iterator

from engine.manager.clubs import Club, Player
from engine.manager.match.terms import ABILITY_NAMES, QUALIFIED, Ability, Position
from engine.manager.state import Game
from engine.manager.team.costs import affordable_cps, cp_price, room_for_cps
from engine.manager.team.naming import check_name
from engine.manager.team.orders import Preseason
from engine.manager.team.staffroom import NOT_YOURS, why_not_captain
from engine.problems import Problem, Refused
from engine.team.missing_players import MissingPlayer
from engine.words import in_words

_ONLY_AT: dict[Ability, Position] = {
    "playmaker": "MF",
    "anchorman": "MF",
    "wingback": "DF",
    "chaser": "FW",
}


def rivals_wanted(game: Game) -> int:
    rules = game.settings.team
    return rules.rivals if len(game.clubs) >= rules.two_rivals_from else min(rules.rivals, 1)


def why_not_ability(game: Game, player: Player | None, ability: Ability) -> str:
    """Why the player can't be given the ability, or "" if he can."""
    rules = game.settings.team
    if player is None:
        return NOT_YOURS
    name, title, qualified = player.name, ABILITY_NAMES[ability], QUALIFIED[player.position]
    if player.ability:
        return f"{name} has {ABILITY_NAMES[player.ability]}, and a player has only one ability."
    if ability == "swansong" and player.age != rules.swansong_age:
        return f"A Swansong is for a player aged {rules.swansong_age}, and {name} is {player.age}."
    if player.age < rules.ability_age:
        return f"Abilities are for age {rules.ability_age} and over, and {name} is {player.age}."
    if ability in _ONLY_AT and _ONLY_AT[ability] not in qualified:
        return f"{title} is for a player qualified at {_ONLY_AT[ability]}, and {name} is not."
    if ability == "shooting-specialist" and "FW" in qualified:
        return f"{name} already shoots like a forward, so he can't be a {title}."
    return ""


def check_choices(game: Game, club: Club, choices: Preseason) -> Iterator[Problem]:
    if choices.cps is not None:
        yield from _cps(game, club, choices.cps)
    yield from _rivals(game, club, choices.rivals)
    faults = {"ability": ability_fault(game, club, choices)}
    if choices.captain is not None:
        faults["captain"] = why_not_captain(game, club, choices.captain)
    if choices.swansong is not None and choices.no_swansong:
        faults["swansong"] = "Either name a player for the Swansong or decline it."
    elif choices.swansong is not None:
        faults["swansong"] = why_not_ability(game, club.player(choices.swansong), "swansong")
    if club.last_place is None and (choices.bosman_position or choices.bosman_name.strip()):
        faults["bosman_position"] = "There is no Bosman draft before a game's first season."
    elif choices.bosman_name.strip():
        try:
            check_name(game, choices.bosman_name, "bosman_name")
        except Refused as refusal:
            yield Problem("bosman_name", f"Your Bosman pick needs another name. {refusal.reasons}")
    chosen = {
        "captain": (choices.captain, "is your choice as captain"),
        "ability": (choices.ability_player, "is your choice for a special ability"),
        "swansong": (choices.swansong, "is your choice for the Swansong"),
    }
    for field, fault in faults.items():
        if fault == NOT_YOURS:
            player, role = chosen[field]
            yield MissingPlayer(field, player=player or 0, role=role)
        elif fault:
            yield Problem(field, fault)


def _cps(game: Game, club: Club, cps: int) -> Iterator[Problem]:
    most, room = game.settings.team.most_cps, room_for_cps(club, game.settings)
    if not 0 <= cps <= most:
        yield Problem("cps", f"You can buy 0 to {most} CPs.")
    elif (price := cp_price(cps, game.settings)) > club.cash:
        yield Problem(
            "cps",
            f"{in_words(cps, 'CP')} would cost {in_words(price, 'k')}, and you have "
            f"{in_words(club.cash, 'k')}: enough for "
            f"{affordable_cps(club.cash, cps, game.settings)}.",
        )
    elif cps > room:
        text = f"A club holds at most {most} CPs, so Robin Hood would take {cps - room} of these."
        yield Problem("cps", text, warning=True)


def _rivals(game: Game, club: Club, rivals: tuple[int, ...]) -> Iterator[Problem]:
    wanted = rivals_wanted(game)
    rule = f"A club names {wanted} {'rival' if wanted == 1 else 'rivals'}."
    if len(rivals) > wanted:
        yield Problem("rivals", rule)
        return
    for index, rival in enumerate(rivals):
        if rival == club.number or rival not in game.clubs:
            yield Problem(f"rivals.{index}", "A rival must be another club in this game.")
        elif rival in rivals[:index]:
            yield Problem(f"rivals.{index}", f"You have named {game.clubs[rival].name} twice.")
    if 0 < len(rivals) < wanted:
        yield Problem("rivals", f"{rule} The Assistant Coach will name the rest.", warning=True)


def ability_fault(game: Game, club: Club, choices: Preseason) -> str:
    if choices.ability is None and choices.ability_player is None:
        return ""
    if choices.no_ability:
        return "Either give an ability or decline it."
    if choices.ability is None or choices.ability_player is None:
        return "Choose both an ability and the player who gets it."
    if choices.ability == "swansong":
        return "The Swansong is a choice of its own. Pick another ability here."
    if choices.ability_player == choices.swansong:
        return "A player has only one ability, so he can't have this and the Swansong."
    return why_not_ability(game, club.player(choices.ability_player), choices.ability)
