from matches.models.absence import Absence
from matches.models.challenge import Challenge
from matches.models.drafts import Draft, SavedLineup
from matches.models.fixture import Fixture, Match
from matches.models.likelihood import Likelihood
from matches.models.orders import Orders, Version
from matches.models.statistics import Appearance, Honour, Standing

__all__ = [
    "Absence",
    "Appearance",
    "Challenge",
    "Draft",
    "Fixture",
    "Honour",
    "Likelihood",
    "Match",
    "Orders",
    "SavedLineup",
    "Standing",
    "Version",
]
