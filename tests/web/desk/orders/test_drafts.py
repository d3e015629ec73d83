"""Nothing that was typed into the order form is lost to another tab, or to one of its buttons."""

import pytest

from auctions.moves import edit_state
from gamemaster.controls import advance
from tests.factories import ClubFactory
from tests.order_forms import Tab

BACKGROUND = {"headers": {"X-Requested-With": "fetch"}}
OTHER_DRAFT = "You changed this draft in another tab"


@pytest.fixture
def edit(rules, fixture):
    """Makes one of two different edits. With no number, it says which one the form holds."""
    name, choices = {"mswl": ("hardness-Df", ["1", "2"]), "manager": ("tactic", ["P", "S"])}[rules]
    name = f"m{fixture.number}-{name}"

    def edit(tab, which=None):
        if which is None:
            return choices.index(tab.values[name][0])
        tab.values[name] = [choices[which]]
        return tab

    return edit


@pytest.fixture
def phone(club, edit):
    """A form that was left open while edit 0 was made on a laptop. It holds edit 1."""
    phone = Tab(club)
    edit(Tab(club), 0).press("update")
    return edit(phone, 1)


@pytest.mark.parametrize("button", ["update", "review", "coach"])
def test_a_form_left_open_does_not_replace_a_newer_draft(club, phone, edit, button):
    assert OTHER_DRAFT in phone.press(button).html
    assert (edit(phone), edit(Tab(club))) == (1, 0)


def test_a_form_left_open_does_not_discard_a_newer_draft(phone, edit):
    assert edit(phone.press("discard")) == 0


def test_sending_one_draft_keeps_the_other(club, phone, edit):
    phone.send()
    assert "draft that has not been sent" in phone.html
    assert edit(Tab(club)) == 0


def test_a_form_left_open_past_the_run_does_not_replace_a_newer_draft(game, club, phone):
    before = club.drafts.get().values
    advance(game)
    assert phone.post("update", **BACKGROUND).status_code == 410
    assert club.drafts.get().values == before


def test_a_side_that_is_put_back_to_the_one_sent_does_not_discard_a_newer_draft(club, edit):
    Tab(club).send()
    phone = Tab(club)
    edit(Tab(club), 0).press("update")
    assert OTHER_DRAFT in phone.press("update").html
    assert edit(Tab(club)) == 0


def test_two_tabs_that_hold_the_same_orders_do_not_conflict(phone, edit):
    assert OTHER_DRAFT not in edit(phone, 0).press("update").html


def test_notes_about_a_changed_side_stay_until_it_is_sent(game, club, fixture, edit):
    tab = Tab(club)
    lost = list(tab.send().lineups[fixture.number].players)[3]
    with edit_state(game) as state:
        state.retire(state.clubs[club.number], state.clubs[club.number].player(lost))
    notes = tab.open().html.count("<strong>Changed for this match.")
    assert notes
    assert edit(tab, 0).press("update").html.count("<strong>Changed for this match.") == notes
    assert Tab(club).html.count("<strong>Changed for this match.") == notes
    tab.send()
    assert "Changed for this match." not in tab.open().html


def test_a_saved_line_up_is_replaced_only_on_purpose(club, fixture, edit):
    tab, number = Tab(club), fixture.number
    edit(tab, 0).set(number, name="Plan B").press(f"save:{number}")
    saved = club.saved_lineups.get()
    edit(tab, 1).set(number, name="Plan  B").press(f"save:{number}")
    assert "You have a line-up called “Plan B”" in tab.html
    assert club.saved_lineups.get().data == saved.data
    assert f'value="save:{number}:{saved.pk}" data-confirm' in tab.html
    tab.press(f"save:{number}:{saved.pk}")
    assert club.saved_lineups.get().data != saved.data


def use_saved(tab, number):
    return tab.set(number, source=f"saved:{tab.club.saved_lineups.get().pk}").press(f"use:{number}")


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_saved_side_neither_brings_gpps_nor_erases_them(club, fixture):
    tab, number = Tab(club), fixture.number
    tab.set(number, gpp__Fw=3, hardness__Df=2, name="Old").press(f"save:{number}")
    tab.set(number, gpp__Fw="", gpp__Gk=1, hardness__Df="")
    lineup = use_saved(tab, number).send().lineups[number]
    assert (lineup.gpp, lineup.hardness) == ({"Gk": 1}, {"Df": 2})


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_copied_side_leaves_each_match_its_gpps(game):
    club = game.clubs.first()
    club = ClubFactory(game=game, number=club.number, manager__username="ann")
    tab = Tab(club)
    source, target = map(int, tab.values["match"][:2])
    tab.set(source, gpp__Fw=3, hardness__Df=2).set(target, gpp__Gk=1)
    lineup = tab.press(f"copy:{source}").send().lineups[target]
    assert (lineup.gpp, lineup.hardness) == ({"Gk": 1}, {"Df": 2})


@pytest.mark.parametrize("rules", ["manager"])
def test_a_copied_side_leaves_each_match_its_coaching_marks_and_comments(club):
    tab = Tab(club)
    source, target = map(int, tab.values["match"])
    marker = tab.press(f"copy:{source}").players(target, "DF")[0]
    marked = int(tab.options[f"m{target}-marks-{marker}"][1])
    tab.set(source, tactic="P").set(target, coaching="OTF", **{f"marks-{marker}": marked})
    tab.set(target, comments__text="Not finished").press(f"copy:{source}")
    assert tab.values[f"m{target}-comments-text"][0] == "Not finished"
    lineup = tab.set(target, comments__minute1=60).send().lineups[target]
    assert (lineup.tactic, lineup.coaching) == ("P", ("OTF",))
    assert {place.player: place.marks for place in lineup.starters}[marker] == (marked,)


@pytest.mark.parametrize("rules", ["manager"])
def test_picking_again_keeps_the_marks_of_those_who_stay(club, fixture):
    tab, number = Tab(club), fixture.number
    marker = tab.players(number, "DF")[0]
    marked = int(tab.options[f"m{number}-marks-{marker}"][1])
    tab.set(number, **{f"marks-{marker}": marked}).press(f"pick:{number}")
    assert tab.players(number, f"marks-{marker}") == [marked]


@pytest.mark.parametrize("rules", ["manager"])
def test_a_saved_side_brings_no_spending_and_says_whose_coaching_it_ends(club, fixture):
    tab, number = Tab(club), fixture.number
    tab.set(number, coaching="OTF", name="Old").press(f"save:{number}")
    picked = club.saved_lineups.get().data
    in_side = [place["player"] for place in (*picked["starters"], *picked["substitutes"])]
    reserve = club.players.exclude(number__in=in_side).first()
    tab.set(number, FW=[reserve.number, *tab.players(number, "FW")[1:]], coaching=reserve.number)
    assert "is not in this side, so his coaching has been dropped" in use_saved(tab, number).html
    assert tab.send().lineups[number].coaching == ()


def test_review_and_the_form_after_a_button_are_plain_pages(club, edit):
    tab = edit(Tab(club), 0)
    for button in ("update", "review"):
        assert tab.press(button).response.request["REQUEST_METHOD"] == "GET"
    assert "Review your orders" in tab.html
    tab.send()
    assert 'badge success">Sent' in tab.open(f"{tab.url}?review").html
