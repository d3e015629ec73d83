"""Works out GP, DEF and OFF from two line-ups and their tactics."""

from engine.manager.match.levels import marked_level
from engine.manager.match.lineup import Lineup, Role
from engine.manager.match.terms import Position, Tactic

LONG_BALLS = ("L", "E")
BREAKAWAYS = ("O", "C")


def marking(lineup: Lineup, opposing: Lineup) -> dict[Role, Role]:
    """Maps each defender who has someone to mark to the player whom he marks."""
    pairs = {}
    for marker in lineup.markers:
        for name in marker.marks:
            if name in opposing.markable:
                pairs[marker] = opposing.markable[name]
                break
    return pairs


def marking_levels(lineup: Lineup, opposing: Lineup) -> dict[Role, int]:
    """The MarkingSL of each player who marks or is marked. Other players use Effective SL."""
    attention: dict[Role, int] = {}
    for marker, man in marking(opposing, lineup).items():
        attention[man] = attention.get(man, 0) + marker.effective
    levels = dict.fromkeys(marking(lineup, opposing), 0)
    for man, markers in attention.items():
        levels[man] = marked_level(man.effective, man.aggression, markers, lineup.squad.settings)
    return levels


def two_to_one_rule(lineup: Lineup, tactic: Tactic) -> tuple[int, int]:
    """The total Effective SL at MF and at FW, after the 2:1 rule."""
    totals, ratio = lineup.totals, lineup.squad.settings.line_ratio
    behind = totals["DF"] + (totals["SW"] if tactic == "B" else 0)
    midfield = min(totals["MF"], ratio * behind)
    supply = totals["DF"] if tactic in LONG_BALLS else midfield
    return midfield, min(totals["FW"], ratio * supply)


class Strength:
    """A side's GP, DEF and OFF. Call `settle` for the last step, which needs the other side's.

    With no opponent there is no marking and no tactical combination.
    """

    __slots__ = ("defence", "gp", "levels", "lineup", "offence", "shares", "tactic")

    def __init__(
        self, lineup: Lineup, tactic: Tactic, opposing: Lineup | None, against: Tactic | None
    ) -> None:
        squad, lines, totals = lineup.squad, lineup.lines, lineup.totals
        settings = squad.settings
        self.lineup = lineup
        self.tactic = tactic

        self.levels = marking_levels(lineup, opposing) if opposing else {}
        rating = totals.copy()
        for role, level in self.levels.items():
            rating[role.position] -= role.effective - level
        midfield, forwards = two_to_one_rule(lineup, tactic)
        mf_scale = midfield / totals["MF"] if midfield else 0
        fw_scale = forwards / totals["FW"] if forwards else 0
        sw, df, wg = rating["SW"], rating["DF"], rating["WG"]
        mf, fw = rating["MF"] * mf_scale, rating["FW"] * fw_scale

        # Start from the multipliers of Table 24, and apply every change to them.
        row = settings.formulas[tactic]
        def_sw, def_df, off_df, off_otf = row.def_sw, row.def_df, row.off_df, row.off_otf
        attackers = len(lines["WG"]) + len(lines["FW"])
        off_wg = row.off_wg + settings.winger_off_per_attacker * attackers
        if not lines["SW"]:
            off_df -= settings.no_sweeper_df_off
        if against in LONG_BALLS and tactic != "S":
            def_sw += settings.sweeper_def_against_long_balls
        if tactic in BREAKAWAYS and against in ("P", "B"):
            off_df += settings.breakaway_df_off
        elif tactic == "P" and against == "S":
            def_df -= settings.press_df_shift
            off_df += settings.press_df_shift
        elif tactic in LONG_BALLS and against in BREAKAWAYS:
            off_df += settings.long_ball_df_off
        extra_midfielders = 0
        if tactic == "B" and opposing:
            extra_midfielders = len(lines["MF"]) - len(opposing.lines["MF"])
        if extra_midfielders < 0:
            off_otf = 0
        otf = squad.side.otf + lineup.abilities.otf
        gp = row.gp_sw * sw + row.gp_df * df
        defence = def_sw * sw + def_df * df + row.def_mf * mf + row.def_otf * otf
        offence = row.off_sw * sw + off_df * df + row.off_mf * mf + off_wg * wg + row.off_fw * fw
        offence += off_otf * otf

        if not lines["SW"]:
            gp *= settings.no_sweeper_gp
        for keeper in lines["GK"]:
            gp += keeper.base * settings.keeper_gp[keeper.aggression] / 100
        bonus: float = squad.home_bonus
        if extra_midfielders > 0:
            each = (otf + settings.ball_control_otf) / settings.ball_control_divisor
            bonus += each * extra_midfielders
        self.gp = gp
        self.defence = defence + bonus
        self.offence = offence + bonus
        if tactic == "C" and against:
            self.offence *= 1 + settings.counterattack[against] / 100

        # The weight of one point of MarkingSL in each line, when the shooter is drawn.
        self.shares: dict[Position, float] = {
            "GK": 0,
            "SW": row.off_sw,
            "DF": max(off_df, 0),
            "MF": row.off_mf * mf_scale,
            "WG": 1 / off_wg if off_wg else 0,
            "FW": row.off_fw * fw_scale,
        }

    def settle(self, stalling_offence: float | None) -> None:
        """Turn excess GP into OFF against Stall, and then add morale and abilities.

        `stalling_offence` is the opponent's OFF if the opponent plays Stall, or else None.
        """
        if stalling_offence is not None and stalling_offence < self.gp:
            self.offence += self.gp - stalling_offence
            self.gp = stalling_offence
        morale, abilities = self.lineup.squad.morale, self.lineup.abilities
        self.gp += abilities.gp
        self.defence += morale + abilities.defence
        self.offence += morale + abilities.offence

    def shot_weights(self) -> list[float]:
        """Each player's weight when the shooter is drawn, in line-up order."""
        levels, shares = self.levels, self.shares
        return [
            levels.get(role, role.effective) * shares[role.position] for role in self.lineup.roles
        ]


def strengths(
    home: Lineup, home_tactic: Tactic, away: Lineup, away_tactic: Tactic
) -> tuple[Strength, Strength]:
    first = Strength(home, home_tactic, away, away_tactic)
    second = Strength(away, away_tactic, home, home_tactic)
    home_offence, away_offence = first.offence, second.offence
    first.settle(away_offence if away_tactic == "S" else None)
    second.settle(home_offence if home_tactic == "S" else None)
    return first, second
