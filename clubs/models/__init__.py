from clubs.models.club import Club
from clubs.models.recruitment import Application, Invitation, ListedManager
from clubs.models.tenure import SeatRecord, StandIn, Tenure
