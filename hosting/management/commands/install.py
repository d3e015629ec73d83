import os
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from hosting import environment, server_files
from hosting.management.base import FarPostCommand
from hosting.server_files import DATA_DIR, HEADER, USER

UNIT = Path("/etc/systemd/system/farpost.service")
CADDYFILE = Path("/etc/caddy/Caddyfile")
COMMAND = Path("/usr/local/bin/farpost")
SYSTEMD = Path("/run/systemd/system")  # It exists if the machine was started by systemd.


class Command(FarPostCommand):
    help = "Make this Debian server run the site over HTTPS, now and at every boot."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", metavar="ADDRESS", help="such as league.example.org")
        parser.add_argument(
            "--port", default=8000, type=int, help="behind Caddy; default: %(default)s"
        )
        parser.add_argument(
            "--write-to",
            type=Path,
            metavar="FOLDER",
            help="only write the systemd unit, the Caddyfile and the command, in this folder",
        )

    def prepare_database(self) -> None:
        """The site's own user does this."""

    def handle(self, *, address: str, port: int, write_to: Path | None, **_: object) -> None:
        try:
            url = environment.public_url(address)
        except ImproperlyConfigured as error:
            raise CommandError(error) from None
        if not url.startswith("https:"):
            raise CommandError("This sets up HTTPS, so give the address without http://.")
        if not 0 < port <= 65535:
            raise CommandError(f"--port must be from 1 to 65535, not {port}.")
        python = Path(sys.executable)
        caddyfile = server_files.caddyfile(url, f"127.0.0.1:{port}", _caddy_version())
        files = {
            UNIT: server_files.unit(python, port),
            CADDYFILE: f"{HEADER}\n{caddyfile}",
            COMMAND: server_files.command(python),
        }
        if write_to:
            write_to.mkdir(parents=True, exist_ok=True)
            self.write({write_to / path.name: text for path, text in files.items()})
            return

        _check_server()
        if not _succeeds("id", USER):
            _run("useradd", "--system", "--home-dir", DATA_DIR, "--shell", "/bin/false", USER)
        if not _succeeds("runuser", "-u", USER, "--", python, "-P", "-c", "import farpost"):
            raise CommandError(
                f"The user {USER} can't run {python}. Install Far Post under /opt, and try again."
            )
        _run("install", "-d", "-m", "700", "-o", USER, "-g", USER, DATA_DIR)
        self.write(files)
        _run("systemctl", "daemon-reload")
        _run("systemctl", "stop", "farpost")  # An upgrade must not migrate under a running site.
        _run(COMMAND, "configure", "--address", url)
        _run(COMMAND, "prepare")
        _run("systemctl", "enable", "--now", "farpost", "caddy")
        _run("systemctl", "reload", "caddy")
        self.stdout.write(f"Far Post is starting at {url}/. For mail, run farpost configure.")

    def write(self, files: dict[Path, str]) -> None:
        for path, text in files.items():
            if path.exists() and path.read_text() != text:
                self.stdout.write(f"Kept the old one as {shutil.copy(path, f'{path}.old')}")
            path.write_text(text)
            path.chmod(0o755 if text.startswith("#!") else 0o644)
            self.stdout.write(f"Wrote {path}")
        self.stdout.flush()


def _check_server() -> None:
    by_hand = "With --write-to FOLDER, this only writes the files for you to use."
    if not SYSTEMD.is_dir():
        raise CommandError(f"This machine is not run by systemd. {by_hand}")
    if os.geteuid() != 0:
        raise CommandError("Only root can install a service. Run sudo -i first.")
    if not shutil.which("caddy"):
        raise CommandError("Caddy is missing. Run apt-get install caddy first.")
    if CADDYFILE.exists() and not server_files.may_replace_caddyfile(CADDYFILE.read_text()):
        raise CommandError(f"{CADDYFILE} serves another site, so nothing was changed. {by_hand}")
    if sys.prefix == sys.base_prefix:  # pip has then put its own script where ours goes.
        raise CommandError("Install Far Post in a virtual environment, as the hosting guide shows.")


def _caddy_version() -> tuple[int, ...]:
    if shutil.which("caddy"):
        said = subprocess.run(["caddy", "version"], capture_output=True, text=True).stdout
        if found := re.search(r"(\d+)\.(\d+)\.(\d+)", said):
            return tuple(map(int, found.groups()))
    return server_files.DEBIANS_CADDY


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def _run(*command: str | Path) -> None:
    if subprocess.run(command).returncode:
        step = " ".join(map(str, command))
        raise CommandError(f"This step failed: {step}. It is safe to run farpost install again.")
