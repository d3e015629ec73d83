from analysis.records.book import Books, Feat

ANN, BOB = 1, 2


def league_marks(kind, *feats, turn=0):
    """Each feat is a turn, a club and a value."""
    books = Books()
    for when, club, value in feats:
        books.offer(kind, Feat(value, when, 1, club, club))
    entries = (each for each in books.entries(turn) if each.book_id is None)
    return [(each.turn, each.club_id, each.value, each.old_value) for each in entries]


def test_equalling_a_record_does_not_break_it():
    marks = league_marks("biggest_win", (1, ANN, 4), (2, BOB, 4), (3, BOB, 5))
    assert marks == [(1, ANN, 4, None), (3, BOB, 5, 4)]


def test_only_the_best_of_a_session_breaks_the_record():
    marks = league_marks("biggest_win", (1, ANN, 2), (2, ANN, 3), (2, BOB, 6), (2, ANN, 4))
    assert marks == [(1, ANN, 2, None), (2, BOB, 6, 2)]


def test_adding_to_your_own_run_is_not_news_even_with_a_rival_level():
    marks = league_marks("winning_run", (2, ANN, 2), (2, BOB, 2), (3, BOB, 3), (3, ANN, 3))
    assert marks == [(2, ANN, 2, None), (3, ANN, 3, None)]


def test_the_lowest_chance_is_the_greatest_upset():
    marks = league_marks("greatest_upset", (1, ANN, 200), (2, ANN, 300), (3, BOB, 0))
    assert marks == [(1, ANN, 200, None), (3, BOB, 0, 200)]


def test_old_steps_of_a_total_are_dropped():
    marks = league_marks("career_matches", *((n, ANN, n) for n in range(1, 21)), turn=20)
    assert [turn for turn, *_ in marks] == [1, 17, 18, 19, 20]
