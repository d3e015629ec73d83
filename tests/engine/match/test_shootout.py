from engine.match.shootout import shootout


def scripted(home, away):
    kicks = {"home": home, "away": away}
    return shootout(lambda side, turn: kicks[side][turn] == "x", 5)


def test_sides_alternate_with_the_home_side_first():
    kicks = scripted("xxx", "---").kicks
    assert [(kick.side, kick.turn) for kick in kicks[:3]] == [("home", 0), ("away", 0), ("home", 1)]


def test_it_stops_once_a_side_cannot_be_caught():
    result = scripted("xxx", "---")
    assert (result.home, result.away, len(result.kicks)) == (3, 0, 6)


def test_it_can_stop_in_the_middle_of_a_round():
    result = scripted("x-xx-", "xxxx")
    assert (result.home, result.away, len(result.kicks)) == (3, 4, 9)


def test_sudden_death_gives_both_sides_their_kick():
    result = scripted("xxxxx-x", "xxxxx--")
    assert (result.home, result.away, len(result.kicks)) == (6, 5, 14)
