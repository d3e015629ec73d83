import gc
import os
import shutil

import pytest
from django.core.cache import cache

from tests.host import Host
from tests.servers import Postgres, Redis, postgres_programs

pytest.register_assert_rewrite("tests.play")

pytest_plugins = [
    "tests.chat_server",
    "tests.games",
    "tests.analysed_games",
    "tests.solo_games",
    "tests.imap_server",
    "tests.mail_server",
    "tests.markers",
]


def pytest_collection_finish():
    """The garbage collector need not search the modules and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)  # Nor need it run after every 700 new objects.


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nNo test may be skipped when CI=true.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _empty_cache():
    """Throttles count in the cache, which no transaction rolls back."""
    cache.clear()


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres_programs():
        pytest.skip("PostgreSQL's initdb is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database for this test alone."""
    return postgres_server.new_database()


@pytest.fixture
def redis_server(tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not on PATH")
    server = Redis(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def host(tmp_path):
    """Runs real `farpost` and Celery processes on an empty data folder."""
    host = Host(tmp_path)
    yield host
    host.close()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A site with no games, for tests to copy."""
    return Host(tmp_path_factory.mktemp("migrated")).prepare()


@pytest.fixture(scope="session")
def migrated_postgresql(tmp_path_factory, postgres_server):
    host = Host(tmp_path_factory.mktemp("migrated"))
    host.env["DATABASE_URL"] = postgres_server.new_database()
    return host.prepare()


@pytest.fixture
def embedded_host(migrated_sqlite, host):
    """A `host` whose tables have been made."""
    host.copy_database(migrated_sqlite)
    return host


@pytest.fixture
def production_host(migrated_postgresql, redis_server, host):
    """A `host` on a migrated PostgreSQL database and Redis."""
    host.copy_database(migrated_postgresql)
    host.env["REDIS_URL"] = redis_server.url
    return host
