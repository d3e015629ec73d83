import pytest
import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from drf_spectacular.management.commands.spectacular import Command
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from gamemaster.controls import advance

EXAMPLES = 4


def test_the_schema_is_valid_and_describes_both_games_orders(client, db, tmp_path):
    call_command(Command(), "--validate", "--fail-on-warn", "--file", tmp_path / "schema")
    described = client.get("/api/v1/schema/").json()["components"]["schemas"]
    assert "offside_trap" in described["MswlLineup"]["properties"]
    assert "tactic" in described["ManagerLineup"]["properties"]


@pytest.mark.django_db(transaction=True)
def test_generated_requests_get_no_500_and_answers_match_the_schema(club, fixture, ann):
    game = club.game
    advance(game)
    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
    # An address that names nothing would stop almost every request at the door.
    real = {"slug": game.slug, "season": 1, "session": game.open_session.number}
    headers = {"Authorization": f"Bearer {ann.token}", "Accept-Encoding": "identity"}
    statuses = set()

    def probe(operation):
        modes = [schemathesis.GenerationMode.POSITIVE]
        if operation.query or operation.body:
            modes.append(schemathesis.GenerationMode.NEGATIVE)
        parts = {each.name: real.get(each.name, 1) for each in operation.path_parameters}

        @settings(
            max_examples=EXAMPLES * (5 if operation.body else 1),
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(
            st.one_of(
                operation.as_strategy(mode, path_parameters=parts, headers=headers)
                for mode in modes
            )
        )
        def check(case):
            checks = [not_a_server_error, response_schema_conformance]
            statuses.add(case.call_and_validate(headers=headers, checks=checks).status_code)

        check()

    for operation in schema.get_all_operations():
        probe(operation.ok())
    assert {200, 400, 422} <= statuses
