"""A running site that a test may break, and the people who use it over HTTP."""

import json
import secrets
import subprocess
import sys
from itertools import count

import requests

from tests.host import Host
from tests.order_forms import FormFields
from tests.servers import is_listening, spare_port, wait_until

PATIENCE = 180  # Seconds. Only a test that is failing ever waits so long.
DATABASE_PROCESS = (
    "import django; django.setup(); from tests.faults.database_process import main; main()"
)
SERVE = "-m django serve --port {port}"
GUNICORN = "-m gunicorn farpost.wsgi --bind 127.0.0.1:{port} --threads 8 --timeout 0"
GUNICORN += " --worker-class farpost.gunicorn_worker.Worker"
WORKER = "-m celery -A farpost.celery worker -Q runs --concurrency 1 --without-mingle -n {name}"
BEAT = "-m celery -A farpost.celery beat"


def until(condition):
    return wait_until(condition, PATIENCE)


class Site:
    """On SQLite, `serve`. Given PostgreSQL and Redis, gunicorn with a worker and beat.

    Those are as if on different machines: each has a new data folder whenever it starts.
    """

    def __init__(self, folder, migrated, postgres=None, redis=None):
        self.host, self.postgres, self.redis = Host(folder), postgres, redis
        self.host.env |= {"DJANGO_SETTINGS_MODULE": "tests.faults.settings", "HOME": str(folder)}
        self.host.copy_database(migrated)
        if redis:
            self.host.env |= {"REDIS_URL": redis.url, "FARPOST_SECRET_KEY": secrets.token_hex(32)}
        self.rules = "mswl"
        self.deadline_firers = {"worker": WORKER, "beat": BEAT} if postgres else {"serve": SERVE}
        self.usual = self.deadline_firers | ({"web": GUNICORN} if postgres else {})
        self.runner = "worker" if postgres else "serve"
        self.processes, self.port, self.slugs = {}, spare_port(), count()
        self.database_process = subprocess.Popen(
            [sys.executable, "-c", DATABASE_PROCESS],
            cwd=folder,
            env=self.host.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, function, *arguments):
        """Call a function of database_process.py."""
        print(json.dumps([function, *arguments]), file=self.database_process.stdin, flush=True)
        return json.loads(self.database_process.stdout.readline())

    def start(self):
        """Those of the usual processes that are not running."""
        for name, command in self.usual.items():
            if name not in self.processes:
                self._start(name, command, self.port)
        until(self._is_serving)

    def _is_serving(self):
        server = self.processes["web" if self.postgres else "serve"]
        assert server.poll() is None, self.host.output(server)
        return is_listening(self.port)

    def start_twins(self):
        """A second of each process that fires deadlines."""
        for name, command in self.deadline_firers.items():
            self._start(f"twin-{name}", command, 0)

    def _start(self, name, command, port):
        arguments, data = command.format(name=name, port=port).split(), self.host.data
        if self.postgres:
            data = data.with_name(f"data-{len(self.host.logs)}")
        self.processes[name] = self.host.start_python(*arguments, FARPOST_DATA_DIR=str(data))

    def kill(self, *names):
        for name in names:
            self.host.kill(self.processes.pop(name))

    def tidy(self):
        """Leave nothing of one test in the way of the next."""
        for pattern in ("*.shut", "impatient", "hasty"):
            for file in self.host.folder.glob(pattern):
                file.unlink()
        self.kill(*(self.processes.keys() - self.usual.keys()))

    def close(self):
        self.database_process.kill()
        self.database_process.communicate()
        self.host.close()


class Game:
    """A new game of four clubs on the site, with session 1 open."""

    def __init__(self, site, managers=0):
        self.site, self.slug = site, f"game{next(site.slugs)}"
        made = site.ask("new_game", site.rules, self.slug, managers)
        self._file("playing", "passes").unlink(missing_ok=True)  # From the preseason.
        self.pages, (self.lot, self.reserve) = made["pages"], made["lot"]
        self.gm = made["gm"]
        self.managers = {int(club): login for club, login in made["managers"].items()}

    def pass_deadline(self):
        self.site.ask("pass_deadline", self.slug)

    def standing(self, *names):
        standing = self.site.ask("standing", self.slug)
        return tuple(standing[name] for name in names)

    def settles(self):
        """Wait until the session has been played or held, and say which."""
        until(lambda: self.standing("turn", "status") != (0, "running"))
        return "played" if self.standing("turn") != (0,) else "held"

    def played_once(self):
        """Wait for the run, check it, and return what it used."""
        assert self.settles() == "played"
        assert self.standing("turn", "runs", "status") == (1, 1, "running")
        outcome = self.site.ask("outcome", self.slug)
        assert outcome["faults"] == []
        return outcome

    # The gates

    def _file(self, gate, suffix):
        return self.site.host.folder / f"{self.slug}.{gate}.{suffix}"

    def shut(self, *gates):
        for gate in gates:
            self._file(gate, "shut").touch()

    def open(self, gate):
        self._file(gate, "shut").unlink()

    def callers(self, gate):
        file = self._file(gate, "passes")
        return list(map(int, file.read_text().split())) if file.exists() else []

    def passes(self, gate):
        return len(self.callers(gate))

    def reaches(self, gate, times=1):
        until(lambda: self.passes(gate) >= times)

    # The forms, filled in but not yet sent

    def orders(self, club):
        return self._form(self.managers[club], "orders").fill(do="send")

    def bids(self, club, amount):
        return self._form(self.managers[club], "bids").fill(**{f"amount-{self.lot}": amount})

    def run_now(self):
        return self._form(self.gm, "run_now")

    def _form(self, login, page):
        return Page(f"http://127.0.0.1:{self.site.port}{self.pages[page]}", login)


class Page:
    """A page as a logged-in browser has it, after any redirects."""

    def __init__(self, url, login, data=None):
        self.login = login
        with requests.Session() as browser:
            browser.trust_env = False  # No proxy.
            browser.cookies.update({"sessionid": login, "csrftoken": "x" * 32})
            reply = browser.request("POST" if data else "GET", url, data=data, timeout=PATIENCE)
        self.url, self.status, self.html = reply.url, reply.status_code, reply.text
        self.values = FormFields(self.html).values

    def fill(self, **fields):
        self.values |= {name: [str(value)] for name, value in fields.items()}
        return self

    def send(self):
        return Page(self.url, self.login, self.values)

    @property
    def acknowledged(self):
        return "Orders received" in self.html or "1 bid sealed" in self.html
