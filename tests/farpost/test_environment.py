import pytest
from django.core.exceptions import ImproperlyConfigured

from hosting.environment import database_settings, mail_sender, mail_settings, secret_key, site_url


@pytest.mark.parametrize(
    ("typed", "used"),
    [
        (" HTTPS://League.Example.org/ ", "https://league.example.org"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("https://fußball.example:8443", "https://xn--fuball-cta.example:8443"),
        ("https://league.example.:443", "https://league.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_sites_address_is_read_as_a_browser_sends_it(typed, used):
    assert site_url(typed) == used


def test_a_site_whose_host_is_not_ascii_serves_pages(embedded_host):
    embedded_host.env["FARPOST_URL"] = "http://bücher.example"
    code = """
from django.test import Client
print(Client(HTTP_HOST="xn--bcher-kva.example").get("/").status_code)
"""
    assert embedded_host.run("shell", "-v0", "-c", code).stdout == "200\n"


@pytest.mark.parametrize(
    ("url", "tls", "starttls"),
    [
        ("smtps://mail.example:465", True, False),
        ("smtps://mail.example", True, False),
        ("smtp+tls://mail.example:465", True, False),
        ("smtps://mail.example:587", False, True),
        ("smtp://localhost:25", False, False),
    ],
)
def test_the_scheme_and_port_choose_the_encryption(url, tls, starttls):
    config = mail_settings(url)
    assert config.get("EMAIL_USE_SSL", False) == tls
    assert config.get("EMAIL_USE_TLS", False) == starttls


@pytest.mark.parametrize("password", ["1/b+[c]@", "1%2Fb%2B%5Bc%5D%40"])
def test_a_mail_password_may_be_percent_encoded_or_not(password):
    config = mail_settings(f"smtp+tls://ann:{password}@mail.example:587")
    assert (config["EMAIL_HOST_PASSWORD"], config["EMAIL_HOST"]) == ("1/b+[c]@", "mail.example")


@pytest.mark.parametrize(
    ("typed", "header"),
    [
        ("gm@example.org", "gm@example.org"),
        ("League, The <gm@example.org>", '"League, The" <gm@example.org>'),
        ('"League, The" <gm@example.org>', '"League, The" <gm@example.org>'),
        ("League <gm@bücher.example>", "League <gm@xn--bcher-kva.example>"),
    ],
)
def test_the_sender_is_one_mailbox(typed, header):
    assert mail_sender(typed) == header


@pytest.mark.parametrize(
    ("read", "typed", "name"),
    [
        (site_url, "https://league.example/path", "FARPOST_URL"),
        (site_url, "https://league.example:eighty", "FARPOST_URL"),
        (site_url, "https://league.example:99999", "FARPOST_URL"),
        (site_url, "https://my_league.example", "FARPOST_URL"),
        (site_url, "https://[oops", "FARPOST_URL"),
        (mail_settings, "smtp://ann:secret@mail.example:smtp", "EMAIL_URL"),
        (mail_settings, "smtp://ann:secret@", "EMAIL_URL"),
        (mail_settings, "smtp://ann:secreté@mail.example", "EMAIL_URL"),
        (mail_sender, "Sunday League", "FARPOST_MAIL_FROM"),
        (mail_sender, "a@example.org, b@example.org", "FARPOST_MAIL_FROM"),
        (secret_key, "hunter2", "FARPOST_SECRET_KEY"),
        (database_settings, "postgres://ann:secret/1@host/name", "DATABASE_URL"),
    ],
)
def test_a_mistake_names_its_variable_and_no_password(read, typed, name):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(typed)
    assert "secret" not in str(refusal.value)
