"""What The Manager adds to the desk's to-do list."""

from collections.abc import Iterator

from django.urls import reverse

from clubs.models import Club
from engine.manager.state import Game
from engine.manager.team.naming import awaits_name
from engine.manager.team.orders import Preseason
from engine.manager.team.roster import surplus_players
from engine.manager.team.staffroom import captain_of, possible_captains
from web.common.rule_sets import Chore
from web.manager.friendlies import open_challenges
from web.manager.moves import choice_problems, preseason_orders


def desk_chores(club: Club, state: Game) -> Iterator[Chore]:
    own, page = state.clubs[club.number], reverse("desk:staffroom", args=[club.game.slug])
    if state.session.kind == "preseason":
        yield _preseason(club, state)
    elif not captain_of(own) and possible_captains(state, own):
        yield Chore("Staffroom", "You have no captain. Name one.", f"{page}#captain")
    for challenge in open_challenges(club).filter(opponent=club):
        url = reverse("manager:friendlies", args=[club.game.slug])
        yield Chore("Staffroom", f"{challenge.challenger} challenge you to a friendly.", url)
    if any(map(awaits_name, own.players)):
        yield Chore("Staffroom", "A player is waiting for a name.", f"{page}#rename")
    for player, limit in surplus_players(state, own):
        yield Chore("Staffroom", f"{player.name} will retire unless you get down to {limit}.", page)


def _preseason(club: Club, state: Game) -> Chore:
    url = reverse("manager:preseason", args=[club.game.slug])
    text = "CPs, captain, rivals and more."
    sent, _ = preseason_orders(club, state.season)
    if sent.preseason == Preseason() and club.game.is_solo:
        return Chore("Preseason", f"{text} Sensible choices are made for you to check.", url)
    if sent.preseason == Preseason():
        return Chore("Preseason", f"{text} Otherwise the assistant chooses.", url)
    for problem in choice_problems(club, state, sent.preseason):
        if not problem.warning:
            return Chore("Preseason", problem.message, url, "Look again", "error")
    return Chore("Preseason", text, url, "Sent", "success")
