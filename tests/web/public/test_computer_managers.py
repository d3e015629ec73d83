from auctions.moves import edit_state
from auctions.state import load_state
from clubs.seats import hand_over
from engine.characters import character
from gamemaster.controls import advance
from matches.careers import careers
from tests.games import undo_last
from tests.market import page_text
from tests.pages import page_url


def manager_of(club):
    return character(load_state(club.game).name_offset, club.number)


def test_the_name_and_style_are_shown_only_while_the_club_is_the_computers(game, fixture, client):
    club, manager = fixture.home, manager_of(fixture.home)
    pages = [club.get_absolute_url(), fixture.get_absolute_url()]
    api = f"/api/v1/games/{game.slug}/clubs/{club.number}/"
    for page in pages:
        text = page_text(client.get(page))
        assert manager.label in text and manager.description in text
    pages += [page_url("public:clubs", game), page_url("public:history", game, club)]
    assert all(manager.label in page_text(client.get(page)) for page in pages)
    shown = client.get(api).json()["computer_manager"]
    assert (shown["name"], shown["style"]) == (manager.name, manager.style)

    hand_over(club, "vacant")
    assert not any(manager.label in page_text(client.get(page)) for page in pages)
    assert client.get(api).json()["computer_manager"] is None


def test_a_record_counts_no_match_of_a_caretakers_and_none_that_was_undone(game, fixture):
    def played():
        found = {career.name: career.results.played for career in careers(game)}
        return [found.get(manager_of(club).label, 0) for club in fixture.clubs]

    home, away = played()
    hand_over(fixture.away, "vacant")
    advance(game)
    after = played()
    assert after[0] > home and after[1] == away
    undo_last(game)
    assert played() == [home, away]


def test_an_honour_names_its_computer_manager_in_the_news_and_the_records(game, fixture, client):
    label = manager_of(fixture.home).label
    with edit_state(game) as state:
        state.honour("The Vase", state.clubs[fixture.home.number], "The Vase is won.")
    assert game.notices.get(topic="Honours").text.endswith(f"{label} manages {fixture.home}.")
    assert label in page_text(client.get(page_url("public:honours", game)))
    assert careers(game)[0].name == label
