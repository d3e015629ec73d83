"""What the clubs sheet says that is no part of the rules: kits, and who manages each club."""

from dataclasses import asdict, dataclass
from email.utils import parseaddr

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from clubs.kits import Kit
from clubs.models import Club, ListedManager
from clubs.models.recruitment import MAX_ADDRESS_LENGTH
from engine.game import AnyGame
from engine.names.spelling import name_key
from engine.spreadsheets import Row, Sheet
from gamemaster.moving_in.kits import read_kit
from leagues.models import Game

# What GMs write in place of a manager's name.
COMPUTER = ("computer", "cpu", "ai", "auto", "unmanaged", "non-league")
VACANT = ("vacant", "vacancy", "open", "tba", "tbc", "?")


@dataclass(frozen=True)
class ClubDetails:
    kit: Kit | None
    manager: str
    email: str
    is_vacant: bool  # The club waits for a person, whether or not one is named.


def read_clubs(sheet: Sheet, state: AnyGame | None) -> dict[int, ClubDetails]:
    """Each club's details, by its number. With no `state`, the rows are only checked."""
    clubs = {name_key(club.name): club for club in state.clubs.values()} if state else {}
    found = {}
    for row in sheet:
        club = clubs.get(name_key(row.text("club")))
        kit = read_kit(row, club.number if club else 1)
        name, email = row.name("manager", "manager's name", ""), _address(row)
        is_vacant = bool(name or email) and name_key(name) not in COMPUTER
        if name_key(name) in (*COMPUTER, *VACANT):
            name = email = ""
        if club and club.seat == "non-league":
            found[club.number] = ClubDetails(kit, "", "", is_vacant=False)
        elif club:
            found[club.number] = ClubDetails(kit, name, email, is_vacant)
    return found


def _address(row: Row) -> str:
    """Also reads an address as a mail program copies it: Ann Lee <ann@example.org>."""
    if not (text := row.text("email")):
        return ""
    address = parseaddr(text.removeprefix("mailto:"))[1] if text.count("@") == 1 else ""
    try:
        validate_email(address if len(address) <= MAX_ADDRESS_LENGTH else "")
    except ValidationError:
        row.wrong("manager's address", text, "one email address, such as ann@example.org")
    return address


def keep_seats(state: AnyGame, details: dict[int, ClubDetails]) -> None:
    """A computer club would sell players before its manager came. A caretaker never does."""
    for number, club in details.items():
        if club.is_vacant:
            state.clubs[number].seat = "vacant"


def save_clubs(game: Game, details: dict[int, ClubDetails]) -> None:
    clubs, managers = list(game.clubs.filter(number__in=details)), []
    for club in clubs:
        given = details[club.number]
        club.chosen_kit = asdict(given.kit) if given.kit else {}
        if given.manager or given.email:
            managers.append(ListedManager(club=club, name=given.manager, email=given.email))
    Club.objects.bulk_update(clubs, ["chosen_kit"])
    ListedManager.objects.bulk_create(managers)
