from community.models.message import Message
from community.models.poll import Poll, Vote
from community.models.post import Post
from community.models.prediction import Prediction
from community.models.tally import Tally

__all__ = ["Message", "Poll", "Post", "Prediction", "Tally", "Vote"]
