"""Real processes, broken at the worst moment. A session is played exactly once, or held.

The tests share one site of each stack, since starting processes is most of their cost.
To run each test with every rule set:
    EVERY_PAIRING=1 make test-all ARGS=tests/faults
"""

import os
import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from redis import Redis as RedisClient

from engine.rulebooks import RULEBOOKS
from gamemaster.turned_away import KEY as TURNED_AWAY
from tests.faults.site import Game, Site, until
from tests.servers import Redis, is_listening

pytestmark = pytest.mark.processes


def plays(**rules_on_stack):
    """The rule set that the test plays on each stack. The tests take turns, to save time."""
    return pytest.mark.parametrize(
        ("stack", "rules"),
        [
            pytest.param(stack, rules, marks=[pytest.mark.postgresql] * (stack == "production"))
            for stack, usual in rules_on_stack.items()
            for rules in (RULEBOOKS if os.environ.get("EVERY_PAIRING") else [usual])
        ],
    )


@pytest.fixture(scope="module")
def embedded(tmp_path_factory, migrated_sqlite):
    with closing(Site(tmp_path_factory.mktemp("embedded"), migrated_sqlite)) as site:
        yield site


@pytest.fixture(scope="module")
def production(tmp_path_factory, postgres_server, migrated_postgresql):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not on PATH")
    folder = tmp_path_factory.mktemp("production")
    redis = Redis(folder)
    redis.start()
    try:
        with closing(Site(folder, migrated_postgresql, postgres_server, redis)) as site:
            yield site
    finally:
        redis.stop()


@pytest.fixture
def site(stack, rules, request):
    site = request.getfixturevalue(stack)
    site.rules = rules
    site.start()
    yield site
    site.tidy()


@pytest.fixture
def at_once(site):
    """Sends forms in the background, and returns their futures."""
    with ThreadPoolExecutor(8) as browsers:
        yield lambda *forms: [browsers.submit(form.send) for form in forms]
        site.tidy()


def game_with_orders_and_a_bid(site):
    game = Game(site, managers=1)
    assert game.orders(1).send().acknowledged
    assert game.bids(1, game.reserve).send().acknowledged
    return game


def assert_played_once_with_them(game):
    outcome = game.played_once()
    assert (outcome["orders_used"], outcome["bids_used"]) == ([[1, 1]], [[1, game.reserve]])


@plays(embedded="mswl", production="manager")
def test_a_run_killed_before_its_commit_leaves_nothing_and_is_played_again(site):
    game = game_with_orders_and_a_bid(site)
    game.shut("playing")
    game.pass_deadline()
    game.reaches("playing")
    site.kill(site.runner)
    assert game.standing("turn", "runs", "matches", "attempts") == (0, 0, 0, 1)
    game.open("playing")
    site.start()
    assert_played_once_with_them(game)


@plays(embedded="manager", production="mswl")
def test_a_run_killed_three_times_is_held_until_the_gm_runs_it(site):
    game = game_with_orders_and_a_bid(site)
    game.shut("playing")
    game.pass_deadline()
    for attempt in (1, 2, 3):
        game.reaches("playing", attempt)
        # Only the child that plays it, as when memory runs out. Its parent starts another.
        os.kill(game.callers("playing")[-1], signal.SIGKILL)
    game.open("playing")
    assert game.settles() == "held"
    assert game.standing("reason", "matches") == ("The run failed 3 times. Nothing was changed.", 0)
    game.run_now().send()
    assert_played_once_with_them(game)


@plays(embedded="mswl", production="manager")
def test_a_run_that_hangs_is_stopped_and_played_again_with_no_restart(site):
    game, hasty = game_with_orders_and_a_bid(site), site.host.folder / "hasty"
    game.shut("playing")
    hasty.touch()
    game.pass_deadline()
    game.reaches("playing")
    hasty.unlink()
    game.reaches("playing", 2)
    game.open("playing")
    assert_played_once_with_them(game)
    assert len(set(game.callers("playing"))) > 1


