"""The Manager's Staffroom, with its friendlies and its preseason."""

from web.manager.staffroom.chores import desk_chores
from web.manager.staffroom.roster import page
