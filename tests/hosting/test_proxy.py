"""The Caddyfile that `farpost install` writes, in a real Caddy in front of each web server."""

import os
import shutil
import socket
import ssl
from contextlib import ExitStack, closing
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import requests
from django.core.management import call_command

from hosting import saved_settings
from hosting.probes import try_address
from tests.host import Host
from tests.order_forms import FormFields
from tests.servers import is_listening, spare_port, wait_until

SERVERS = {
    "serve": "-m farpost serve --port {port}",
    "gunicorn": "-m gunicorn farpost.wsgi --bind 127.0.0.1:{port} --threads 8 "
    "--worker-class farpost.gunicorn_worker.Worker",
}
# Certificates come from Caddy's own authority, which nothing but these tests is told to trust.
ON_THIS_MACHINE = """{
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
admin off
"""
PASSWORD = "a long password"
NEW_GAME = f"""
from gamemaster.archives.exporting import export_game
from gamemaster.workbook import write_workbook
from tests.factories import ClubFactory, GameFactory, UserFactory
gm = UserFactory(username="gina", password="{PASSWORD}", is_staff=True, is_superuser=True)
game = GameFactory(rules="mswl", slug="sunday", gm=gm)
ClubFactory(game=game, number=1, manager=gm)
with open("league.xlsx", "wb") as file:
    write_workbook(game, file)
with open("league.zip", "wb") as file:
    export_game(game, file)
UserFactory(username="max", password="{PASSWORD}")
"""
HALF_A_FORM = (
    b"POST /accounts/login/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=%b\r\n"
    b"X-Forwarded-Proto: https\r\nOrigin: https://localhost\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 1000\r\n\r\nlogin=a"
) % (b"a" * 32)


@dataclass
class Site:
    port: int  # Caddy's.
    upstream: int
    authority: Path

    def browser(self):
        browser = requests.Session()
        browser.trust_env, browser.verify = False, str(self.authority)
        return browser

    def url(self, path):
        return f"https://localhost:{self.port}{path}"

    def connect(self):
        tls = ssl.create_default_context(cafile=self.authority)
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        return tls.wrap_socket(plain, server_hostname="localhost")

    def submit(self, browser, path, files=None, **typed):
        page = browser.get(self.url(path), timeout=60)
        data, headers = FormFields(page.text).values | typed, {"Origin": self.url("")}
        return browser.post(page.url, data, files=files, headers=headers, timeout=120)


@pytest.fixture(scope="module")
def with_a_game(migrated_sqlite, tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("game"))
    host.copy_database(migrated_sqlite)
    made = host.run("shell", "-c", NEW_GAME)
    assert made.returncode == 0, made.stderr
    return host


@pytest.fixture(scope="module")
def site(request, with_a_game, tmp_path_factory):
    if not shutil.which("caddy"):
        pytest.skip("caddy is not on PATH")
    port, upstream, folder = spare_port(), spare_port(), tmp_path_factory.mktemp("proxy")
    call_command("install", f"localhost:{port}", port=upstream, write_to=folder)
    text = (folder / "Caddyfile").read_text().replace("{\n", ON_THIS_MACHINE, 1)
    (folder / "Caddyfile").write_text(text.replace(f":{port} {{", f":{port} {{\nbind 127.0.0.1"))
    with closing(Host(folder)) as host:
        host.copy_database(with_a_game)
        saved_settings.write(host.data, {"FARPOST_URL": f"https://localhost:{port}"})
        host.env |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        authority = folder / "caddy/pki/authorities/local/root.crt"
        command = SERVERS[request.param].format(port=upstream).split()
        host.start_python(*command, SSL_CERT_FILE=str(authority))
        caddy = host.start_program("caddy", "run", "--config", "Caddyfile")
        host.wait_for_output(caddy, "certificate obtained successfully")
        wait_until(lambda: is_listening(upstream))
        yield Site(port, upstream, authority)


def behind(*servers):
    return pytest.mark.parametrize("site", servers, indirect=True, scope="module")


