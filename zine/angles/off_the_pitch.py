"""The market, the awards and the season to come, which lead when there are no matches."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from analysis.reading import projections_of_turn
from auctions.models import Offer, Transfer
from matches.models import Honour
from zine.angles.league import division_discount
from zine.facts import Facts
from zine.lines import Angle, Line

TRADES_TOLD = 2
CLEAR_FAVOURITES = 0.04  # The least that their chance of the title is above the next club's.


def market_angle(facts: Facts) -> Angle | None:
    """The session's auction, and the trades that were made since the session before."""
    moves = facts.game.transfers.filter(turn__in=(facts.turn - 1, facts.turn))
    moves = moves.select_related("player", "buyer", "seller")
    bought = list(moves.filter(kind="auction", turn=facts.turn).order_by("-price", "pk"))
    done = facts.game.offers.filter(status=Offer.Status.DONE).values("number")
    season, number = facts.session.key
    traded = list(moves.filter(kind="trade", trade__in=done, season=season, session=number))
    if not (bought or traded):
        return None
    lines = _auction(facts, bought) if bought else []
    lines += [Line("traded", **_about(each)) for each in traded[:TRADES_TOLD]]
    headline = Line("signing_headline", **_about((bought or traded)[0]))
    return Angle(weight=10, kicker=Line("kicker_market"), headline=headline, lines=lines)


def _about(move: Transfer) -> dict[str, object]:
    return {"player": move.player, "club": move.buyer, "other": move.seller, "price": move.price}


def _auction(facts: Facts, bought: list[Transfer]) -> list[Line]:
    dearest, *others = bought
    lines = [Line("top_fee" if others else "only_fee", **_about(dearest))]
    if dearest.buyer and (manager := facts.managers.get(dearest.buyer.number)):
        lines.append(Line("signed_by", manager=manager, **_about(dearest)))
    if others:
        lines.append(Line("next_fee", **_about(others[0])))
    if len(bought) > 2:
        lines.append(Line("spent", players=len(bought), total=sum(each.price for each in bought)))
    return lines


def honour_angles(facts: Facts) -> Iterator[Angle]:
    kicker = Line("kicker_honours")
    # A title that was won on the pitch today has a story of its own.
    today = {match.competition.key for match in facts.matches}
    titles = [h for h in facts.honours if facts.is_title(h) and h.competition not in today]
    if titles:
        headline = Line("honours_headline", club=titles[0].club, honour=titles[0])
        lines = [Line("honoured", club=each.club, honour=each) for each in titles]
        yield Angle(weight=58, kicker=kicker, headline=headline, lines=lines)
    awards: dict[str, list[Honour]] = defaultdict(list)
    for honour in facts.honours:
        if honour.player or not honour.competition:
            awards[honour.title].append(honour)
    if awards:
        first = next(iter(awards.values()))
        winners = [each.player or each.club for each in first]
        headline = Line("award_headline", honour=first[0], winners=winners)
        lines = [_award(each) for each in awards.values()]
        yield Angle(weight=56, kicker=kicker, headline=headline, lines=lines)


def _award(shared: list[Honour]) -> Line:
    winners = [
        Line("player_of", player=each.player, club=each.club) if each.player else each.club
        for each in shared
    ]
    return Line("award" if len(shared) == 1 else "shared_award", honour=shared[0], winners=winners)


def favourites_angles(facts: Facts) -> Iterator[Angle]:
    """Each division's favourites, in the sessions just before a season's first match."""
    is_new_season = facts.next_session.season > facts.session.season
    if not (is_new_season or facts.session.kind == "preseason"):
        return
    projections = projections_of_turn(facts.game, facts.turn)
    for division, rows in groupby(projections, lambda row: row.competition):
        best, second, *_ = sorted(rows, key=lambda row: -row.first)
        about = {"division": division, "season": division.season, "club": best.club}
        chances = {"chance": best.first, "other": second.club, "other_chance": second.first}
        if best.first - second.first < CLEAR_FAVOURITES:
            kinds = ["open_race"]
        else:
            kinds = ["favourites", "challengers"]
        yield Angle(
            weight=50 - division_discount(division),
            kicker=Line("kicker_competition", competition=division),
            headline=Line(f"{kinds[0]}_headline", **about),
            lines=[Line(kind, **about, **chances) for kind in kinds],
        )


def quiet_angle(facts: Facts) -> Angle:
    """What an issue leads with if nothing else happened."""
    line = Line("quiet", next=facts.next_session.in_sentence.partition(":")[0])
    return Angle(
        weight=0, kicker=Line("kicker_quiet"), headline=Line("quiet_headline"), lines=[line]
    )
