from engine.inputs import Inputs, Size
from engine.results.rulings import award_match
from engine.rulebooks import RULEBOOKS
from engine.season.match_load import match_load, new_overloads, overloads


def test_the_most_that_a_club_might_have_covers_what_it_is_later_drawn(rules):
    book = RULEBOOKS[rules]
    game = book.new_game(Size(divisions=1, clubs=6), "seed")
    sessions = [each.number for each in game.calendar if each.kind == "regular"]
    promised, rounds_reached = {}, 0
    while (now := game.session.number) <= sessions[-1]:
        for club in game.clubs:
            for session in (each for each in sessions if each >= now):
                load = match_load(game, book, club, session)
                before = promised.get((club, session), load)
                assert load.most <= before.most
                assert session > now or not load.undrawn
                rounds_reached += load.drawn > before.drawn
                promised[club, session] = load
        game = book.resolve(game, Inputs(), "seed")
    assert rounds_reached


def test_a_cup_round_that_is_not_drawn_counts_towards_the_limit():
    book = RULEBOOKS["manager"]
    game = book.new_game(Size(divisions=1, clubs=6), "seed")
    session = game.plan.league_cup_knockouts[0]
    for _ in range(3 - len(game.fixtures_in(session, 1))):
        game.schedule(game.divisions[0].key, "Extra", session, 1, 2)
    game.schedule("friendlies", "Friendly", session, 1, 2)
    assert not overloads(game, book, [1], session)
    game.schedule(game.divisions[0].key, "Extra", session, 1, 2)
    [problem] = overloads(game, book, [1], session)
    assert f"could have 5 matches in session {session}, counting 1 not drawn yet" in problem.message


def test_a_club_that_is_put_back_in_a_cup_needs_room_for_its_next_tie():
    book = RULEBOOKS["manager"]
    game = book.new_game(Size(divisions=1, clubs=8), "seed")
    while not (final := next((f for f in game.fixtures if f.round == "Final"), None)):
        game = book.resolve(game, Inputs(), "seed")
    semi = [f for f in game.fixtures_of(final.competition) if f.round == "Semi-final"][-1]
    beaten = semi.opponent(semi.winner)
    while match_load(game, book, beaten, final.session).most < 4:
        game.schedule(game.divisions[0].key, "Moved", final.session, beaten, semi.winner)
    before = game.copy()
    assert not new_overloads(before, game, book)
    award_match(game, book.consequences, semi, winner=beaten, goals=3, reason="A ringer")
    [problem] = new_overloads(before, game, book)
    assert problem.message.startswith(f"{game.clubs[beaten].name} would have 5 matches")
