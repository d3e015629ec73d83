"""`farpost install`, with its files in a temporary folder and the system's programs faked."""

import shutil
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from hosting import server_files
from hosting.management.commands import install
from tests.host import ROOT

WELCOME_PAGE = "# A comment\n:80 {\n\troot * /usr/share/caddy\n\tfile_server\n}\n"
FAKES = {
    "id": '[ "$1" = -u ] && echo 0',  # The caller is root, and there is no user farpost yet.
    "caddy": "echo v2.10.0 h1:x",
    **{
        name: f'echo {name} "$@" >>"${{0%/*}}/calls"'
        for name in ("useradd", "runuser", "install", "systemctl")
    },
}


@pytest.fixture
def server(tmp_path, monkeypatch):
    for name, script in FAKES.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("UNIT", "CADDYFILE", "COMMAND"):
        monkeypatch.setattr(install, name, tmp_path / getattr(install, name).name)
    monkeypatch.setattr(install, "SYSTEMD", tmp_path)
    monkeypatch.setattr("os.geteuid", lambda: 0)
    return tmp_path


def test_the_site_is_prepared_as_its_own_user_and_then_started(server):
    (server / "Caddyfile").write_text(WELCOME_PAGE)
    call_command("install", "League.Example.org/")

    as_user = f"runuser -u farpost -- env FARPOST_DATA_DIR=/var/lib/farpost {sys.executable} -P"
    wanted = [
        "useradd --system --home-dir /var/lib/farpost --shell /bin/false farpost",
        "systemctl stop farpost",
        f"{as_user} -m farpost configure --address https://league.example.org",
        f"{as_user} -m farpost prepare",
        "systemctl enable --now farpost caddy",
        "systemctl reload caddy",
    ]
    calls = (server / "calls").read_text().splitlines()
    assert [call for call in calls if call in wanted] == wanted
    assert "request_buffers" in (server / "Caddyfile").read_text()
    assert (server / "Caddyfile.old").read_text() == WELCOME_PAGE

    call_command("install", "new.example.org")
    assert "https://new.example.org {" in (server / "Caddyfile").read_text()


def test_another_sites_caddyfile_is_left_alone(server):
    (server / "Caddyfile").write_text("blog.example.org {\n\tfile_server\n}\n")
    with pytest.raises(CommandError, match="serves another site"):
        call_command("install", "league.example.org")
    assert not (server / "calls").exists()


@pytest.mark.parametrize("address", ["http://example.org", "example.org {", "example.org/a", ""])
def test_a_bad_address_is_refused(server, address):
    with pytest.raises(CommandError, match="address"):
        call_command("install", address)


@pytest.mark.slow
def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd-analyze is not on PATH")
    call_command("install", "league.example.org", write_to=tmp_path)
    command = ["systemd-analyze", "verify", tmp_path / "farpost.service"]
    verified = subprocess.run(command, capture_output=True, text=True)
    assert verified.returncode == 0, verified.stderr
    assert "farpost" not in verified.stderr  # A misspelt key is only a warning.


def test_compose_has_the_same_caddyfile():
    written = server_files.caddyfile("{$FARPOST_URL}", "web:8000", server_files.NEWER_CADDY)
    assert (ROOT / "Caddyfile").read_text().partition("\n")[2] == written
