"""The Marketing Manager, a backroom boy who adds to his club's session income.

If the rule is switched off, he stays on the staff until he retires, and adds nothing.
"""

from engine.mswl.clubs import Club
from engine.mswl.state import Game
from engine.mswl.team.staff import effective


def marketing_income(game: Game, club: Club, income: int) -> list[tuple[int, str]]:
    """What he adds to this session income, rounded down, and its reason for the ledger."""
    if not effective(game, club, "Marketing Manager"):
        return []
    percent = game.settings.optional.marketing_percent
    return [(income * percent // 100, f"Marketing Manager: {percent}% more income")]
