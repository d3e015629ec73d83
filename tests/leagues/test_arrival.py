"""A request that waits for a thread keeps the time at which it came, on both web servers."""

import time
from http.client import HTTPConnection
from pathlib import Path

import pytest

from leagues.arrival import arrival
from tests.servers import is_listening, spare_port, wait_until

THREADS = 8
SERVE = """
import sys, django
django.setup()
from hosting import embedded
from tests.leagues.test_arrival import application
embedded.get_wsgi_application = lambda: application
embedded.embedded_celery = embedded.nullcontext
embedded.serve("127.0.0.1", int(sys.argv[1]), print)
"""
GUNICORN = (
    f"-m gunicorn tests.leagues.test_arrival:application --threads {THREADS} "
    "--worker-class farpost.gunicorn_worker.Worker --bind"
)


def application(environ, start_response):
    """Keeps its thread until the test lets go, and answers with the request's arrival."""
    Path(f"busy-{environ['QUERY_STRING']}").touch()
    wait_until(Path("go").exists)
    start_response("200 OK", [])
    return [str(arrival().timestamp()).encode()]


@pytest.mark.parametrize("server", ["waitress", "gunicorn"])
def test_a_wait_for_a_thread_does_not_make_a_request_late(host, server):
    port = spare_port()
    if server == "waitress":
        host.start_python("-c", SERVE, port)
    else:
        host.start_python(*GUNICORN.split(), f"127.0.0.1:{port}")
    wait_until(lambda: is_listening(port))

    def ask(number):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", f"/?{number}")
        return connection

    others = [ask(number) for number in range(THREADS)]
    wait_until(lambda: len(list(host.folder.glob("busy-*"))) == THREADS)
    sent, waiting = time.time(), ask(THREADS)
    time.sleep(2)  # The wait itself.
    released = time.time()
    assert not (host.folder / f"busy-{THREADS}").exists()
    (host.folder / "go").touch()
    assert sent <= float(waiting.getresponse().read()) < released
    for connection in (waiting, *others):
        connection.close()
