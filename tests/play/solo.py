"""The moves of `League` while one person plays it alone."""

from gamemaster.controls import continue_solo_game
from gamemaster.solo.board import reviews
from gamemaster.solo.games import open_to_friends
from gamemaster.solo.queue import next_queued, play_queued


class SoloMoves:
    def play_alone(self):
        continue_solo_game(self.game, self.key)
        play_queued(next_queued())
        before = self.key
        self.reload()
        assert self.key > before
        assert reviews(self.game)[0].target.division.season == self.key[0]

    def invite_friends(self):
        open_to_friends(self.game, "Our league", self.gm)
        self._fill_seats()
