"""A club's squad for one session: its matches, and who may play in each."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.mswl.clubs import APP, SBY, Club, Player
from engine.mswl.match import AREAS, Age, Area, Levels, MatchPlayer, Side, level
from engine.mswl.optional.acclimation import acclimated
from engine.mswl.optional.fourth_match_limit import matches_until_unfit, over_the_limit
from engine.mswl.season.calendar import YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team.discipline import ban_in_force
from engine.mswl.team.fitness import fatigue, is_fit
from engine.mswl.team.orders import Lineup
from engine.mswl.team.staff import effective
from engine.mswl.team.youth import match_limit, scarcest_type
from engine.season.calendar import Fixture

# Matches and training that each player already has in the session, by number.
Booked = Counter[int]


def match_player(
    player: Player, area: Area | None = None, tired: int = 0, acclimated: Area | None = None
) -> MatchPlayer:
    age: Age = "SBY" if player.age == SBY else "APP" if player.age == APP else player.age
    return MatchPlayer(
        name=player.name,
        type=player.type,
        age=age,
        skill=player.skill,
        fitness=player.fitness - tired,
        area=area,
        acclimated=acclimated,
    )


def bookings(lineups: Iterable[Lineup], training: Iterable[int] = ()) -> Booked:
    return Counter([*(number for lineup in lineups for number in lineup.players), *training])


def _tidy(levels: Levels) -> Levels:
    return {area: levels[area] for area in AREAS if levels.get(area)}


class Squad:
    """The squad for the open session or a later one. It reads only this club and its fixtures."""

    def __init__(self, game: Game, club: Club, session: int) -> None:
        self.game, self.club, self.session, self.settings = game, club, session, game.settings
        self.fixtures = game.fixtures_in(session, club.number)
        self.youth_cup_tie = next((f for f in self.fixtures if f.competition == YOUTH_CUP), None)
        earlier = range(game.session.number, session)
        served = sum(len(game.fixtures_in(number, club.number)) for number in earlier)
        self._matches_before = {f.number: served + n for n, f in enumerate(self.fixtures)}
        self.players = {player.number: player for player in club.players}
        self.acclimated = acclimated(club)
        # The 0/0 SBYs that the club will be given. Orders call them -1, -2 and so on.
        self.stand_ins = self._stand_ins_due()
        self.players |= {player.number: player for player in self.stand_ins}

    def _stand_ins_due(self) -> list[Player]:
        if self.youth_cup_tie is None:
            return []
        youths = [player for player in self.available(self.youth_cup_tie) if player.is_youth]
        due: list[Player] = []
        for n in range(1, self.settings.competitions.youth_cup_youths - len(youths) + 1):
            position = scarcest_type(youths + due)
            due.append(Player(number=-n, name=f"Stand-in {n}", position=position, age=SBY, skill=0))
        return due

    @property
    def picking_order(self) -> list[Fixture]:
        """The fixtures with the Youth Cup tie first, so that no other match uses up its youths."""
        return sorted(self.fixtures, key=lambda fixture: fixture is not self.youth_cup_tie)

    def levels_by_area(self, player: Player, tired: int = 0) -> dict[Area, int]:
        sheet = match_player(player, None, tired, self.acclimated.get(player.number))
        return {area: level(sheet, self.settings.match, area) for area in AREAS}

    def why_unavailable(self, player: Player, fixture: Fixture) -> str | None:
        if player.number < 0 and fixture.competition != YOUTH_CUP:
            cup = cup_name(self.game, YOUTH_CUP)
            return f"{player.name} joins for the {cup} tie, and can play in no other match."
        if player.ban and ban_in_force(player, self.session) > self._matches_before[fixture.number]:
            return f"{player.name} is suspended for this match."
        if not is_fit(player, self.settings):
            return f"{player.name} is not fit: his Fitness Modifier is {player.fitness}."
        return None

    def most_matches(self, player: Player) -> int | None:
        """How often he may play in the session. None if there is no limit."""
        limit = match_limit(player, self.settings)
        until_unfit = matches_until_unfit(player, self.settings)
        if until_unfit is None:
            return limit
        return until_unfit if limit is None else min(limit, until_unfit)

    def why_too_tired(self, player: Player) -> str | None:
        """The limit on a fourth match in words, if it is what limits his matches."""
        limit = self.most_matches(player)
        is_youth_limit = limit == match_limit(player, self.settings)
        return None if limit is None or is_youth_limit else over_the_limit(player, limit)

    def has_matches_left(self, player: Player, booked: Booked) -> bool:
        limit = self.most_matches(player)
        return limit is None or booked[player.number] < limit

    def available(self, fixture: Fixture, booked: Booked | None = None) -> list[Player]:
        return [
            player
            for player in self.players.values()
            if not self.why_unavailable(player, fixture)
            and (booked is None or self.has_matches_left(player, booked))
        ]

    def most_seniors(self, fixture: Fixture) -> int:
        youths = self.settings.competitions.youth_cup_youths
        return self.settings.match.players - (youths if fixture.competition == YOUTH_CUP else 0)

    def side_size(self, fixture: Fixture, candidates: list[Player]) -> int:
        """The size of a full side, or the number of candidates who may play if that is fewer."""
        youths = sum(player.is_youth for player in candidates)
        seniors = min(len(candidates) - youths, self.most_seniors(fixture))
        return min(youths + seniors, self.settings.match.players)

    def at_home(self, fixture: Fixture) -> bool:
        return fixture.is_home_to(self.club.number)

    def home_levels(self, fixture: Fixture) -> int:
        if not self.at_home(fixture):
            return 0
        groundsman = effective(self.game, self.club, "Groundsman") > 0
        return self.settings.match.home_advantage(groundsman=groundsman)

    def side(self, lineup: Lineup, played: Mapping[int, int] | None = None) -> Side:
        """The team sheet. `played` has each player's earlier matches in the session."""
        picked = sorted(
            (AREAS.index(area), number)
            for number, area in lineup.players.items()
            if number in self.players
        )
        players = []
        for area, number in picked:
            player, matches = self.players[number], played.get(number, 0) if played else 0
            tired = 0 if self.club.seat == "non-league" else fatigue(player, matches, self.settings)
            players.append(match_player(player, AREAS[area], tired, self.acclimated.get(number)))
        return Side(
            name=self.club.name,
            players=tuple(players),
            home_levels=_tidy(lineup.home_levels),
            gpp=_tidy(lineup.gpp),
            hardness=_tidy(lineup.hardness),
            draw_levels=_tidy(lineup.draw_levels),
            play_for_draw=lineup.play_for_draw,
            offside_trap=lineup.offside_trap,
            physio=bool(effective(self.game, self.club, "Physio")),
            groundsman=bool(effective(self.game, self.club, "Groundsman")),
            short_handed=len(players) < self.settings.match.players,
        )
