from dataclasses import replace

from engine.manager.season.cups import t16
from engine.manager.season.start import start_season
from tests.engine.manager.season.games import honours, lower_number_wins, make, paid, run, score


def test_t16_is_the_sum_of_the_16_highest_skill_levels():
    # 21 + 19 + 19 + 18 + 17 + 17 + 16 + 14 + 14 + 13 + 13 + 13 + 12 + 12 + 11 + 10
    game = make()
    assert t16(game, game.clubs[1]) == 239


def strengthen_by_number(game):
    for club in game.clubs.values():
        club.players[0].skill += 10 * club.number


def test_league_cup_groups_are_seeded_by_t16_at_the_start_of_the_season():
    game = make(divisions=1)
    strengthen_by_number(game)
    start_season(game, 2, "seed")
    assert game.competition("league-cup").groups == {
        "A": [12, 9, 8, 5, 4, 1],
        "B": [11, 10, 7, 6, 3, 2],
    }


def test_the_number_of_players_who_seed_the_groups_is_a_setting():
    game = make(divisions=1, clubs=4)
    for club in game.clubs.values():
        club.players[0].skill = 30 + club.number
        club.players[1].skill = 30 - 3 * club.number
    game.settings = replace(game.settings, season=replace(game.settings.season, seeding_players=1))
    start_season(game, 2, "seed")
    assert game.competition("league-cup").groups == {"A": [4, 3, 2, 1]}


def test_manager_cup_groups_are_seeded_league_by_league_by_t16_when_it_starts():
    game = run(make(leagues=2, divisions=1), 10)
    assert game.competition("manager-cup").groups == {}
    for club in game.clubs.values():
        club.players[0].skill += 100 * club.number
    assert run(game, 11).competition("manager-cup").groups == {
        "A": [12, 5, 4, 21, 20, 13],
        "B": [11, 6, 3, 22, 19, 14],
        "C": [10, 7, 2, 23, 18, 15],
        "D": [9, 8, 1, 24, 17, 16],
    }


def test_cup_matches_are_neutral_and_only_knockout_ties_have_shootouts(finished):
    matches = finished.fixtures_of("league-cup") + finished.fixtures_of("manager-cup")
    assert {(f.neutral, f.stage > 0, f.decider) for f in matches} == {
        (True, False, "none"),
        (True, True, "shootout"),
    }
    assert sum(36 in f.clubs for f in matches) == 10


def test_the_best_group_winner_meets_the_worst_third_to_qualify(finished):
    tables = [table for table in finished.journal.tables if table.competition == "league-cup"][-6:]
    place = {row.club: place for table in tables for place, row in enumerate(table.rows, 1)}
    ties = [tie for tie in finished.fixtures_of("league-cup") if tie.stage == 1]
    # Table 6, where seeds 1 to 6 are winners, 7 to 12 runners-up and 13 to 16 thirds.
    assert [(place[tie.home], place[tie.away]) for tie in ties] == [
        *[(1, 3), (2, 2), (1, 3), (2, 1)],
        *[(1, 3), (2, 2), (1, 3), (2, 1)],
    ]


def test_winners_of_neighbouring_ties_meet_in_the_next_round(finished):
    ties = [tie for tie in finished.fixtures_of("league-cup") if tie.stage]
    assert [club for tie in ties[8:] for club in tie.clubs] == [tie.winner for tie in ties[:-1]]
    assert {tie.round: tie.session for tie in ties} == {
        "Last 16": 6,
        "Quarter-final": 7,
        "Semi-final": 8,
        "Final": 9,
    }


def test_the_bracket_holds_when_an_undo_changes_one_tie_of_a_round():
    game = run(make(), 5)
    upset = next(tie for tie in game.fixtures_of("league-cup") if tie.stage)

    def with_upset(fixture):
        lower_number_wins(fixture)
        if fixture.number == upset.number:
            score(fixture, fixture.result.away_goals, fixture.result.home_goals)

    undone = run(game, 6)
    game.keep_numbers(undone)
    # The first quarter-final is now another match, so it gets the highest number.
    again = run(run(game, 6, with_upset, undone=[undone.rolls.made]), 7)
    never_undone = run(run(game, 6, with_upset), 7)
    semi_finals = [
        [tie.clubs for tie in each.fixtures_of("league-cup") if tie.round == "Semi-final"]
        for each in (again, never_undone)
    ]
    assert len(semi_finals[0]) == 2
    assert semi_finals[0] == semi_finals[1]


def test_table_9_pays_each_club_once_for_its_best_finish(finished):
    for cup, prizes in (("Manager Cup", [5, 3, 2, 2, 1, 1, 1, 1]), ("League Cup", [4, 2, 1, 1])):
        won = paid(finished, f"Prize for {cup}")
        assert sorted(won.values(), reverse=True) == prizes
        assert won[1] == prizes[0]
        assert [each.club for each in honours(finished, f"{cup} winners")] == [1]
