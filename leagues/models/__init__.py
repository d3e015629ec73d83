from leagues.models.chat import ChatChannel, ChatPost
from leagues.models.game import Game, Record, Token
from leagues.models.log import LogEntry, Notice
from leagues.models.mail import Mail, Subscription
from leagues.models.picture import Picture
from leagues.models.season import Commitment, Competition, Postponement, Season, Session, UndoneRun
