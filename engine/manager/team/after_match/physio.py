"""Endurance after a match: what was spent, what the physio finds, and recovery."""

from engine.dice import Dice
from engine.manager.clubs import Player
from engine.manager.state import Game
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.settings import TeamSettings

_NIGGLES = ("a sore heel", "a tight calf", "a stiff neck", "a swollen ankle", "a bruised hip")


def recovery(player: Player, rules: TeamSettings) -> int:
    """The EL that the player recovers after each match (Table 15)."""
    by_age = rules.recovery[min(player.age, len(rules.recovery) - 1)]
    return by_age + (rules.athletic_recovery if player.ability == "athletic" else 0)


def recovered(player: Player, endurance: int, rules: TeamSettings) -> int:
    return min(endurance + recovery(player, rules), rules.most_endurance)


def matches_out(player: Player, rules: TeamSettings) -> int:
    """How many of his club's matches he misses before his EL is back to 0."""
    return max(-(player.endurance // max(recovery(player, rules), 1)), 0)


def matches_in_words(count: int) -> str:
    return "the next match" if count == 1 else f"the next {count} matches"


def physio(game: Game, outing: Outing, dice: Dice) -> None:
    rules, club = game.settings.team, outing.club
    losses, weights = zip(*rules.post_match_losses, strict=True)
    niggles = []
    for player, appearance in outing.played:
        player.endurance = appearance.endurance
        if dice.chance(rules.post_match_injury):
            loss = dice.weighted(losses, weights)
            player.endurance -= loss
            niggles.append((player, dice.pick(_NIGGLES), loss))
    for player in club.players:
        player.endurance = recovered(player, player.endurance, rules)

    against = f"against {outing.opponent.name}"
    for player, appearance in outing.played:
        if appearance.injured:
            text = f"{player.name} ({club.name}) was injured {against}: {appearance.injury}."
            game.tell("Injuries", f"{text} {_outlook(player, rules)}", club, player)
    for player, niggle, loss in niggles:
        text = (
            f"{player.name} came out of the match {against} with {niggle}, which costs {loss} EL "
            f"and leaves him at {player.endurance}. {_outlook(player, rules)}"
        )
        game.tell("Physio's report", text, club, player, audience="club")


def _outlook(player: Player, rules: TeamSettings) -> str:
    out = matches_out(player, rules)
    return f"He misses {matches_in_words(out)}." if out else "He is fit for the next match."
