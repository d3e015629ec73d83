"""The entry point, the settings and what all commands share, in real processes."""

import json

import pytest

from tests.host import ROOT
from tests.servers import spare_port


def assert_one_line(result, text):
    assert result.returncode != 0
    assert text in result.stderr
    assert "CommandError" not in result.stderr
    assert result.stderr.count("\n") == 1


def test_no_arguments_lists_our_commands_only(host):
    listing = host.run().stdout
    assert "  serve " in listing
    assert "makemigrations" not in listing


def test_unknown_command_and_bad_option_get_one_line(host):
    assert_one_line(host.run("sevre"), "no command 'sevre'")
    assert_one_line(host.run("serve", "--port", "eighty"), "--port")


def test_commands_that_start_together_all_find_a_migrated_folder(host):
    processes = [host.start("prepare") for _ in range(3)]
    assert [process.wait(120) for process in processes] == [0, 0, 0]
    assert (host.data / "secret_key").stat().st_mode & 0o777 == 0o600
    assert host.run("migrate", "--check").returncode == 0


def test_failed_logins_are_counted_across_processes(embedded_host):
    attempt = """
from django.test import Client
for _ in range(3):
    page = Client(SERVER_NAME="localhost").post("/accounts/login/", {"login": "a", "password": "b"})
print("Too many failed" in page.text)
"""
    answers = [embedded_host.run("shell", "-v0", "-c", attempt).stdout for _ in range(2)]
    assert answers == ["False\n", "True\n"]


def test_djangos_commands_that_the_docs_name_give_one_line_too(embedded_host):
    assert_one_line(embedded_host.run("changepassword", "nobody"), "does not exist")
    embedded_host.env["EMAIL_URL"] = f"smtp://127.0.0.1:{spare_port()}"
    assert_one_line(embedded_host.run("sendtestemail", "ann@example.org"), "EMAIL_URL")


def test_unreachable_database_gets_one_line(host):
    host.env["DATABASE_URL"] = f"postgres://farpost@127.0.0.1:{spare_port()}/farpost"
    assert_one_line(host.run("serve"), "Can't use the database")


def test_postgresql_is_migrated_only_by_prepare(host, postgres_url):
    host.env["DATABASE_URL"] = postgres_url
    assert_one_line(host.run("serve"), "Run farpost prepare")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FARPOST_URL", "league.example"),
        ("DATABASE_URL", "mysql://farpost"),
        ("EMAIL_URL", "mail.example"),
        ("FARPOST_DATA_DIR", __file__),
    ],
)
def test_bad_setting_is_named(host, name, value):
    host.env[name] = value
    assert_one_line(host.run("prepare"), name)


def test_https_address_passes_the_deployment_checks(host):
    host.env["FARPOST_URL"] = "https://league.example/"
    result = host.run("check", "--deploy", "--fail-level", "WARNING")
    assert result.returncode == 0, result.stderr


def test_output_is_utf_8_whatever_the_locale(host):
    case = json.loads((ROOT / "tests/cases/manager-typical.json").read_text())
    case["home"]["name"] = "Łódź"
    (host.folder / "match.json").write_text(json.dumps(case))
    host.env["PYTHONIOENCODING"] = "ascii"
    assert host.run("match", "match.json", "--seed", 1).stdout.startswith("Łódź ")
