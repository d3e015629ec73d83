"""The Caddyfile of docs/hosting.md, in a real Caddy in front of a real gunicorn."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.host import ROOT, Host
from tests.servers import is_listening, spare_port, wait_until

THREADS = 8
HALF_A_FORM = (
    b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken=%b\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 1000\r\n\r\nlogin=a"
) % (b"a" * 32)


def local_caddyfile(port, upstream):
    """On this machine alone, with no admin endpoint and no certificates."""
    text = re.search(r"```caddyfile\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    version = subprocess.check_output(["caddy", "version"], text=True)
    if "2.6.2" not in version:
        text = text.replace("buffer_requests", "request_buffers 10MB")  # As the page says.
    return (
        text.replace("{", "{\nadmin off\nauto_https off", 1)
        .replace("league.example.org {", f"http://127.0.0.1:{port} {{\nbind 127.0.0.1")
        .replace("127.0.0.1:8000", f"127.0.0.1:{upstream}")
    )


@pytest.fixture(scope="module")
def ports(migrated_sqlite, tmp_path_factory):
    """Caddy's and gunicorn's."""
    if not shutil.which("caddy"):
        pytest.skip("caddy is not on PATH")
    port, upstream, folder = spare_port(), spare_port(), tmp_path_factory.mktemp("proxy")
    (folder / "Caddyfile").write_text(local_caddyfile(port, upstream))
    with closing(Host(folder)) as host:
        host.copy_database(migrated_sqlite)
        host.env |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        host.start_python(
            *f"-m gunicorn farpost.wsgi --bind 127.0.0.1:{upstream} --threads {THREADS}".split(),
            "--worker-class=farpost.gunicorn_worker.Worker",
        )
        host.start_program("caddy", "run", "--config", "Caddyfile")
        wait_until(lambda: is_listening(port) and is_listening(upstream))
        assert status_of(port) == 200
        yield port, upstream


def status_of(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/accounts/login/")
        return connection.getresponse().status


def test_half_sent_forms_take_no_thread(ports):
    with ExitStack() as stack:
        for _ in range(THREADS):
            stack.enter_context(socket.create_connection(("127.0.0.1", ports[0]))).send(HALF_A_FORM)
        assert [status_of(ports[0]) for _ in range(3)] == [200] * 3


def test_a_huge_body_is_refused_after_its_first_10_mb(ports):
    with socket.create_connection(("127.0.0.1", ports[0]), timeout=30) as sender:
        sender.sendall(HALF_A_FORM.replace(b"1000", b"1000000000") + b"a" * 10_000_000)
        assert sender.recv(12)[-3:] in (b"400", b"413", b"502")  # It depends on Caddy's version.


def test_a_form_that_is_cut_short_is_not_acted_on(ports):
    with socket.create_connection(("127.0.0.1", ports[1]), timeout=30) as sender:
        sender.send(HALF_A_FORM)
        sender.shutdown(socket.SHUT_WR)
        assert sender.recv(12) == b"HTTP/1.1 400"
