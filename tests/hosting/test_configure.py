import io

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from hosting import saved_settings
from hosting.environment import inbox_settings, mail_settings
from tests import imap_server
from tests.servers import spare_port

PASSWORD = "$p@ss/wo:rd%2F #?"


@pytest.fixture
def configure(settings, tmp_path, monkeypatch, capsys):
    settings.DATA_DIR = tmp_path

    def configure(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        call_command("configure")
        return capsys.readouterr().out

    return configure


@pytest.fixture
def address():
    """The answers that keep an address at which nothing listens."""
    return f"localhost:{spare_port()}", "no"


def test_answers_are_tried_and_saved_privately(configure, address, mail_server, tmp_path):
    def check_login(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

    mail_server.close()
    mail_server.open(authenticator=check_login, auth_require_tls=False)
    wrong = "y", "127.0.0.1", "smtp", mail_server.port, "gm@example.org", "wrong", ""
    right = "", "", "", "", PASSWORD, ""
    said = configure("localhost/league", *address, *wrong, "yes", *right, "yes", "", "no")

    for words in ("with no path", "Nothing answers", "A port is", "refuses the user name"):
        assert words in said
    assert PASSWORD not in said
    assert len(mail_server.to("gm")) == 1
    saved = saved_settings.in_force(tmp_path)
    assert saved["FARPOST_URL"] == f"https://{address[0]}"
    assert mail_settings(saved["EMAIL_URL"])["EMAIL_HOST_PASSWORD"] == PASSWORD
    assert (tmp_path / "settings.json").stat().st_mode & 0o777 == 0o600

    configure("", "no", *[""] * 6, "no", "")  # Enter keeps every answer.
    assert saved_settings.in_force(tmp_path) == saved


def test_the_mailbox_is_tried(configure, address, mailbox, dovecot, tmp_path, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "consolemail://")
    first = "yes", "orders@example.org", "127.0.0.1", dovecot.port, mailbox.user, "wrong"
    said = configure(*address, *first, "yes", *[""] * 5, imap_server.PASSWORD)
    assert "EMAIL_URL is set in the environment" in said
    assert said.index("refuses the site's login") < said.index("That works")
    saved = saved_settings.read(tmp_path)
    assert inbox_settings(saved["INBOX_URL"], saved["INBOX_ADDRESS"]).user == mailbox.user


def test_answers_that_end_early_save_nothing(configure, address, tmp_path):
    with pytest.raises(CommandError, match="nothing was saved"):
        configure(*address)
    assert not list(tmp_path.iterdir())


def test_the_environment_wins_unless_it_is_empty(tmp_path, monkeypatch):
    saved_settings.write(tmp_path, dict.fromkeys(saved_settings.NAMES, "saved"))
    monkeypatch.setenv("INBOX_URL", "given")
    monkeypatch.setenv("EMAIL_URL", "")
    given = saved_settings.in_force(tmp_path)
    assert (given["INBOX_URL"], given["INBOX_ADDRESS"], given["EMAIL_URL"]) == (
        "given",
        "",
        "saved",
    )


def test_a_saved_mailbox_is_left_out_while_there_is_no_mail(tmp_path):
    saved_settings.write(tmp_path, {"INBOX_URL": "saved"})
    assert saved_settings.in_force(tmp_path)["INBOX_URL"] == ""


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "settings.json").write_text("[")
    with pytest.raises(ImproperlyConfigured, match=r"settings\.json is damaged"):
        saved_settings.read(tmp_path)
