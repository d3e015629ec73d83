from matches.models.fixture import Fixture, Likelihood, Match
from matches.models.orders import Absence, Challenge, Draft, Orders, Reopening, SavedLineup, Version
from matches.models.statistics import Appearance, Honour, Standing
from matches.models.totals import ManagerTotal, PlayerTotal
