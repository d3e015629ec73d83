import pytest

from tests.games import play_season
from tests.market import set_balance
from tests.pages import page_url


def statement(client, club, **query):
    return client.get(page_url("public:statement", club.game, club), query)


def test_every_balance_is_explained_and_every_cause_has_a_page(game, client):
    play_season(game)
    club, links = game.clubs.first(), {}
    for account in club.accounts.all():
        total = 0
        for season in (1, 2):
            page = statement(client, club, season=season, currency=account.currency).context
            assert page["opening"] == total
            for _, rows in page["sessions"]:
                total += sum(entry.amount for entry, _ in rows)
                links |= {(season, entry.cause_kind): link for entry, link in rows}
        assert total == account.balance
    assert {kind for _, kind in links} >= {"session", "lot"}
    assert dict.fromkeys(links.values(), 200) == {
        link: client.get(link, follow=True).status_code for link in links.values()
    }


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_projection_runs_on_from_todays_balance(game, club, client):
    set_balance(club, 3430)
    rows = statement(client, club).context["projection"]
    assert [row.expected.session for row in rows if "income" in row.expected.reason] == [
        *range(game.open_session.number, 11)
    ]
    # Sessions 3 to 8 bring 6 x 95k, the tax on 4,000k is 10%, and two more sessions follow.
    assert game.open_session.number == 3
    assert [(row.expected.amount, row.balance) for row in rows[5:]] == [
        (95, 4000),
        (-400, 3600),
        (95, 3695),
        (95, 3790),
    ]


@pytest.mark.parametrize("rules", ["manager"])
def test_the_projection_stops_at_robin_hoods_limit(game, club, client):
    set_balance(club, 3990)
    rows = statement(client, club).context["projection"]
    assert (rows[1].expected.reason, rows[1].balance) == ("Robin Hood", 4000)
    assert "Next preseason's CPs" in rows[-1].expected.reason


@pytest.mark.parametrize("query", [{"season": "9"}, {"season": "x"}, {"currency": "$"}])
def test_a_statement_that_does_not_exist_is_not_found(game, client, query):
    assert statement(client, game.clubs.first(), **query).status_code == 404
