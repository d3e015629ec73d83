import signal
import socket
from urllib.request import Request, urlopen

import pytest

from tests.servers import is_listening, spare_port, wait_until

# Serves with beat's own schedule, but with a task that reports itself in place of the sweep.
SERVE_WITH_A_TELLTALE = """
import django
django.setup()
from farpost.celery import app
from hosting.embedded import serve

@app.task(name="telltale")
def telltale():
    print("The task ran")

app.conf.beat_schedule["sweep"].update(task="telltale", schedule=3600)
serve("127.0.0.1", 0, ready=print)
"""


def start_serving(host):
    port = spare_port()
    process = host.start("serve", "--port", port)
    host.wait_for_output(process, "Far Post is at")
    return process, f"http://127.0.0.1:{port}"


@pytest.mark.parametrize(
    ("folder", "stop"), [("host", signal.SIGINT), ("embedded_host", signal.SIGTERM)]
)
def test_serves_an_empty_folder_or_a_used_one_and_stops_cleanly(request, folder, stop):
    host = request.getfixturevalue(folder)
    process, url = start_serving(host)
    assert url in host.output(process)
    for path in ("/accounts/login/", "/static/css/site.css"):
        assert urlopen(url + path).status == 200
    process.send_signal(stop)
    assert process.wait(60) == 0
    assert "Traceback" not in host.output(process)


def test_embedded_worker_runs_the_sweep_at_start_up(host):
    process = host.start_python("-c", SERVE_WITH_A_TELLTALE)
    host.wait_for_output(process, "The task ran")


def test_busy_port_is_named(embedded_host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = embedded_host.run("serve", "--port", port)
    assert result.returncode == 1
    assert f"Can't listen on 127.0.0.1 port {port}" in result.stderr


def test_proxy_that_ends_https_is_believed(embedded_host):
    embedded_host.env["FARPOST_URL"] = "https://league.example"
    _, url = start_serving(embedded_host)
    response = urlopen(Request(url + "/accounts/login/", headers={"X-Forwarded-Proto": "https"}))
    assert "Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_gunicorn_serves_on_postgresql(production_host):
    port = spare_port()
    production_host.env["HOME"] = str(production_host.folder)
    production_host.start_python("-m", "gunicorn", "farpost.wsgi", "--bind", f"127.0.0.1:{port}")
    wait_until(lambda: is_listening(port))
    for path in ("/health/", "/accounts/login/", "/static/css/site.css"):
        assert urlopen(f"http://127.0.0.1:{port}{path}").status == 200
