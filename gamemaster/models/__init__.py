from gamemaster.models.moving_in import MoveInDraft, MoveInFile
from gamemaster.models.ruling import Ruling
from gamemaster.models.run import Run
from gamemaster.models.site import DeletedAccount, SiteOptions, Uptime
from gamemaster.models.solo import BoardTarget, SoloRun
