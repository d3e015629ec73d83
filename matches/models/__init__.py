from matches.models.fixture import Fixture, Match
from matches.models.orders import Orders
from matches.models.statistics import Appearance, Honour, Standing

__all__ = ["Appearance", "Fixture", "Honour", "Match", "Orders", "Standing"]
