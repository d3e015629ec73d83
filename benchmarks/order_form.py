"""What the desk, the order form and its odds cost in a full-size game's busiest session.

python -m benchmarks.order_form
"""

import os
from collections import Counter
from collections.abc import Callable
from io import StringIO
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import django
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.units import measure

BUSIEST_SESSIONS = {"mswl": 6, "manager": 2}
FORM = "application/x-www-form-urlencoded"


def measure_form(rules: str, session: int) -> None:
    from django.contrib.auth.models import User

    from clubs.seats import appoint
    from leagues.models import Game
    from matches.forms.order_form import OrderForm

    with StringIO() as quiet:
        call_command("newgame", rules, rules=rules, seed=1, stdout=quiet)
        call_command("advance", rules, "--through", f"1.{session - 1}", stdout=quiet)
    game, user = Game.objects.get(slug=rules), User.objects.create_user(rules)
    fixtures = game.fixtures.filter(session=session).values_list("home", "away")
    [(club, matches)] = Counter(club for pair in fixtures for club in pair).most_common(1)
    appoint(game.clubs.get(pk=club), user)
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    url = reverse("matches:orders", args=[rules, 1, session])
    form = OrderForm(game.clubs.get(pk=club), user, "manager", 1, session)
    form.start()
    values = {**form.values, "owner": [f"{user.pk}-{club}"]}

    def press(button: str) -> Callable[[], object]:
        def post() -> object:
            if button != "update":
                cache.clear()
            data = urlencode({**values, "do": f"{button}:{values['match'][0]}"}, doseq=True)
            return client.post(url, data, FORM, headers={"X-Requested-With": "fetch"})

        return post

    work = {
        "Desk": lambda: client.get(reverse("matches:desk", args=[rules])),
        "New form": lambda: client.get(url),
        "An edit": press("update"),
        "Odds": press("odds"),
        **({"Eight tactics": press("tactics")} if rules == "manager" else {}),
    }
    for name, request in work.items():
        with CaptureQueriesContext(connection) as queries:
            request()
        count, cost = len(queries), measure(request)
        figures = f"{count:3} queries {cost.units:5.0f} units {cost.wall_seconds:5.2f} s"
        print(f"{rules:8} {matches} matches  {name:14} {figures}")


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(FARPOST_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="farpost.settings")
        django.setup()
        for rules, session in BUSIEST_SESSIONS.items():
            measure_form(rules, session)


if __name__ == "__main__":
    main()
