"""A switch for each optional rule, and its figures. The rulebook gives only those for rivals."""

from dataclasses import dataclass

from engine.settings import Heading, setting, switch


@dataclass(frozen=True, kw_only=True)
class OptionalSettings:
    RIVALS = Heading("Rivals")
    rivals: bool = switch("Play with rivals")
    fewest_rivals: int = setting(3, "Fewest rivals for a club", (1, 10))
    most_rivals: int = setting(4, "Most rivals for a club", (2, 11))
    rival_hardness: int = setting(3, "Least hardness against a rival", (0, 100))
    rival_win_gpps: int = setting(3, "GPPs for beating a rival", (0, 100))
    rival_draw_gpps: int = setting(1, "GPPs for a draw with a rival", (0, 100))

    ACCLIMATION = Heading("Acclimation")
    acclimation: bool = switch("Play with acclimation")
    acclimation_matches: int = setting(8, "Matches in another area to acclimate", (1, 100))
    most_acclimated: int = setting(3, "Most acclimated players in a squad", (1, 60))

    SPECIAL_PLAYERS = Heading("Special players")
    special_players: bool = switch("Play with special players")
    special_one_in: int = setting(8, "One lot in this many is special", (1, 100))
    special_aging_relief: int = setting(1, "Levels that a slow ager keeps at aging", (0, 100))
    special_coaching_discount: int = setting(1, "CPs that a quick learner saves", (0, 100))

    OWN_GOALS = Heading("Own goals")
    own_goals: bool = switch("Play with own goals")
    own_goal_chance: float = setting(
        0.08, "Chance in an attack, for each player in Df and Mf", (0, 5), "%"
    )

    MARKETING_MANAGER = Heading("Marketing Manager")
    marketing_manager: bool = switch("Play with Marketing Managers")
    marketing_percent: int = setting(20, "Session income that he adds", (0, 1000), "%")

    TEAM_AUCTIONS = Heading("Team auctions")
    team_auctions: bool = switch("Play with team auctions")
    team_auction_entries: int = setting(
        3, "Most players that a club may have in one auction", (1, 10)
    )

    FOURTH_MATCH = Heading("Fourth match")
    fourth_match_limit: bool = switch("Play with the limit on a fourth match")

    @property
    def own_goal_percent(self) -> float:
        """The chance that is in force."""
        return self.own_goal_chance if self.own_goals else 0
