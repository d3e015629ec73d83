"""A game's history written by hand, so that its figures can be worked out by hand."""

from leagues.documents import pack
from matches.models import Appearance, Honour, Match

NOTHING = dict.fromkeys(("goals", "assists", "saves", "conceded", "yellow", "red"), 0)


class GameHistory:
    """Takes a new game, clears its fixtures, and names its clubs Ash, Birch, Cedar and Dale."""

    def __init__(self, game):
        self.game = game
        game.fixtures.all().delete()
        clubs = list(game.clubs.filter(division=1))
        for club, name in zip(clubs, ("Ash", "Birch", "Cedar", "Dale"), strict=True):
            club.name = name
            club.save()
        self.ash, self.birch, self.cedar, self.dale = clubs
        self.league = game.competitions.get(kind="division")
        self.cup = self.competition("old-cup", "Old Cup", "cup")
        self.friendly = self.competition("kickabouts", "Kickabouts", "friendly")
        self.goal, *_, self.outfield = game.rulebook.POSITIONS[:4]

    def competition(self, key, name, kind, season=1):
        return self.game.competitions.create(
            turn=0, season=season, key=key, name=name, kind=kind, order=50, detail={}
        )

    def player(self, club, name, index=-1, **changes):
        player = list(club.players.all())[index]
        vars(player).update(name=name, **changes)
        player.save()
        return player

    def fixture(self, home, away, session, competition=None, **more):
        competition = competition or self.league
        return self.game.fixtures.create(
            **{"round": "Round 1", "stage": 0, "neutral": False, **more},
            turn=0,
            number=self.game.fixtures.count() + 1,
            season=competition.season,
            session=session,
            competition=competition,
            home=home,
            away=away,
        )

    def result(self, home, home_goals, away_goals, away, session=1, competition=None, **more):
        """Played in the turn that has the session's number."""
        score = {"home_goals": home_goals, "away_goals": away_goals}
        fixture = self.fixture(home, away, session, competition, **score, **more)
        report = pack({"home": {"name": home.name}, "away": {"name": away.name}})
        Match.objects.create(game=self.game, turn=session, fixture=fixture, engine=1, report=report)
        return fixture

    def played(self, player, fixture, club=None, **figures):
        usual = {"position": self.outfield, "minutes": 90, "started": True, "skill": 5}
        Appearance.objects.create(
            **NOTHING | usual | figures,
            game=self.game,
            turn=fixture.session,
            fixture=fixture,
            competition=fixture.competition,
            club=club or player.club,
            player=player,
            injured=False,
        )

    def honour(self, title, club, season=1, turn=1, **more):
        Honour.objects.create(
            game=self.game, turn=turn, season=season, title=title, club=club, **more
        )
