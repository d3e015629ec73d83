import pytest

from community.subjects import match_key
from gamemaster.controls import advance
from hosting.demo_community import add_community
from tests.community.actions import play_to_awards
from tests.pages import page_url


@pytest.fixture
def rules():
    return "manager"


def test_a_manager_writes_votes_and_predicts_on_a_phone(site, game, club, rival, gm, fixture):
    advance(game)
    add_community(game, gm, fixture)
    page = site.page
    site.log_in(club.manager)

    site.visit(page_url("community:write", game, "article"))
    page.get_by_label("Headline").fill("Ó’Néill signs")
    page.get_by_label("Text").fill("# At last\n\n" + "Go" * 100 + "al! ⚽")
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("Preview, not yet saved").wait_for()
    site.check()
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("heading", name="Ó’Néill signs").wait_for()
    site.check()

    site.visit(page_url("community:predictions", game))
    page.get_by_role("spinbutton").first.fill("2")
    page.get_by_role("button", name="Save predictions").click()
    page.get_by_text("Give both sides’ goals").wait_for()
    site.check()
    page.get_by_role("spinbutton").nth(1).fill("1")
    page.get_by_role("button", name="Save predictions").click()
    page.get_by_text("1 prediction saved.").wait_for()

    play_to_awards(game)
    site.visit(page_url("community:polls", game))
    page.get_by_label("Midweek").check()
    page.locator("#poll-1").get_by_role("button", name="Vote").click()
    page.get_by_text("Your vote is in").wait_for()
    site.check()

    for name, *parts in (
        ["home"],
        ["newspapers"],
        ["forum"],
        ["post", 2],
        ["wall"],
        ["comments", "match", match_key(fixture)],
        ["messages"],
        ["conversation", "bob"],
    ):
        site.visit(page_url(f"community:{name}", game, *parts))
        site.check()

    site.log_in(gm)
    for name in ("community:rules", "admin:posts", "admin:polls"):
        site.visit(page_url(name, game))
        site.check()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.locator("main").get_by_role("link", name=name, exact=True).first.click()


def test_a_topic_is_started_edited_hidden_shown_and_deleted(site, game, club, gm):
    page = site.page
    site.log_in(club.manager)
    site.visit(page_url("community:forum", game))
    follow(page, "Start a topic")
    page.get_by_label("Headline").fill("Offside?")
    page.get_by_label("Text").fill("Never.")
    press(page, "Publish")
    follow(page, "Edit")
    page.get_by_label("Text").fill("By a mile.")
    press(page, "Preview")
    page.get_by_text("Preview, not yet saved").wait_for()
    press(page, "Save")
    page.get_by_label("Your reply").fill("And another thing.")
    press(page, "Reply")
    page.locator("#post-2").wait_for()

    site.log_in(gm)
    site.visit(page_url("community:post", game, 1))
    follow(page, "Hide")
    press(page, "Hide it")
    press(page, "Show again")
    page.get_by_text("is shown again").wait_for()

    site.log_in(club.manager)
    site.visit(page_url("community:post", game, 1))
    follow(page, "Delete")
    page.get_by_text("By a mile.").wait_for()
    press(page, "Delete it")
    page.get_by_text("Your post has been deleted").wait_for()
    assert [post.body for post in game.posts.all()] == ["And another thing.", ""]


def test_a_comment_and_a_private_message_are_sent(site, game, club, rival, fixture):
    page = site.page
    site.log_in(club.manager)
    site.visit(page_url("public:match", game, fixture))
    page.get_by_label("Your comment").fill("é" * 3001)
    press(page, "Post comment")
    page.locator("[aria-invalid=true]:focus").fill("Come on!")
    press(page, "Post comment")
    page.locator("#post-1").wait_for()

    site.visit(page_url("community:messages", game))
    page.locator("[name=to]").select_option("bob")
    page.locator("main form button").click()
    page.get_by_label("Your message to bob").fill("Good luck")
    press(page, "Send")
    page.locator(".written", has_text="Good luck").wait_for()


def test_a_poll_is_opened_voted_in_twice_and_closed_and_an_award_given(site, game, club, gm):
    page = site.page
    play_to_awards(game)
    site.log_in(gm)
    site.visit(page_url("admin:polls", game))
    page.get_by_label("Question").fill("Which day?")
    page.get_by_label("Answers").fill("Friday\nSunday")
    press(page, "Open the poll")
    page.get_by_text("The poll is open").wait_for()
    follow(page, "See the results")
    poll = page.locator("#poll-1")
    poll.get_by_label("Friday").check()
    press(poll, "Vote")
    poll.get_by_text("Change your vote").click()
    poll.get_by_label("Sunday").check()
    press(poll, "Vote")
    poll.get_by_text("Sunday Your vote").wait_for()

    site.visit(page_url("admin:polls", game))
    site.confirm(page.get_by_role("button", name="Close now"))
    page.get_by_text("The poll is closed").wait_for()
    follow(page, "Choose the winner yourself")
    page.get_by_label("Winner").select_option(label=club.name)
    press(page, "Save")
    page.get_by_text("is awarded when the session is played").wait_for()
