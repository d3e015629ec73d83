from engine.rolls import Rolls
from tests.engine.markets import mswl_game


def runs(*rolls):
    """Make each roll in a run of its own, with seeds a, b, c and so on. Returns the outcomes."""
    undone, outcomes = [], []
    for seed, roll in zip("abcdef", rolls, strict=False):
        run = Rolls(list(undone))
        outcomes.append(roll(run, seed))
        undone.append(run.made)
    return outcomes


def test_a_draw_depends_on_who_is_in_it_and_not_on_their_order():
    def draw(hat):
        return lambda rolls, seed: rolls.draw(seed, "cup", name="The draw", hat=hat)

    clubs = list(range(16))
    first, same, other, back = runs(draw(clubs), draw(clubs[::-1]), draw(clubs[1:]), draw(clubs))
    assert first == same == back
    assert other != [club for club in first if club]


def test_going_back_gives_the_first_result_even_if_the_change_did_not_affect_the_second():
    def match(substitute):
        def play(seed):
            comes_on = seed == "a"
            return seed, {"the side": substitute if comes_on else None}

        return lambda rolls, seed: rolls.attempt(seed, "match", name="A v B", play=play)

    assert runs(match("Pike"), match("Marsh"), match("Pike"), match("Marsh")) == list("abab")


def test_the_same_match_gets_its_old_number_and_no_other_match_does():
    game = mswl_game()
    with game.in_run([]) as first:
        numbers = [first.schedule("cup", "Round 2", 5, *pair).number for pair in ((1, 2), (3, 4))]
    game.keep_numbers(first)
    with game.in_run([first.rolls.made]) as second:
        again = [second.schedule("cup", "Round 2", 5, *pair).number for pair in ((2, 1), (3, 4))]
    assert again == [numbers[1] + 1, numbers[1]]
    assert [fixture.number for fixture in second.fixtures[-2:]] == again[::-1]
