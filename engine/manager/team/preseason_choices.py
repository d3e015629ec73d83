"""What a club may choose in the preseason, and what the assistant chooses if it doesn't."""

from collections.abc import Iterator

from engine.game import in_words
from engine.manager.clubs import Club, Player
from engine.manager.match.terms import QUALIFIED, Ability, Position
from engine.manager.state import Game
from engine.manager.team.budget import useful_cps
from engine.manager.team.costs import affordable_cps, cp_price, room_for_cps
from engine.manager.team.naming import check_name
from engine.manager.team.orders import Preseason
from engine.manager.team.prospects import neediest_position
from engine.manager.team.settings import TeamSettings
from engine.manager.team.staffroom import (
    NOT_YOURS,
    captain_of,
    possible_captains,
    why_not_captain,
)
from engine.problems import Problem, Refused

ABILITY_NAMES: dict[Ability, str] = {
    "swansong": "Swansong",
    "athletic": "Athletic",
    "playmaker": "Playmaker",
    "anchorman": "Anchorman",
    "wingback": "Wingback",
    "chaser": "Chaser",
    "passer": "Passer",
    "big-match-player": "Big Match Player",
    "shooting-specialist": "Shooting Specialist",
    "leader": "Leader",
}
_ONLY_AT: dict[Ability, Position] = {
    "playmaker": "MF",
    "anchorman": "MF",
    "wingback": "DF",
    "chaser": "FW",
}


def rivals_wanted(game: Game) -> int:
    rules = game.settings.team
    return rules.rivals if len(game.clubs) >= rules.two_rivals_from else min(rules.rivals, 1)


def bosman_skill(game: Game, club: Club) -> int | None:
    """None if the club has no pick."""
    if club.last_place is None:
        return None
    clubs = club.last_division_size or len(_division(game, club))
    return bosman_level(club.last_place, clubs, game.settings.team)


def bosman_level(place: int, clubs: int, rules: TeamSettings) -> int:
    """Table 17, stretched over a smaller division."""
    table, last = rules.bosman_skills, max(clubs, place, 2)
    return table[((place - 1) * (len(table) - 1) * 2 + last - 1) // (2 * (last - 1))]


def why_not_ability(game: Game, player: Player | None, ability: Ability) -> str:
    """Empty if he can be given it."""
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
    faults = {"ability": _ability_fault(game, club, choices)}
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
            yield from refusal.problems
    yield from (Problem(field, fault) for field, fault in faults.items() if fault)


def completed_choices(game: Game, club: Club, choices: Preseason) -> Preseason:
    """The manager's choices where they still stand, and the assistant's for the rest."""
    wanted = choices.cps
    if wanted is None:
        wanted = min(game.settings.team.cheap_cps, useful_cps(game, club))

    captain = choices.captain
    if captain is None or why_not_captain(game, club, captain):
        captain = _number(assistants_captain(game, club))

    ability, gifted = choices.ability, choices.ability_player
    if choices.no_ability:
        ability, gifted = None, None
    elif ability is None or _ability_fault(game, club, choices):
        ability, gifted = _assistants_ability(game, club, but=choices.swansong)

    veterans = [
        player
        for player in club.players
        if player.number != gifted and not why_not_ability(game, player, "swansong")
    ]
    swansong = max(veterans, key=lambda p: (p.number == choices.swansong, p.skill), default=None)

    position = choices.bosman_position or neediest_position(club)
    return Preseason(
        cps=affordable_cps(club.cash, wanted, game.settings),
        captain=captain,
        rivals=_completed_rivals(game, club, choices.rivals),
        ability=ability,
        ability_player=gifted,
        swansong=None if choices.no_swansong else _number(swansong),
        bosman_position=None if club.last_place is None else position,
        bosman_name="" if club.last_place is None else choices.bosman_name,
    )


def assistants_captain(game: Game, club: Club) -> Player | None:
    """The present one if there is one, or else the best who is old enough."""
    best = max(possible_captains(game, club), key=lambda p: p.skill - p.age, default=None)
    return captain_of(club) or best


def _number(player: Player | None) -> int | None:
    return player.number if player else None


def _division(game: Game, club: Club) -> list[int]:
    place = club.league, club.division
    return [
        other.number for other in game.clubs.values() if (other.league, other.division) == place
    ]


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


def _completed_rivals(game: Game, club: Club, chosen: tuple[int, ...]) -> tuple[int, ...]:
    """Those chosen, then last season's, then the next clubs in the division."""
    division = _division(game, club)
    after = division.index(club.number)
    candidates = (*chosen, *club.rivals, *division[after:], *division[:after])
    rivals = [n for n in dict.fromkeys(candidates) if n != club.number and n in game.clubs]
    return tuple(rivals[: rivals_wanted(game)])


def _ability_fault(game: Game, club: Club, choices: Preseason) -> str:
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


def _assistants_ability(
    game: Game, club: Club, but: int | None
) -> tuple[Ability | None, int | None]:
    """For a good player with years ahead of him."""
    liked: tuple[Ability, ...] = ("playmaker", "wingback", "chaser", "passer")
    options = [
        (player.skill - 2 * player.age - rank, ability, player.number)
        for player in club.players
        for rank, ability in enumerate(liked)
        if player.number != but and not why_not_ability(game, player, ability)
    ]
    return max(options)[1:] if options else (None, None)
