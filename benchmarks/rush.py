"""The deadline rush: every manager sends orders at once, while others read and ask for odds."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

from django.test import Client
from django.urls import reverse

from benchmarks.games import Specimen, analyse_latest, the_game
from benchmarks.managers import seat_managers
from benchmarks.processes import call, command, embedded_host, on_production_stack
from benchmarks.rows import Row, wall
from benchmarks.units import unit
from hosting.backups.retention import back_up_if_due
from leagues.documents import to_data
from matches.orders import orders_in_force
from tests.host import Host
from tests.order_forms import FormFields
from tests.servers import is_listening, spare_port, wait_until
from web.desk.orders.order_form import OrderForm

READERS, PAGES_EACH, ASKING_ODDS = 50, 5, 12
EARLY_MANAGERS = 8
PATIENCE_SECONDS = 120
MAX_SAVE_UNITS = 6_000  # Of wall time, at the 95th percentile.


class Request(NamedTuple):
    kind: str
    url: str
    status: int = 200
    cookies: str = ""
    form: str | None = None


class Crowd(NamedTuple):
    people: list[list[Request]]  # Each makes their requests one after another.
    orders: dict[int, object]  # What each club's form holds.


def rush(shelf: Path) -> Iterator[Row]:
    game = Specimen(shelf, "manager", 2)
    fullest = max(reversed(game.first_season()), key=lambda each: each.most_matches)
    site = game.before(1, fullest.session)
    with embedded_host(site) as host:
        crowd, port = call(host, _open_forms), spare_port()
        host.start("serve", "--port", port)
        yield from _rush("SQLite", host, port, crowd)
    with embedded_host(site) as host:
        command(host, "backup", "site.zip")
        with on_production_stack(host):
            command(host, "restore", "site.zip")
            crowd, port = call(host, _open_forms), spare_port()
            options = "--bind", f"127.0.0.1:{port}", "--workers", 2, "--threads", 4
            worker = "--worker-class", "farpost.gunicorn_worker.Worker"
            host.start_python("-m", "gunicorn", "farpost.wsgi", *options, *worker)
            _start_workers(host)
            yield from _rush("PostgreSQL", host, port, crowd)


def _start_workers(host: Host) -> None:
    """Start those of the hosting guide, and wait until they are ready."""
    workers = [
        host.start_celery("worker", "-n", queues, "-Q", queues, "-c", processes, "-l", "INFO")
        for queues, processes in (("runs", 2), ("messages,solo", 5), ("slow", 1))
    ]
    for worker in workers:
        host.wait_for_output(worker, " ready.")
    host.wait_for_output(host.start_celery("beat", "-l", "INFO"), "Sending due task")


def _open_forms() -> Crowd:
    game, crowd = seat_managers(), Crowd([], {})
    analyse_latest(game)  # At a real deadline, that was done days ago.
    season, session = game.open_session.season, game.open_session.number
    url = reverse("desk:orders", args=[game.slug, season, session])
    clubs = list(game.clubs.exclude(manager=None))
    for club in clubs:
        client = Client(headers={"host": "localhost"})
        assert club.manager
        client.force_login(club.manager)
        values = FormFields(client.get(url).text).values
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
        send = urlencode(values | {"do": "send"}, doseq=True)
        receipt = reverse("desk:receipt", args=[game.slug, season, session, club, 1])
        crowd.people.append(
            [Request("save", url, 302, cookies, send), Request("receipt", receipt, 200, cookies)]
        )
        if club in clubs[:: len(clubs) // ASKING_ODDS]:
            odds = urlencode(values | {"do": f"odds:{values['match'][0]}"}, doseq=True)
            crowd.people.append([Request("odds", url, 200, cookies, odds)])
        form = OrderForm(club, club.manager, "manager", season, session)
        form.start()
        crowd.orders[club.number] = to_data(form.orders)

    reports = game.fixtures.exclude(home_goals=None).reverse()
    for reader, (club, report) in enumerate(zip(clubs[:READERS], reports, strict=False)):
        pages = [page.get_absolute_url() for page in (game, report, club, report.competition)]
        pages.append(reverse("public:tables", args=[game.slug]))
        route = islice(cycle(pages), reader, reader + PAGES_EACH)
        crowd.people.insert(reader * 2, [Request("page", page) for page in route])
    back_up_if_due()  # Or the server would make the day's backup as it starts.
    return crowd


def _rush(stack: str, host: Host, port: int, crowd: Crowd) -> Iterator[Row]:
    wait_until(lambda: is_listening(port))
    # A few managers first read and open their forms, so each server process has loaded its code.
    saves = (first for first, *_ in crowd.people if first.kind == "save")
    early = [[*crowd.people[0], save._replace(form=None)] for save in islice(saves, EARLY_MANAGERS)]
    with ThreadPoolExecutor(EARLY_MANAGERS) as pool:
        list(pool.map(partial(_browse, port), early))
    with ThreadPoolExecutor(len(crowd.people)) as pool:
        answers = [a for each in pool.map(partial(_browse, port), crowd.people) for a in each]
    stored = call(host, _stored_orders)
    lost = sum(stored.get(club) != orders for club, orders in crowd.orders.items())
    errors = sum(not answered for _, _, answered in answers)
    errors += sum("Traceback" in host.output(process) for process in host.logs)
    measured = f"{len(answers)} requests, {errors} errors, {lost} lost"
    yield Row(f"Deadline rush, {stack}", measured, "", "no error, none lost", not errors + lost)
    waits = defaultdict(list)
    for kind, seconds, _ in answers:
        waits[kind].append(seconds)
    kinds = ("save", "receipt", "page", "odds")
    save, *others = (quantiles(waits[kind], n=20, method="inclusive")[-1] for kind in kinds)
    units = save / unit()
    measured, limit = f"{units:,.0f} units of wall time", f"{MAX_SAVE_UNITS:,} units"
    yield Row("  A save's 95th percentile", measured, wall(save), limit, units <= MAX_SAVE_UNITS)
    yield Row("  The others' 95th percentiles", "a receipt / a page / odds", wall(*others))


def _browse(port: int, requests: list[Request]) -> list[tuple[str, float, bool]]:
    """Each request's kind and seconds, and whether it had the answer that it should."""
    answers = []
    for request in requests:
        headers = {"Accept-Encoding": "gzip", "Cookie": request.cookies}
        if request.form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        if request.kind == "odds":
            headers |= {
                "X-Requested-With": "fetch",
                "X-Can-Wait": "1",
            }  # As the form's script does.
        began = perf_counter()
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as server:
            try:
                server.request(
                    "POST" if request.form else "GET", request.url, request.form, headers
                )
                response = server.getresponse()
                response.read()
                answered = response.status == request.status
            except (OSError, HTTPException):
                answered = False
        answers.append((request.kind, perf_counter() - began, answered))
    return answers


def _stored_orders() -> dict[int, object]:
    game = the_game()
    versions = orders_in_force(game, game.open_session.season, game.open_session.number)
    return {club: version.data for club, version in versions.items()}
