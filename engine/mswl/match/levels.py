"""Works out players' levels and Area Totals."""

from engine.mswl.match.areas import AREAS, Area, Totals
from engine.mswl.match.settings import MatchSettings
from engine.mswl.match.sheet import MatchPlayer, Side


def match_skill(player: MatchPlayer, settings: MatchSettings, *, halved: bool) -> int:
    """A player who is sent off, injured or both has half his skill, rounded up."""
    return -(-player.skill // settings.skill_divisor) if halved else player.skill


def level(
    player: MatchPlayer,
    settings: MatchSettings,
    area: Area | None = None,
    *,
    halved: bool = False,
    extra_time: bool = False,
) -> int:
    """The player's Total Level in `area`. The default is the area where he plays."""
    area = area or player.plays
    position_penalty = settings.out_of_position[player.type].get(area)
    if position_penalty is None:
        return 0
    if area == player.acclimated:
        position_penalty = 0
    total = match_skill(player, settings, halved=halved) + player.fitness + position_penalty
    if extra_time and area != "Gk" and isinstance(player.age, int):
        total -= player.age
    return max(total, 0)


def uncut_totals(side: Side, settings: MatchSettings, *, extra_time: bool = False) -> Totals:
    """The Area Totals before the Three Times Rule. Levels added to an empty area are lost."""
    totals = {player.plays: side.added_levels(player.plays) for player in side.players}
    for player in side.players:
        totals[player.plays] += level(player, settings, extra_time=extra_time)
    gk, _, df, mf, fw = (totals.get(area, 0) for area in AREAS)
    return Totals(gk, totals.get("Sw"), df, mf, fw)


def three_times_rule(totals: Totals, settings: MatchSettings) -> Totals:
    gk, sw, df, mf, fw = totals
    limit = settings.three_times_rule * max(min(df, mf, fw), 1)
    return Totals(gk, sw, min(df, limit), min(mf, limit), min(fw, limit))


def area_totals(side: Side, settings: MatchSettings) -> Totals:
    """The Area Totals at kick-off."""
    return three_times_rule(uncut_totals(side, settings), settings)
