import json
import os
import re
import subprocess
import sys
from datetime import timedelta

import pytest

from auctions.bids import bids_in_force, open_lots
from gamemaster.controls import advance
from gamemaster.seats import dismiss
from matches.orders import read_orders
from tests.factories import GameFactory
from tests.games import suggested
from tests.host import ROOT

one_rule_set = pytest.mark.parametrize("rules", ["mswl"])


def refusal(response):
    problems = response.json()["problems"]
    return response.status_code, [each["field"] for each in problems]


def test_the_bot_in_the_docs_sends_orders_that_the_run_plays(live_server, club, ann):
    (bot,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)

    def run(token):
        command = [sys.executable, "-S", "-c", bot, live_server.url, club.game.slug]
        env = os.environ | {"FARPOST_TOKEN": token, "no_proxy": "*"}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    assert "has been revoked" in run("wrong").stderr
    assert f"{club}: version 1 is in" in run(ann.token).stdout
    assert read_orders(club.game, club.orders.get()) == suggested(club)
    assert advance(club.game).run.orders_used == [[club.number, 1]]


def test_a_retry_makes_no_version_and_a_stale_write_is_refused(club, ann):
    assert ann.get("SESSION/orders/").json()["version"] == 0
    plan = ann.get("SESSION/orders/suggested/").json()
    assert [ann.post("SESSION/orders/", plan).json()["version"] for _ in range(2)] == [1, 1]
    assert ann.get("SESSION/orders/").json()["orders"] == plan["orders"]
    assert ann.post("SESSION/orders/", {"replaces": 0, "orders": {}}).status_code == 409
    assert club.game.mail.filter(kind="receipt").count() == 1


@one_rule_set
def test_one_version_too_many_is_told_when_to_come_back(ann, monkeypatch):
    monkeypatch.setattr("leagues.rate_limits.MAX_PER_HOUR", 1)
    ann.post("SESSION/orders/", ann.get("SESSION/orders/suggested/").json())
    answer = ann.post("SESSION/orders/", {"replaces": 1, "orders": {}})
    assert answer.status_code == 429
    assert 0 < int(answer["Retry-After"]) <= 3600


def test_a_rivals_player_is_refused_by_field_and_rule(club, rival, fixture, ann):
    plan = ann.get("SESSION/orders/suggested/").json()
    lineup, stranger = plan["orders"]["lineups"][str(fixture.number)], rival.players.first().number
    if "starters" in lineup:
        lineup["starters"][3]["player"] = stranger
    else:
        lineup["players"][str(stranger)] = lineup["players"].popitem()[1]
    status, fields = refusal(ann.post("SESSION/orders/", plan))
    assert status == 422
    assert all(field.startswith(f"orders.lineups.{fixture.number}") for field in fields)
    assert not club.orders.exists()


@one_rule_set
def test_a_malformed_body_is_refused_by_field(ann):
    for body, expected in [
        ({"orders": {}}, (400, ["replaces"])),
        ({"replaces": 0, "orders": {}, "order": 1}, (400, ["order"])),
        ({"replaces": 0, "orders": {"linups": {}}}, (400, ["orders.linups"])),
        ({"replaces": 0, "orders": {"training": [True]}}, (400, ["orders.training.0"])),
        ({"replaces": 0, "orders": 3}, (400, ["orders"])),
        ("[]", (400, [""])),
        ("[" * 50_000, (400, [""])),
        ('{"\\ud800": 1}', (400, [""])),
        (" " * 100_001, (413, [""])),
    ]:
        assert refusal(ann.post("SESSION/orders/", body)) == expected


