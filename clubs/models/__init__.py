from clubs.models.club import Club
from clubs.models.recruitment import Application, Invitation
from clubs.models.stand_in import StandIn
from clubs.models.tenure import Tenure

__all__ = ["Application", "Club", "Invitation", "StandIn", "Tenure"]
