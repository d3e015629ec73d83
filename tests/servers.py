"""Private PostgreSQL and Redis servers, on spare ports, that a test may stop and start.

`python -m tests.servers COMMAND...` runs a command with DATABASE_URL naming such a server.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psycopg2


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"Waited {seconds} s in vain"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def postgres_programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off PATH, or None."""
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return initdb and Path(initdb).resolve().parent


class Postgres:
    def __enter__(self):
        self.port = spare_port()
        self.folder = Path(tempfile.mkdtemp(prefix="farpost-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--no-sync", "-U", "farpost", "-A", "trust", "-E", "UTF8", "--locale=C")
        self.start()
        return self

    def __exit__(self, *exception):
        if is_listening(self.port):
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        subprocess.run(
            [postgres_programs() / program, "-D", "data", *arguments],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def start(self):
        # Tests roll their rows back. A vacuum would record every table as empty, and the planner
        # would then choose joins that take minutes.
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c autovacuum=off"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def new_database(self, copy_of=None):
        """The URL of an empty database, or of a copy of the one with this URL."""
        return copy_database(copy_of or f"postgres://farpost@127.0.0.1:{self.port}/template1")


def copy_database(url):
    """Returns the copy's URL."""
    server, _, original = url.rpartition("/")
    name = f"db_{secrets.token_hex(6)}"
    with closing(psycopg2.connect(f"{server}/postgres")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name} TEMPLATE {original}")
    return f"{server}/{name}"


class Redis:
    def __init__(self, folder):
        self.folder = folder
        self.port = spare_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        """Always empty, since it saves nothing."""
        self.process = subprocess.Popen(
            ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
        )
        wait_until(lambda: is_listening(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()


if __name__ == "__main__":
    with Postgres() as postgres:
        environment = {**os.environ, "DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
