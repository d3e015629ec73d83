"""Far Post as its host runs it: real processes, with a data folder of their own."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tests.servers import copy_database, wait_until

ROOT = Path(__file__).resolve().parent.parent


class Host:
    """On SQLite, until DATABASE_URL and REDIS_URL are put in `env`."""

    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "data"
        self.env = {
            **os.environ,
            "DATABASE_URL": "",
            "DJANGO_SETTINGS_MODULE": "farpost.settings",
            "FARPOST_DATA_DIR": str(self.data),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
        }
        self.logs = {}

    def copy_database(self, other):
        """Start with what another site has, which is far quicker than migrating."""
        if url := other.env["DATABASE_URL"]:
            self.env["DATABASE_URL"] = copy_database(url)
        else:
            shutil.copytree(other.data, self.data)

    def run(self, *arguments):
        """Run `farpost` to its end."""
        command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
        return subprocess.run(
            command, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=300
        )

    def prepare(self):
        prepared = self.run("prepare")
        assert prepared.returncode == 0, prepared.stderr
        return self

    def start(self, *arguments):
        """Start `farpost` in the background."""
        return self.start_python(ROOT / "manage.py", *arguments)

    def start_celery(self, *arguments):
        return self.start_python("-m", "celery", "-A", "farpost.celery", *arguments)

    def start_python(self, *arguments, **variables):
        return self.start_program(sys.executable, *arguments, **variables)

    def start_program(self, *command, **variables):
        log = self.folder / f"process-{len(self.logs)}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [*map(str, command)],
                cwd=self.folder,
                env=self.env | variables,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        self.logs[process] = log
        return process

    def output(self, process):
        return self.logs[process].read_text()

    def wait_for_output(self, process, text):
        wait_until(lambda: text in self.output(process) or process.poll() is not None)
        assert text in self.output(process)

    def kill(self, process):
        """kill -9, with the children that a worker or gunicorn has forked."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def close(self):
        for process in self.logs:
            if process.returncode is None:
                self.kill(process)
            print(process.args, self.output(process), sep="\n")  # Shown if the test failed.
