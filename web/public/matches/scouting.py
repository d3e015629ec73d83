"""A scouting report on one club, for its next opponents and for the match's preview."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from engine.match.scouting import Seen
from matches.club_records import ClubFixture
from matches.queries import listed
from matches.scouting import recent_sides
from matches.state import load_for_orders
from web.common.requests import GameRequest, game_page
from web.common.rule_sets import rule_set_of
from web.common.scouting import habits_sentence


@game_page
def scouting(request: GameRequest, fixture: int, club: int) -> HttpResponse:
    """It is always the report as of today. With htmx it is the inside of the card alone."""
    game, rules = request.game, rule_set_of(request.game)
    found = get_object_or_404(listed(game.fixtures.all()), number=fixture)
    scouted = next((each for each in found.clubs if each.number == club and each.active), None)
    if scouted is None:
        raise Http404
    state = load_for_orders(game, scouted, game.open_session.number, every_club=False)
    outings = recent_sides(game, scouted)
    seen = [outing.seen for outing in outings]
    context = {
        "fixture": found,
        "club": scouted,
        "habits": habits_sentence(len(seen), rules.scouting.habits(seen)) if seen else "",
        "sides": [
            (ClubFixture(played, scouted.pk), list(rules.scouting.facts(side)), _starters(side))
            for played, side in outings
        ],
        "worries": [*rules.order_form.sidelined(state, club), *rules.scouting.tired(state, club)],
        "withheld": "" if all(each.sheet for each in seen) else rules.scouting.SEALED_ORDERS,
    }
    part = "#report" if request.is_htmx else ""
    return request.render(f"public/matches/scouting.html{part}", context)


def _starters(seen: Seen) -> list[tuple[str, str]]:
    """Each position, and who started in it."""
    starters = [player for player in seen.report.appearances if player.started]
    positions = list(dict.fromkeys(player.position for player in starters))
    return [(at, ", ".join(p.name for p in starters if p.position == at)) for at in positions]