@behind("serve", "gunicorn")
def test_logging_in_orders_and_a_workbook_get_past_twenty_stalled_uploads(site, with_a_game):
    with ExitStack() as stack:
        for _ in range(20):
            stack.enter_context(site.connect()).sendall(HALF_A_FORM)
        browser = stack.enter_context(site.browser())

        home = site.submit(browser, "/accounts/login/", login="gina", password=PASSWORD)
        assert "Log out" in home.text
        assert all(cookie.secure for cookie in browser.cookies if cookie.name == "sessionid")

        orders = "/games/sunday/seasons/1/sessions/1/orders/"
        assert "Orders received" in site.submit(browser, orders, do="send").text

        files = {"workbook": ("league.xlsx", (with_a_game.folder / "league.xlsx").read_bytes())}
        preview = site.submit(browser, "/admin/move-in/", files, name="Moved", slug="moved")
        assert 'name="create"' in preview.text


@behind("serve")
def test_the_site_checks_its_own_address_and_certificate(site):
    with site.browser() as browser:
        site.submit(browser, "/accounts/login/", login="gina", password=PASSWORD)
        page = browser.get(site.url("/admin/go-online/"), timeout=60).text
    assert "The certificate is valid" in page
    assert "Only this machine can open" in page
    assert try_address(site.url("")).is_tls  # This process doesn't trust the authority.


def half_a_form(length, cookie=b""):
    return HALF_A_FORM.replace(b"1000", b"%d" % length).replace(b"Cookie: ", b"Cookie: " + cookie)


@behind("serve", "gunicorn")
def test_a_gm_imports_over_10_mb_while_strangers_stall_twenty_large_uploads(site, with_a_game):
    archive = BytesIO((with_a_game.folder / "league.zip").read_bytes())
    with ZipFile(archive, "a", ZIP_DEFLATED, compresslevel=0) as padded:
        padded.writestr("padding", os.urandom(11_000_000))
    with ExitStack() as stack:
        for length in (5_000_000, 500_000_000) * 10:
            stack.enter_context(site.connect()).sendall(half_a_form(length))
        browser = stack.enter_context(site.browser())
        site.submit(browser, "/accounts/login/", login="gina", password=PASSWORD)
        files = {"archive": ("league.zip", archive.getvalue())}
        assert "is imported" in site.submit(browser, "/admin/import/", files, slug="copy").text
        files = {"archive": ("league.zip", bytes(5_000_000))}
        assert "is damaged" in site.submit(browser, "/admin/import/", files).text


@behind("serve", "gunicorn")
def test_a_body_too_large_for_its_sender_is_refused_before_it_is_read(site):
    with site.browser() as browser:
        site.submit(browser, "/accounts/login/", login="max", password=PASSWORD)
        manager = f"sessionid={browser.cookies['sessionid']}; ".encode()
    for length, cookie in (1_000_000, b""), (10**9, b"sessionid=forged; "), (10**7, manager):
        with site.connect() as sender:
            sender.sendall(half_a_form(length, cookie))
            assert sender.recv(12) == b"HTTP/1.1 403"


@behind("serve", "gunicorn")
def test_a_body_of_no_stated_length_is_refused_after_its_first_megabyte(site):
    head = HALF_A_FORM.replace(b"Content-Length: 1000", b"Transfer-Encoding: chunked")
    with site.connect() as sender:
        sender.sendall(head.replace(b"login=a", b"FFFFFFF\r\n") + b"a" * 1_300_000)
        assert sender.recv(12)[-3:] >= b"400"  # The code depends on Caddy's version.


@behind("serve", "gunicorn")
def test_a_form_that_is_cut_short_is_not_acted_on(site):
    with socket.create_connection(("127.0.0.1", site.upstream), timeout=30) as sender:
        sender.send(HALF_A_FORM)
        sender.shutdown(socket.SHUT_WR)
        assert sender.recv(12) in (b"HTTP/1.1 400", b"")  # waitress just hangs up.
