"""Team post-match effects: morale, blowouts and MVP bonuses."""

from engine.manager.clubs import Club
from engine.manager.state import Game
from engine.manager.team.after_match.outing import Outing
from engine.market.limits import debt_in_words
from engine.words import in_words


def morale(game: Game, outing: Outing) -> None:
    parts = game.settings.team.morale_parts
    result = 1 if outing.margin > 0 else 0.5 if outing.margin == 0 else 0
    for _ in range(2 if outing.derby else 1):
        outing.club.morale = (outing.club.morale * (parts - 1) + result) / parts


def blowout(game: Game, outing: Outing, available: int) -> None:
    """Fine a club that lost heavily with a weak side.

    `available` is the total SL of the players who could have played.
    """
    rules, club = game.settings.team, outing.club
    if outing.margin > -rules.blowout_margin:
        return
    fielded = outing.report.average_skill
    if fielded * 100 < available * rules.blowout_share:
        reason = f"Blowout fine against {outing.opponent.name}"
        game.fine(club, rules.blowout_fine, "k", reason, outing.cause)
        game.tell(
            "Fines",
            f"{club.name} are fined {in_words(rules.blowout_fine, 'k')} for a blowout. They lost "
            f"to {outing.opponent.name} by {-outing.margin} goals with only "
            f"{int(fielded * 100 / available)}% of their available skill on the pitch."
            f"{debt_in_words(club, 'k')}",
            club,
        )


def next_mvp_bonus(game: Game, club: Club) -> tuple[int, int]:
    """The CPs and cash of the club's next MVP bonus. The table's last row repeats."""
    bonuses = game.settings.team.mvp_bonuses
    return bonuses[min(club.mvp_bonuses, len(bonuses) - 1)]


def mvp_bonus(game: Game, outing: Outing) -> None:
    rules, club = game.settings.team, outing.club
    win, draw = game.settings.season.win_points, game.settings.season.draw_points
    points = win if outing.margin > 0 else draw if outing.margin == 0 else 0
    club.streak = [*club.streak, points][-rules.mvp_matches :]
    earned = sum(club.streak)
    if len(club.streak) < rules.mvp_matches or earned < rules.mvp_points:
        return
    cps, cash = next_mvp_bonus(game, club)
    club.streak = []
    club.mvp_bonuses += 1
    reason = f"MVP bonus {club.mvp_bonuses} of the season"
    game.credit(club, cps, "CP", reason, outing.cause)
    game.credit(club, cash, "k", reason, outing.cause)
    prize = [in_words(cps, "CP")] * bool(cps) + [in_words(cash, "k")] * bool(cash)
    game.tell(
        "MVP bonuses",
        f"{club.name} took {earned} points from {rules.mvp_matches} matches, and earn an MVP "
        f"bonus of {' and '.join(prize) or 'nothing'}.",
        club,
    )
