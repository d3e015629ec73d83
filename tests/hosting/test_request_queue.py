"""Saves go ahead of readers and odds, and nobody waits for ever."""

import gc
import socket
import threading
import time
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import Mock

import pytest

from hosting import embedded_workers, request_queue
from hosting.request_queue import Priority, RequestQueue, priority_of
from leagues.arrival import more_saves_wait
from tests.servers import is_listening, spare_port, wait_until

LOGIN = "Cookie: csrftoken=a; sessionid=b"
SERVE = """
import sys, django
django.setup()
from hosting import embedded, web_server
from tests.hosting.test_request_queue import application
web_server.THREADS = 1
embedded.get_wsgi_application = lambda: application
embedded.embedded_celery = embedded.nullcontext
embedded.serve("127.0.0.1", int(sys.argv[1]), print)
"""
GUNICORN = (
    "-m gunicorn tests.hosting.test_request_queue:application --threads 1 "
    "--worker-class farpost.gunicorn_worker.Worker --bind"
)


@pytest.mark.parametrize(
    ("request_line", "header", "priority"),
    [
        ("POST /games/a/orders/", LOGIN, Priority.SAVE),
        ("POST /games/odds/orders/", LOGIN, Priority.SAVE),
        ("POST /api/v1/games/a/orders/", "authorization: Bearer b", Priority.SAVE),
        ("GET /games/a/orders/1/versions/1/", LOGIN, Priority.MEMBER),
        ("POST /accounts/login/", "Cookie: csrftoken=a", Priority.MEMBER),
        ("GET /games/a/", "Cookie: csrftoken=a", Priority.VISITOR),
        ("POST /games/a/orders/", f"{LOGIN}\r\nX-Can-Wait: 1", Priority.ODDS),
        ("POST /admin/import/", LOGIN, Priority.ODDS),
        ("POST /games/a/matches/1/what-if/", LOGIN, Priority.ODDS),
        ("POST /api/v1/games/a/odds/?against=likely", "Authorization: Bearer b", Priority.ODDS),
    ],
)
def test_a_request_is_known_by_its_head(request_line, header, priority):
    assert priority_of(f"{request_line} HTTP/1.1\r\nHost: localhost\r\n{header}") is priority


def test_a_reader_who_has_waited_long_enough_goes_before_a_new_save(monkeypatch):
    queue, free, served = RequestQueue(1), threading.Event(), []
    queue.add(Priority.SAVE, free.wait)
    queue.add(Priority.VISITOR, lambda: served.append("reader"))
    later = time.monotonic() + Priority.VISITOR
    monkeypatch.setattr(request_queue, "monotonic", lambda: later)
    save = queue.add(Priority.SAVE, lambda: served.append("save"))
    free.set()
    save.result(60)
    assert served == ["reader", "save"]


def test_no_page_is_begun_beside_a_save(monkeypatch):
    monkeypatch.setattr(request_queue, "SAVE_SECONDS", 60)
    queue, free = RequestQueue(3), threading.Event()
    queue.add(Priority.SAVE, free.wait)
    page = queue.add(Priority.ODDS, free.is_set)
    queue.add(Priority.SAVE, free.is_set).result(60)
    free.set()
    assert page.result(60) is True


def test_saves_can_take_turns(monkeypatch):
    monkeypatch.setattr(request_queue, "SAVE_SECONDS", 60)
    queue, free = RequestQueue(2, saves_take_turns=True), threading.Event()
    queue.add(Priority.SAVE, free.wait)
    second = queue.add(Priority.SAVE, free.is_set)
    threading.Timer(0.05, free.set).start()
    assert second.result(60) is True


def test_a_save_that_is_stuck_stops_nobody_else(monkeypatch):
    monkeypatch.setattr(request_queue, "SAVE_SECONDS", 0.01)
    queue, free = RequestQueue(3, saves_take_turns=True), threading.Event()
    queue.add(Priority.SAVE, free.wait)
    assert queue.add(Priority.SAVE, free.is_set).result(60) is False
    assert queue.add(Priority.ODDS, free.is_set).result(Priority.ODDS / 2) is False
    free.set()


def test_background_work_gives_way_to_a_save_unless_it_is_in_a_transaction(monkeypatch):
    monkeypatch.setattr(embedded_workers, "GIVE_WAY_SECONDS", 60)
    monkeypatch.setattr(embedded_workers, "connection", database := Mock(in_atomic_block=True))
    queue, free = RequestQueue(1), threading.Event()
    worker = embedded_workers.BackgroundWorker(threading.Event(), queue.idle, "messages")
    save = queue.add(Priority.SAVE, free.wait)
    assert worker.give_way(save.done) is False
    database.in_atomic_block = False
    threading.Timer(0.05, free.set).start()
    assert worker.give_way(save.done) is True


def test_a_save_knows_whether_more_are_waiting():
    queue, free = RequestQueue(1), threading.Event()
    queue.add(Priority.SAVE, free.wait)
    saves = [queue.add(Priority.SAVE, more_saves_wait.get) for _ in range(3)]
    queue.add(Priority.VISITOR, free.is_set)
    free.set()
    assert [save.result(60) for save in saves] == [True, True, False]


def application(environ, start_response):
    """Writes down what it serves. The first request keeps the thread until four more are queued."""
    with Path("served").open("a") as served:
        print(environ["QUERY_STRING"], file=served)
    if environ["QUERY_STRING"] == "first":
        (queue,) = (each for each in gc.get_objects() if type(each) is RequestQueue)
        wait_until(lambda: len(queue._waiting) == 4)
    start_response("200 OK", [])
    return [b""]


@pytest.mark.parametrize("server", ["waitress", "gunicorn"])
def test_both_servers_take_saves_first(host, server):
    port, served = spare_port(), host.folder / "served"
    if server == "waitress":
        host.start_python("-c", SERVE, port)
    else:
        host.start_python(*GUNICORN.split(), f"127.0.0.1:{port}")
    wait_until(lambda: is_listening(port))

    def ask(method, name, **headers):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.connect()
        time.sleep(0.05)  # The server has the connection before it has the request.
        connection.request(method, f"/?{name}", headers=headers)
        return connection

    with socket.create_connection(("127.0.0.1", port)):  # A silent one must take no thread.
        asked = [ask("GET", "first")]
        wait_until(served.exists)
        asked += [
            ask("POST", "odds", **{"Cookie": "sessionid=a", "X-Can-Wait": "1"}),
            ask("GET", "visitor"),
            ask("GET", "receipt", Cookie="sessionid=a"),
            ask("POST", "save", Cookie="sessionid=a"),
        ]
        for connection in asked:
            assert connection.getresponse().status == 200
            connection.close()
    assert served.read_text().split() == ["first", "save", "receipt", "visitor", "odds"]
