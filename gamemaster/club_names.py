"""A new manager's names for their club, and the GM's veto."""

from dataclasses import asdict, replace

from django.contrib.auth.models import User
from django.utils import timezone

from auctions.moves import edit_state
from clubs.models import Club
from clubs.seats import present_tenure
from engine.club_names import NEW_NAMES, name_club, set_names
from engine.names.clubs import Names
from engine.problems import Refused
from leagues.log import log
from leagues.mail import queue_mail


def choose_names(club: Club, manager: User, wanted: dict[str, str]) -> None:
    """A new manager may do this once, or again after a veto. A blank keeps the present name."""
    with edit_state(club.game) as state:
        tenure = present_tenure(club)
        if tenure is None or tenure.user != manager or tenure.named_at:
            raise Refused("The club has been named. Only the GM can change its names now.")
        own = state.clubs[club.number]
        former = asdict(Names.of(own))
        name_club(state, own, Names(**{field: wanted[field] or former[field] for field in former}))
        tenure.named_at = timezone.now()
        tenure.keep_for_veto(former)
        # The log is permanent, so it doesn't quote a name that the GM may still veto.
        log(club.game, f"{manager} has chosen new names for {former['name']}.")


def veto_names(club: Club, reason: str, by: User) -> None:
    """Put the former names back, and let the manager choose again."""
    with edit_state(club.game) as state:
        tenure = present_tenure(club)
        if tenure is None or tenure.user is None or not tenure.former_names:
            raise Refused("This club's manager has chosen no names to veto.")
        own = state.clubs[club.number]
        for field in tenure.former_names:
            announced = club.game.notices.filter(topic=NEW_NAMES, club=club.number, player=None)
            announced.filter(text__endswith=f" {getattr(own, field)}.").delete()
        set_names(state, own, replace(Names.of(own), **tenure.former_names))
        again = "on the preseason page, now or next season"
        if "name" in tenure.former_names:
            tenure.named_at, again = None, "from your desk"
        tenure.former_names, tenure.renamed_at = {}, None
        tenure.save()
        text = f"The names that {tenure.user} chose for {own.name} were vetoed. Reason: {reason}"
        log(club.game, text, by, [club.number])
        advice = f"{text}\n\nYou can choose again {again}."
        state.tell("Club names", advice, own, audience="club")
        queue_mail(club.game, tenure.user, "seat", "Your club's names were vetoed", advice)
