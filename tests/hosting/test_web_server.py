import signal
import socket
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from hosting.web_server import WebServer
from tests.factories import UserFactory
from tests.servers import is_listening, spare_port, wait_until

THREADS = 8
SERVE = """
import sys, django
django.setup()
from hosting import embedded
from tests.hosting.test_web_server import held_application
embedded.get_wsgi_application = lambda: held_application
embedded.embedded_celery = embedded.nullcontext
embedded.serve("127.0.0.1", int(sys.argv[1]), print)
"""


def held_application(environ, start_response):
    """Keeps its thread until the test lets go."""
    Path(f"busy-{environ['QUERY_STRING']}").touch()
    wait_until(Path("go").exists)
    start_response("200 OK", [("Content-Length", "5")])
    return [b"saved"]


def stop_under_load(host):
    """Returns the server, which has been told to stop, and twice as many requests as threads."""
    port = spare_port()
    process = host.start_python("-c", SERVE, port)
    wait_until(lambda: is_listening(port))
    connections = [HTTPConnection("127.0.0.1", port, timeout=60) for _ in range(2 * THREADS)]
    # waitress accepts in order, so by the time the last are served it has accepted the first.
    for connection in connections:
        connection.connect()
    for number, connection in enumerate(reversed(connections)):
        connection.request("POST", f"/?{number}", b"orders")
        if number == THREADS - 1:
            wait_until(lambda: len(list(host.folder.glob("busy-*"))) == THREADS)
    process.send_signal(signal.SIGTERM)
    wait_until(lambda: not is_listening(port))
    return process, connections


def test_saves_that_wait_for_a_thread_are_answered_before_the_server_stops(host):
    process, connections = stop_under_load(host)
    (host.folder / "go").touch()
    assert [each.getresponse().read() for each in connections] == [b"saved"] * 2 * THREADS
    assert process.wait(30) == 0


def test_a_second_signal_stops_it_at_once(host):
    process, _ = stop_under_load(host)
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == -signal.SIGINT


@contextmanager
def serving():
    def application(environ, start_response):
        start_response("204 No Content", [])
        return []

    stop = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        web = WebServer(application, listener)
        thread = threading.Thread(target=web.run_until, args=[stop])
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            stop.set()
            thread.join()


@pytest.mark.parametrize(("sender", "status"), [("visitor", 413), ("manager", 413), ("gm", 204)])
def test_only_a_gm_may_send_over_10_mb(transactional_db, client, db, sender, status):
    headers = {"Content-Length": "11000000"}
    if sender != "visitor":
        client.force_login(UserFactory(username=sender, is_staff=sender == "gm"))
        headers["Cookie"] = f"sessionid={client.session.session_key}"
    with serving() as port, closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        # The others are refused before they have sent any of it.
        connection.request("POST", "/", b"a" * 11_000_000 if sender == "gm" else None, headers)
        assert connection.getresponse().status == status
