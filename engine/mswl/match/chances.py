"""The rulebook's formulas. The settings are percentages, and the results are probabilities."""

from engine.mswl.match.settings import MatchSettings


def booking_chance(hardness: int, settings: MatchSettings) -> float:
    return settings.booking_factor * _card_risk(hardness, settings)


def sending_off_chance(hardness: int, settings: MatchSettings) -> float:
    return settings.sending_off_factor * _card_risk(hardness, settings)


def _card_risk(hardness: int, settings: MatchSettings) -> float:
    return (settings.card_base + settings.card_per_hardness * hardness) / 100


def injury_chance(own: int, opposing: int, settings: MatchSettings, *, in_goal: bool) -> float:
    """A player's chance of injury. `own` and `opposing` are the two sides' hardness."""
    percent = (
        settings.injury_base
        + settings.injury_per_own_hardness * own
        + settings.injury_per_opposing_hardness * opposing
    )
    return percent * (settings.keeper_injury_factor if in_goal else 1) / 100


def fitness_loss(severity: int, settings: MatchSettings, *, physio: bool) -> int | None:
    """The fitness lost for a severity roll of 1 to 100. None if the Physio prevents the injury."""
    for highest_roll, loss in settings.injury_table:
        if severity <= highest_roll:
            if not physio:
                return loss
            return max(loss - settings.physio_relief, 0) if loss else None
    raise ValueError(f"The injury table has no row for a roll of {severity}.")


def penalty_conceding_chances(hardness: int, settings: MatchSettings) -> list[float]:
    """One separate chance for each level of hardness."""
    if hardness == 0:
        return [settings.penalty_without_hardness / 100]
    return [settings.penalty_per_hardness / 100] * hardness


def penalty_scoring_chance(taker_skill: int, keeper_skill: int, settings: MatchSettings) -> float:
    percent = (
        settings.penalty_base
        + settings.penalty_per_taker_skill * taker_skill
        - settings.penalty_per_keeper_skill * keeper_skill
    )
    return min(percent, settings.penalty_max) / 100


def sweeper_chance(total: int | None, settings: MatchSettings) -> float:
    if total is None:
        return 0
    return (settings.sweeper_base + settings.sweeper_per_level * total) / 100


def off_target_chance(goals: int, settings: MatchSettings) -> float:
    """The chance of missing, for a side that has scored `goals` so far, penalties included."""
    rises = max(goals - settings.off_target_rises_at_goals + 1, 0)
    percent = settings.off_target_base + settings.off_target_per_goal * rises
    return min(percent, settings.off_target_max) / 100


def save_chance(total: int, settings: MatchSettings) -> float:
    return (settings.save_base + settings.save_per_level * total) / 100
