"""The team of the session. Each player is judged on his best match."""

from collections import Counter

from matches.models import Appearance
from zine.contents import Pick, Unit
from zine.facts import Facts, Played
from zine.writer import marker

UNITS: dict[str, Unit] = {"GK": "goal", "SW": "defence", "DF": "defence", "FW": "attack"}
PLACES: dict[Unit, int] = {"attack": 3, "midfield": 3, "defence": 4, "goal": 1}
MAX_FROM_A_CLUB = 3
MIN_MINUTES = 45


def team_of_the_session(facts: Facts) -> list[Pick]:
    """It is empty if there were too few matches to fill a side."""
    matches = [each for each in facts.matches if each.stands and not facts.is_minor(each)]
    candidates = [
        (match, row) for match in matches for row in match.appearances if row.minutes >= MIN_MINUTES
    ]
    candidates.sort(key=lambda each: (-_merit(*each), -each[1].skill))
    team: dict[int, Pick] = {}
    for match, row in candidates:
        unit = UNITS.get(row.position.upper(), "midfield")
        taken = Counter(key for pick in team.values() for key in (pick.unit, pick.club))
        has_room = taken[unit] < PLACES[unit] and taken[row.club_id] < MAX_FROM_A_CLUB
        if has_room and row.player_id not in team:
            team[row.player_id] = Pick(
                unit=unit,
                name=marker(row.player),
                number=row.player.number,
                club=row.club_id,
                fixture=row.fixture_id,
                note=_note(match, row, unit),
            )
            if len(team) == sum(PLACES.values()):
                return sorted(team.values(), key=lambda pick: list(PLACES).index(pick.unit))
    return []


def _goals(match: Played, row: Appearance) -> tuple[int, int]:
    """For and against the player's side."""
    home, away = match.fixture.home_goals or 0, match.fixture.away_goals or 0
    return (home, away) if row.club_id == match.fixture.home_id else (away, home)


def _merit(match: Played, row: Appearance) -> float:
    """His rating. A rule set without ratings gets a figure from what he and his side did."""
    if row.rating is not None:
        return row.rating
    scored, conceded = _goals(match, row)
    result = max(min(scored - conceded, 2), -2) / 2 + (not conceded)
    return result + 2 * row.goals + row.assists + row.saves / 2 - row.yellow / 2 - 5 * row.red


def _note(match: Played, row: Appearance, unit: Unit) -> str:
    scored, conceded = _goals(match, row)
    counts = (row.goals, "goal"), (row.assists, "assist"), (row.saves, "save")
    notes = [] if row.rating is None else [f"rated {row.rating:.1f}"]
    notes += [f"{count} {noun}{'s' * (count > 1)}" for count, noun in counts if count]
    if not conceded and unit in ("defence", "goal"):
        notes.append("clean sheet")
    verb = "won" if scored > conceded else "lost" if scored < conceded else "drew"
    return ", ".join(notes[:2]) or f"{verb} {scored}–{conceded}"
