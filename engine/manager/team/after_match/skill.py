"""The ways to gain skill: the captain's bonus, Leaders, coaching and seasoning."""

from engine.manager.clubs import Player
from engine.manager.match.checks import MAX_SKILL
from engine.manager.state import Game
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.costs import coaching_cps, coaching_fee
from engine.manager.team.orders import CoachingSlot
from engine.manager.team.settings import TeamSettings


def can_improve(player: Player, rules: TeamSettings) -> bool:
    return not why_no_gain(player, rules)


def why_no_gain(player: Player, rules: TeamSettings) -> str | None:
    if player.skill >= MAX_SKILL:
        return f"{player.name} is already at SL {MAX_SKILL}, the highest there is."
    if player.points_used >= rules.most_points_used:
        return f"{player.name} has used all {player.points_used} of his PU this season."
    return None


def minutes_to_next_level(youth: Player, rules: TeamSettings) -> int | None:
    """The minutes that a youth still needs (Table 14). None if he can gain no more this season."""
    table = rules.keeper_seasoning if youth.position == "GK" else rules.seasoning
    if not can_improve(youth, rules) or youth.points_used >= len(table):
        return None
    return table[youth.points_used] - youth.seasoning_minutes


def captains_bonus(game: Game, outing: Outing) -> None:
    rules = game.settings.team
    if outing.margin < rules.bonus_margin:
        return
    for player, appearance in outing.played:
        if player.number == outing.club.captain and appearance.minutes >= rules.captain_minutes:
            _improve(game, outing, player, "Skill bonuses", "earns the captain's bonus")


def leaders_bonus(game: Game, outing: Outing) -> None:
    if outing.margin < game.settings.team.bonus_margin:
        return
    for player, appearance in outing.played:
        if player.ability == "leader" and appearance.minutes >= game.settings.match.minutes:
            _improve(game, outing, player, "Skill bonuses", "earns a Leader's bonus")


def coaching(game: Game, outing: Outing) -> None:
    """Coach each slot. A slot that fails costs no CP and no fee."""
    club, settings = outing.club, game.settings
    used: list[CoachingSlot] = []
    for slot in outing.coaching:
        failure = _coach_otf(game, outing) if slot == "OTF" else _coach(game, outing, slot)
        if failure:
            text = f"{failure} The coaching against {outing.opponent.name} cost nothing."
            game.tell("Coaching", text, club, audience="club")
        else:
            used.append(slot)
            player = None if slot == "OTF" else club.player(slot)
            reason = f"Coaching {player.name if player else 'OTF'}"
            game.debit(club, coaching_cps([slot], settings), "CP", reason, outing.cause)
    reason = f"Extra coaching slots against {outing.opponent.name}"
    game.debit(club, coaching_fee(used, settings), "k", reason, outing.cause)


def seasoning(game: Game, outing: Outing) -> None:
    for player, appearance in outing.played:
        if not player.is_youth:
            continue
        player.seasoning_minutes += appearance.minutes - appearance.minutes_out_of_position
        while (due := minutes_to_next_level(player, game.settings.team)) is not None and due <= 0:
            how = f"has {player.seasoning_minutes:,} minutes of seasoning"
            _improve(game, outing, player, "Seasoning", how)


def _coach_otf(game: Game, outing: Outing) -> str:
    """Coach OTF. Returns the reason if that fails, or else ""."""
    club = outing.club
    if club.otf >= game.settings.match.most_otf:
        return f"OTF is already {club.otf}, the highest there is."
    club.otf += 1
    game.tell("Coaching", f"OTF is coached up to {club.otf}.", club, audience="club")
    return ""


def _coach(game: Game, outing: Outing, number: int) -> str:
    """Coach one player. Returns the reason if that fails, or else ""."""
    rules = game.settings.team
    player = outing.club.player(number)
    assert player is not None, "Repairs drop the coaching of anyone who has left."
    minutes = next((seen.minutes for each, seen in outing.played if each is player), 0)
    if minutes < rules.coaching_minutes:
        return f"{player.name} played {minutes} of the {rules.coaching_minutes} minutes he needed."
    if reason := why_no_gain(player, rules):
        return reason
    _improve(game, outing, player, "Coaching", "is coached")
    return ""


def _improve(game: Game, outing: Outing, player: Player, topic: str, how: str) -> None:
    rules = game.settings.team
    if not can_improve(player, rules):
        return
    player.skill += 1
    player.points_used += 1
    text = (
        f"{player.name} {how} and rises to SL {player.skill} "
        f"(PU {player.points_used} of {rules.most_points_used})."
    )
    game.tell(topic, text, outing.club, player, audience="club")