@plays(embedded="manager")
def test_serve_finishes_its_run_when_told_to_stop_and_takes_it_along_when_killed(site):
    game = game_with_orders_and_a_bid(site)
    game.shut("playing")
    game.pass_deadline()
    game.reaches("playing")
    site.processes.pop("serve").kill()  # Not its child, which has the write lock.
    until(lambda: not is_listening(site.port))
    site.start()
    game.reaches("playing", 2)
    os.killpg(site.processes["serve"].pid, signal.SIGTERM)  # Its child too, as systemd does.
    until(lambda: not is_listening(site.port))
    game.open("playing")
    assert site.processes.pop("serve").wait(60) == 0
    assert_played_once_with_them(game)


@plays(embedded="manager", production="mswl")
def test_a_second_worker_and_beat_leave_a_slow_run_alone_and_play_other_games(site):
    slow, other = game_with_orders_and_a_bid(site), Game(site)
    site.start_twins()
    slow.shut("counted", "playing")
    slow.pass_deadline()
    slow.reaches("counted")
    until(lambda: slow.passes("done") >= 4 or slow.passes("counted") > 1)
    assert slow.standing("status", "attempts") == ("running", 1)
    slow.open("counted")
    slow.reaches("playing")
    if not site.postgres:  # SQLite has one writer at a time.
        slow.open("playing")
    other.pass_deadline()
    other.played_once()
    site.tidy()
    assert_played_once_with_them(slow)
    assert slow.passes("playing") == other.passes("playing") == 1


@plays(embedded="mswl", production="manager")
def test_run_now_clicked_again_before_during_and_after_the_run_plays_one_session(site, at_once):
    game = game_with_orders_and_a_bid(site)
    button = game.run_now()
    game.shut("counted", "playing")
    assert [click.result().status for click in at_once(button, button)] == [200, 200]
    game.open("counted")
    game.reaches("playing")
    (during,) = at_once(button)
    game.open("playing")
    for late in (during.result(), button.send()):
        assert "no longer the open one" in late.html
    assert_played_once_with_them(game)
    assert sum("was run early" in line for line in game.played_once()["log"]) == 1


@plays(embedded="manager", production="mswl")
def test_saves_under_way_as_the_run_starts_are_used_if_acknowledged(site, at_once):
    game = Game(site, managers=3)
    bid = game.reserve
    forms = [
        game.orders(1),
        *[game.orders(2)] * 2,  # A double click.
        game.bids(1, bid),
        game.bids(2, bid + 1),
        game.bids(2, bid + 2),  # A second tab.
        game.bids(3, bid + 3),
    ]
    game.shut("arrived", "saving", "counted")
    replies = at_once(*forms)
    game.reaches("arrived", len(forms))
    game.pass_deadline()
    game.reaches("counted")
    game.open("arrived")
    if site.postgres:
        # Five share the lock, and each second save waits to learn if its version's number is free.
        game.reaches("saving", 5)
        until(lambda: site.ask("waiting_for_locks") == 2)
        game.open("counted")
        until(lambda: site.ask("waiting_for_locks") == 3 or game.passes("playing"))
    else:
        # One has the write lock. The run and the other six will race for it.
        game.reaches("saving")
        game.open("counted")
    game.open("saving")

    pages = [reply.result() for reply in replies]
    outcome = game.played_once()
    saved = [page.acknowledged for page in pages]
    assert {page.status for page in pages} == {200}
    assert sum(saved) in ([6] if site.postgres else range(1, 7))  # Never both of club 2's tabs.
    ordered = sorted({club for club, ok in zip((1, 2, 2), saved[:3], strict=True) if ok})
    assert outcome["orders_used"] == outcome["orders_stored"] == [[club, 1] for club in ordered]
    bids = [[1, bid], [2, bid + 1], [2, bid + 2], [3, bid + 3]]
    assert outcome["bids_used"] == [each for each, ok in zip(bids, saved[3:], strict=True) if ok]
    assert outcome["bids_stored"] == sum(saved[3:])


