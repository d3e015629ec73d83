from clubs.models.club import Club
from clubs.models.stand_in import StandIn
from clubs.models.tenure import Tenure

__all__ = ["Club", "StandIn", "Tenure"]
