"""The markers that `make test` and .ci/run choose tests by. Most are set from a test's fixtures."""

import pytest

MARKERS = {
    "database": "uses Django's test database",
    "browser": "needs Chromium",
    "processes": "starts real processes or a web server",
    "postgresql": "starts a PostgreSQL server of its own",
    "dovecot": "starts a Dovecot mail server of its own",
    "slow": "left to `make test-all`: it needs one of the last four, or is marked by hand",
    "both_databases": "run on SQLite by make, and on PostgreSQL by .ci/run",
    "one_database": "marked by hand where a second database would show nothing new",
}
FIXTURES = {
    "database": {"db", "transactional_db", "django_db_setup", "live_server"},
    "browser": {"chromium"},
    "processes": {
        "host",
        "embedded_host",
        "production_host",
        "migrated_sqlite",
        "redis_server",
        "live_server",
    },
    "postgresql": {"postgres_server", "migrated_postgresql", "production_host"},
    "dovecot": {"dovecot"},
}
# These pages call use cases that have their own tests, and tests/access sends all their forms on
# both databases.
FORM_PAGES = tuple(f"tests/web/{name}/" for name in ("console", "desk", "manager", "mswl"))


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    has_mswl_case = {item.function for item in items if _parameters(item).get("rules") == "mswl"}
    for item in items:
        # A parameter may name a fixture, which the test then asks for as it runs.
        named = [value for value in _parameters(item).values() if isinstance(value, str)]
        given = {marker.name for marker in item.iter_markers()}
        marks = {name for name in FIXTURES if FIXTURES[name] & {*item.fixturenames, *named}} | given
        if "django_db" in marks:
            marks.add("database")
        if marks & {"browser", "processes", "postgresql", "dovecot"}:
            marks.add("slow")
        # The rule sets share their tables and queries, so one of them is enough on PostgreSQL.
        is_repeat = _parameters(item).get("rules") == "manager" and item.function in has_mswl_case
        is_repeat |= item.nodeid.startswith(FORM_PAGES)
        if "database" in marks and not (is_repeat or marks & {"browser", "one_database"}):
            marks.add("both_databases")
        for name in marks - given:
            item.add_marker(name)


def _parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}
