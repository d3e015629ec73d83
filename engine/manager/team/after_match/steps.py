"""Everything that follows a competitive match, in order, and the bans that end a session."""

from collections.abc import Mapping

from engine.clubs import matches_of_ban
from engine.dice import Dice
from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.after_match import skill, team
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.after_match.physio import matches_in_words, physio


def after_match(game: Game, outing: Outing, dice: Dice) -> None:
    # A blowout is judged on the squad at kick-off. Its fine comes after coaching, so that it can't
    # take the cash that the coaching needs.
    available_skill = sum(player.skill for player in outing.club.players if player.is_available)
    team.morale(game, outing)
    skill.captains_bonus(game, outing)
    skill.leaders_bonus(game, outing)
    skill.coaching(game, outing)
    skill.seasoning(game, outing)
    team.blowout(game, outing, available_skill)
    team.mvp_bonus(game, outing)
    discipline(outing)
    physio(game, outing, dice)
    _records(game, outing)


def _records(game: Game, outing: Outing) -> None:
    for player, appearance in outing.played:
        player.embargo = max(player.embargo - 1, 0)
        if not player.is_youth:
            player.minutes_out_of_position += appearance.minutes_out_of_position
    starts = [*outing.club.recent_starts, (outing.report.tactic, outing.report.formation)]
    outing.club.recent_starts = starts[-game.settings.team.assistant_memory :]


def discipline(outing: Outing) -> None:
    """Take one match off every ban, and add the DPs for this match's cards."""
    for player in outing.club.players:
        player.ban = max(player.ban - 1, 0)
    for player, appearance in outing.played:
        player.dps += appearance.discipline_points


def suspensions(game: Game, club: Club, earlier_dps: Mapping[int, int]) -> None:
    """Give the bans of Table 16 at the end of a session.

    `earlier_dps` has each player's DPs at the start of the session.
    """
    step = game.settings.team.suspension_dps
    for player in club.players:
        if matches := matches_of_ban(earlier_dps.get(player.number, 0), player.dps, step):
            player.ban += matches
            text = (
                f"{player.name} ({club.name}) is suspended for {matches_in_words(player.ban)}, "
                "because of his disciplinary record."
            )
            game.tell("Suspensions", text, club, player)
