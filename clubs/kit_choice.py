"""A manager's choice of kit and flag."""

from dataclasses import asdict

from django.contrib.auth.models import User

from clubs.kits import Kit
from clubs.models import Club
from engine.problems import Refused
from leagues.lock import locked


def choose_kit(club: Club, kit: Kit, by: User) -> None:
    with locked(club.game):
        club.refresh_from_db(fields=["manager"])
        if club.manager_id != by.pk:
            raise Refused(f"Only the manager of {club} can change its kit.")
        club.chosen_kit = asdict(kit)
        club.save(update_fields=["chosen_kit"])
