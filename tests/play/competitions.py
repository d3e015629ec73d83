"""The moves of `League` that rename competitions, and add or stop the GM's own cups."""

from engine.competitions.records import OwnCup
from engine.competitions.words import VENUES
from gamemaster.rulings import competitions

# A few names, so that the GM often asks for one that is taken, or that was used before.
NAMES = ["The Vase", "Premier", "Coupe d'Été", "Youth Plate", "Cup; Old Boys"]


class CompetitionMoves:
    def rename_competition(self):
        key = self._any(competitions.all_names(self.game, self.state))
        competitions.rename(self.game, self.key, key, self._any(NAMES), "A sponsor", self.gm)

    def add_cup(self):
        dice, state, rules = self.dice, self.state, self.game.rulebook.own_cups
        source = self._any(c.key for c in state.competitions if c.kind in ("division", "cup"))
        places = dice.choice([{}, {}, {source: 1}, {source: 2}])
        clubs = dice.sample(list(state.clubs), dice.choice([2, 3, 4]) - sum(places.values()))
        divisions = dice.choice([(), (), (), (state.divisions[-1].key,)])
        rounds = 3 if divisions else (len(clubs) + sum(places.values()) - 1).bit_length()
        first = state.season + dice.choice([0, 0, 1])
        soonest = max(1, self.key[1]) if first == state.season else 1
        cup = OwnCup(
            key="",
            name=dice.choice(NAMES),
            first_season=first,
            last_season=dice.choice([None, first]),
            clubs=tuple(clubs),
            divisions=divisions,
            places=places,
            sessions=tuple(sorted(dice.sample(range(soonest, soonest + 4), rounds))),
            venue=self._any(VENUES),
            decider=dice.choice(rules.DECIDERS),
            currency=dice.choice(rules.CURRENCIES),
            prizes=(90, 20, 5)[: dice.randrange(4)],
        )
        competitions.add_cup(self.game, self.key, cup, "A tradition", self.gm)

    def stop_cup(self):
        key, at_once = self._any(self.state.own_cups).key, self.dice.random() < 0.5
        competitions.stop_cup(self.game, self.key, key, "No room", self.gm, at_once=at_once)
