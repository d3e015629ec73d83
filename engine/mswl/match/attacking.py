"""The number of attacks that the Area Totals give. Every fraction of an attack rounds up."""

from math import ceil

from engine.mswl.match.areas import Attacks, Totals
from engine.mswl.match.settings import MatchSettings


def attacks(
    own: Totals,
    opposing: Totals,
    settings: MatchSettings,
    *,
    play_for_draw: bool = False,
    against_trap: bool = False,
    extra_time: bool = False,
) -> Attacks:
    """The attacks of the side whose totals are `own`."""
    per_defence_attack = (
        settings.levels_per_defence_attack
        if own.Sw is None
        else settings.levels_per_defence_attack_with_sweeper
    )
    df = _earned(own.Df - opposing.Fw, per_defence_attack)
    mf = _earned(own.Mf - opposing.Mf, settings.levels_per_midfield_attack)
    fw = _earned(own.Fw - opposing.Df, settings.levels_per_forward_attack)
    if against_trap:
        mf *= settings.trap_midfield_multiplier
        fw = ceil(fw / settings.trap_forward_divisor)
    # Dividing and rounding up twice gives the same as dividing by the product and rounding once.
    divisor = settings.draw_attack_divisor if play_for_draw else 1
    if extra_time:
        divisor *= settings.extra_time_divisor
    return Attacks(ceil(df / divisor), ceil(mf / divisor), ceil(fw / divisor))


def _earned(advantage: int, levels_per_attack: int) -> int:
    return ceil(advantage / levels_per_attack) if advantage > 0 else 0
