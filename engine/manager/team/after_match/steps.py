"""Everything that follows a competitive match, in order."""

from engine.dice import Dice
from engine.manager.state import Game
from engine.manager.team.after_match import skill, team
from engine.manager.team.after_match.discipline import discipline
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.after_match.physio import physio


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
