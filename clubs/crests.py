"""A manager's choice of crest. gamemaster.rulings.crests has the GM's removal of one."""

from django.contrib.auth.models import User

from clubs.models import Club
from clubs.seats import locked_for
from engine.problems import Refused
from leagues.log import log
from leagues.pictures import encode_picture, replace_picture
from leagues.rate_limits import HOUR, RateLimit

UPLOADS = RateLimit(20, HOUR)


def upload_crest(club: Club, file: bytes, by: User) -> None:
    if UPLOADS.consume(f"crest:{by.pk}"):
        raise Refused(f"You can send {UPLOADS.count} crests in an hour. Try again later.")
    _set_crest(club, encode_picture(file), f"{club} have a new crest.", by)


def drop_crest(club: Club, by: User) -> None:
    _set_crest(club, None, f"{club} no longer use a crest.", by)


def _set_crest(club: Club, encoded: bytes | None, line: str, by: User) -> None:
    with locked_for(club):
        club.refresh_from_db(fields=["crest"])
        if encoded or club.crest:
            club.crest = replace_picture(club.game, club.crest, encoded)
            club.save(update_fields=["crest"])
            log(club.game, line, by)
