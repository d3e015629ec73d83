"""Throwaway sites, and fresh processes to work in them."""

import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import django

from tests.host import Host
from tests.servers import Postgres, Redis

T = TypeVar("T")
DATABASE = "farpost.sqlite3"


@contextmanager
def embedded_host(database: Path | None = None) -> Iterator[Host]:
    """On a copy of this SQLite file, or else an empty one."""
    with TemporaryDirectory(prefix="farpost-bench-") as folder:
        host = Host(Path(folder))
        try:
            if database:
                host.data.mkdir()
                shutil.copy(database, host.data / DATABASE)
            else:
                command(host, "prepare")
            yield host
        finally:
            stop_all(host)


@contextmanager
def on_production_stack(host: Host) -> Iterator[Postgres]:
    """Point the host at a private Redis, and an empty database on a private PostgreSQL."""
    redis = Redis(host.folder)
    with Postgres() as postgres:
        redis.start()
        try:
            host.env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            command(host, "prepare")
            yield postgres
        finally:
            stop_all(host)
            redis.stop()


def stop_all(host: Host) -> None:
    for process in host.logs:
        if process.returncode is None:
            host.kill(process)


def command(host: Host, *arguments: object) -> None:
    done = host.run(*arguments)
    assert done.returncode == 0, done.stderr


def call(host: Host, work: Callable[..., T], *arguments: object) -> T:
    """Do the work in a new process, on the host's database."""
    # A forked or spawned process would count this one's memory in its own peak.
    context = get_context("forkserver")
    with ProcessPoolExecutor(1, context, _set_up, (host.env,)) as pool:
        return pool.submit(work, *arguments).result()


def _set_up(environment: dict[str, str]) -> None:
    os.environ.update(environment)
    django.setup()