@plays(embedded="mswl", production="manager")
def test_saves_that_the_run_overtakes_are_refused_with_their_input_kept(site, at_once):
    game = Game(site, managers=1)
    orders, bids = game.orders(1), game.bids(1, game.reserve)
    game.shut("arrived", "playing")
    replies = at_once(orders, bids)
    game.reaches("arrived", 2)
    game.pass_deadline()
    game.reaches("playing")
    game.open("arrived")
    if site.postgres:
        until(lambda: site.ask("waiting_for_locks") == 2 or game.passes("saving"))
    game.open("playing")

    orders_page, bids_page = (reply.result() for reply in replies)
    assert "has been played, so nothing was sent" in orders_page.html
    assert "already been played" in bids_page.html
    assert "Your draft, which was not sent" in orders_page.html
    outcome = game.played_once()
    (draft,) = outcome["drafts"]
    for form, kept in ((orders, draft), (bids, bids_page.values)):
        typed = {name for name in form.values if name.startswith(("amount", "m"))}
        assert typed
        assert all(kept[name] == form.values[name] for name in typed)
    assert (outcome["orders_stored"], outcome["bids_stored"]) == ([], 0)


@plays(production="mswl")
def test_with_redis_down_saves_and_run_now_are_taken_and_played_on_its_return(site):
    site.redis.stop()
    try:
        game = game_with_orders_and_a_bid(site)
        assert "You have run" in game.run_now().send().html
    finally:
        site.redis.start()
    assert_played_once_with_them(game)


@plays(production="manager")
def test_a_task_lost_when_redis_is_emptied_is_queued_again(site):
    game = game_with_orders_and_a_bid(site)
    site.kill("worker", "beat")
    with RedisClient(port=site.redis.port, host="127.0.0.1") as redis:
        redis.delete("runs")
        game.run_now().send()
        assert redis.llen("runs") == 1
        redis.flushall()
        site.start()
        assert_played_once_with_them(game)
        # And under a worker and beat that are running.
        later = Game(site)
        redis.flushall()
    later.pass_deadline()
    later.played_once()


@plays(production="manager")
def test_the_database_restarted_under_a_run_and_a_save_loses_neither(site):
    game, other = game_with_orders_and_a_bid(site), Game(site, managers=1)
    orders = other.orders(1)
    game.shut("playing")
    game.pass_deadline()
    game.reaches("playing")
    site.postgres.stop()
    try:
        busy = orders.send()
        game.open("playing")
        game.reaches("done")
    finally:
        site.postgres.start()
    assert_played_once_with_them(game)
    assert game.standing("attempts") == (2,)
    assert busy.status == 503
    assert busy.send().acknowledged
    other.pass_deadline()
    assert other.played_once()["orders_used"] == [[1, 1]]


@plays(embedded="mswl")
def test_a_database_locked_too_long_loses_no_save(site):
    game = Game(site, managers=1)
    forms = game.orders(1), game.bids(1, game.reserve)
    impatient = site.host.folder / "impatient"
    with closing(sqlite3.connect(site.host.data / "farpost.sqlite3", timeout=60)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        impatient.touch()
        busy = [form.send() for form in forms]
        impatient.unlink()
    assert [page.status for page in busy] == [503, 503]
    assert all(page.send().acknowledged for page in busy)
    game.pass_deadline()
    assert_played_once_with_them(game)


@plays(embedded="manager", production="mswl")
def test_after_an_outage_a_game_with_all_its_orders_is_played_and_another_is_held(site):
    ready, waiting = game_with_orders_and_a_bid(site), Game(site, managers=2)
    assert waiting.orders(1).send().acknowledged
    site.kill(*site.usual)
    ready.pass_deadline()
    waiting.pass_deadline()
    site.ask("pass_time", 11, [ready.slug, waiting.slug])
    site.start()
    assert_played_once_with_them(ready)
    assert waiting.settles() == "held"
    assert "The site was down" in waiting.standing("reason")[0]
    waiting.run_now().send()
    assert waiting.played_once()["orders_used"] == [[1, 1]]


@plays(production="mswl")
def test_a_save_turned_away_with_both_servers_down_holds_the_session_on_another_machine(site):
    game = Game(site, managers=1)
    orders = game.orders(1)
    site.redis.stop()
    site.postgres.stop()
    try:
        assert orders.send().status == 503
    finally:
        site.postgres.start()
        site.redis.start()
    with RedisClient(port=site.redis.port, host="127.0.0.1") as redis:
        until(lambda: redis.exists(TURNED_AWAY))
    site.ask("reach_deadline", game.slug)
    assert game.settles() == "held"
    assert "The site was down" in game.standing("reason")[0]