def test_no_value_in_any_place_of_the_orders_breaks_the_site(club, fixture, ann, monkeypatch):
    """Random bodies hardly ever get past the first check, so this spoils good ones."""
    monkeypatch.setattr("web.api.protocol.WRITES_A_MINUTE", 1000)
    plan = ann.get("SESSION/orders/suggested/").json()

    def spoilt(value):
        if isinstance(value, dict):
            yield value | {str(10**30): next(iter(value.values()), 1)}
            for key in [key for index, key in enumerate(value) if index < 1 or not key.isdigit()]:
                yield from (value | {key: inner} for inner in spoilt(value[key]))
        elif isinstance(value, list) and value:
            yield from ([inner, *value[1:]] for inner in spoilt(value[0]))
        elif isinstance(value, list):
            yield [10**30]
        else:
            yield from ["\0"] if isinstance(value, str) else [-(10**30), 10**30]

    for orders in spoilt(plan["orders"]):
        body = {"replaces": club.orders.count(), "orders": orders}
        assert ann.post("SESSION/orders/", body).status_code in (200, 400, 422)
    advance(club.game)


@one_rule_set
def test_a_write_that_is_late_or_for_a_played_session_is_refused(club, ann, time_machine):
    plan, played = ann.get("SESSION/orders/suggested/").json(), ann.url("SESSION/orders/")
    time_machine.move_to(club.game.open_session.deadline + timedelta(seconds=1))
    assert "has passed" in ann.post("SESSION/orders/", plan).text
    assert ann.get("me/").json()["is_open"] is False
    advance(club.game)
    assert "already been played" in ann.client.post(played, plan, "application/json").text
    assert ann.get("seasons/1/sessions/99/orders/suggested/").status_code == 422
    assert not club.orders.exists()


@one_rule_set
def test_only_a_live_token_of_this_games_manager_gets_in(club, ann, anyone):
    anyone.client.force_login(club.manager)
    assert anyone.get("me/").status_code == 401
    mine = ann.get("me/")
    assert mine.json()["club"]["number"] == club.number and "no-store" in mine["Cache-Control"]
    GameFactory(rules="mswl", slug="other")
    assert "another game" in ann.client.get("/api/v1/games/other/me/").text
    dismiss(club, club.manager_id, "computer", "Gone quiet")
    assert ann.get("me/").status_code == 403
    club.game.tokens.all().delete()
    assert ann.get("me/").status_code == 401


def test_bids_reach_the_auction_and_stay_sealed_until_it_has_run(club, ann, bob, anyone):
    game = club.game
    while not open_lots(game):
        advance(game)
    lot = anyone.rows("lots/?open=true")[0]
    bid = {"lot": lot["number"], "amount": lot["reserve"] + 7}

    def send(*bids, **more):
        return ann.post("SESSION/bids/", {"replaces": 0, "bids": bids, **more})

    assert refusal(send(bid | {"lot": 999})) == (422, ["bids.0.lot"])
    assert refusal(send(bid, bid | {"amount": "lots"})) == (400, ["bids.1.amount"])
    assert "lots have changed" in send(bid, catalogue="old").text
    assert send(bid, catalogue=ann.get("SESSION/bids/").json()["catalogue"]).json()["version"] == 1
    assert send().status_code == 409
    assert bids_in_force(game)[club.number][0].amount == bid["amount"]
    assert bob.get("SESSION/bids/").json()["bids"] is None
    advance(game)
    sale = anyone.rows(f"lots/?session={lot['session']}")[0]["sale"]
    assert (club.number, bid["amount"]) in [(each["club"], each["amount"]) for each in sale["bids"]]


def test_odds_store_nothing_and_obey_the_gms_switch(club, fixture, ann):
    orders = ann.get("SESSION/orders/suggested/").json()["orders"]
    question = {"orders": orders, "fixture": fixture.number}
    odds = ann.post("SESSION/odds/", question).json()
    assert odds["win"] + odds["draw"] + odds["loss"] == pytest.approx(1)
    assert not club.orders.exists()
    club.game.odds_enabled = False
    club.game.save()
    assert "turned the odds off" in ann.post("SESSION/odds/", question).text


@one_rule_set
def test_the_61st_post_in_a_minute_is_told_to_wait(ann, time_machine):
    time_machine.move_to(ann.game.open_session.opened_at, tick=False)
    answers = [ann.post("SESSION/orders/", json.dumps({})) for _ in range(61)]
    assert [each.status_code for each in answers[-2:]] == [400, 429]
    assert "Retry-After" in answers[-1]
    assert ann.get("me/").status_code == 200
