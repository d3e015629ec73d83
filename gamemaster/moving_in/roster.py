"""Finding the clubs and players that a league's history names, some of whom have gone."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from clubs.state import COLUMNS
from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.rulebook import AnyRulebook
from leagues.documents import Data, to_data
from leagues.rows import to_row

# Clubs that no longer exist get numbers far from those of clubs that the GM may add.
FIRST_FORMER_CLUB = 1001
RETIRED = "retired"  # In place of a player's present club.
LIKENESS = 0.85


class Roster:
    """The number of each club and player. A named club that has no squad is a former club."""

    def __init__(self, state: AnyGame, club_names: Iterable[str]) -> None:
        self.present = {name_key(club.name): club for club in state.clubs.values()}
        self.former: dict[int, str] = {}
        numbers = {key: club.number for key, club in self.present.items()}
        self.clubs: dict[str, int] = {}  # By each spelling.
        for name in club_names:
            if (key := name_key(name)) not in numbers:
                numbers[key] = FIRST_FORMER_CLUB + len(self.former)
                self.former[numbers[key]] = name
            self.clubs[name] = numbers[key]
        self._players: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for club in state.clubs.values():
            for player in (*club.players, *club.staff):
                self._players[name_key(player.name)].append((player.number, club.number))

    def player(self, name: str, club: str, current_club: str = "") -> int | None:
        """If several players have the name, it means the one who is still at the club."""
        named = self._players.get(name_key(name), [])
        if name_key(current_club) == RETIRED:
            return None
        if len(named) == 1:
            return named[0][0]
        at = self.present.get(name_key(current_club or club))
        return next((number for number, his in named if at and his == at.number), None)

    def former_clubs(self, rulebook: AnyRulebook) -> list[Data]:
        """The rows to add to the table of clubs."""
        clubs = (
            rulebook.Club(number=number, name=name, stadium="", nickname="", division=0)
            for number, name in self.former.items()
        )
        return [
            to_row(to_data(club), COLUMNS, omit=("balances", "players", "staff"))
            | {"active": False}
            for club in clubs
        ]

    def likely_misspellings(self) -> dict[str, str]:
        """Each former club whose name is nearly that of another club, with that club's name."""
        known = {key: club.name for key, club in self.present.items()}
        found = {}
        for name in self.former.values():
            key = name_key(name)
            close = get_close_matches(key, known, cutoff=LIKENESS)
            close += [other for other in self.present if _extends(key, other)]
            # Names with different numbers, such as those of reserve teams, are meant to differ.
            if close := [other for other in close if _digits(other) == _digits(key)]:
                found[name] = known[close[0]]
            known[key] = name
        return found


def _digits(name: str) -> list[str]:
    return [each for each in name if each.isdigit()]


def _extends(one: str, other: str) -> bool:
    """Whether one name is the other with more words, such as "Ayr" and "Ayr United"."""
    return one.startswith(f"{other} ") or other.startswith(f"{one} ")
