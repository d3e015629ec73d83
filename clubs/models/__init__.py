from clubs.models.club import Club
from clubs.models.tenure import Tenure

__all__ = ["Club", "Tenure"]
