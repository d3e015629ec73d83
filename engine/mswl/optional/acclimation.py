"""Acclimation: a player who plays often enough in one other area loses no levels there.

A player keeps his count of matches when he moves. The few places belong to the club, so no
transfer can take a squad over the limit.
"""

from engine.mswl.clubs import Club, Player
from engine.mswl.match import AREA_NAMES, Area
from engine.mswl.state import Game


def can_acclimate(player: Player, area: Area) -> bool:
    return "Gk" not in (player.position, area) and area != player.position


def acclimated(club: Club) -> dict[int, Area]:
    """The area of each acclimated player who is still in the squad, by his number."""
    return {
        number: area
        for number, area in club.acclimated.items()
        if (player := club.player(number)) and can_acclimate(player, area)
    }


def acclimate(game: Game, club: Club, player: Player, area: Area) -> None:
    """Count a match that he has just played in `area`."""
    rules = game.settings.optional
    if not rules.acclimation or not can_acclimate(player, area) or player.is_stand_in:
        return
    player.matches_in[area] = player.matches_in.get(area, 0) + 1
    club.acclimated = acclimated(club)
    has_place = (
        player.number not in club.acclimated and len(club.acclimated) < rules.most_acclimated
    )
    if has_place and player.matches_in[area] >= rules.acclimation_matches:
        club.acclimated[player.number] = area
        where = AREA_NAMES[area].lower()
        news = f"{player.name} of {club.name} has learned to play in the {where} area."
        game.tell("Acclimation", news, club, player)


def fit_acclimation_to_rules(game: Game, club: Club) -> None:
    """If new rules allow fewer, or none, those who acclimated last lose their places."""
    rules = game.settings.optional
    places = rules.most_acclimated if rules.acclimation else 0
    club.acclimated = dict(list(acclimated(club).items())[:places])


def progress(game: Game, club: Club, player: Player) -> str:
    """A few words on how far he has come. They are empty if he can't acclimate now."""
    rules, places = game.settings.optional, acclimated(club)
    if player.number in places:
        return f"acclimated to {places[player.number]}"
    if not rules.acclimation or len(places) >= rules.most_acclimated:
        return ""
    needed = rules.acclimation_matches
    # Someone who has enough matches, but had no place, needs one more.
    counts = (f"{min(n, needed - 1)} of {needed} in {a}" for a, n in player.matches_in.items())
    return ", ".join(counts)
