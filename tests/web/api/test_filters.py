import pytest

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


@pytest.mark.parametrize("typed", ["akesson", "åkesson", "ÅKESSON nils"])
@pytest.mark.parametrize("rows", ["players", "clubs"])
def test_a_name_is_found_whatever_its_case_and_accents(client, game, rows, typed):
    getattr(game, rows).filter(number=1).update(name="Nils Åkesson")
    found = client.get(f"/api/v1/games/mswl/{rows}/", {"name": typed}).json()["results"]
    assert [row["number"] for row in found] == [1]


@pytest.mark.parametrize(
    ("rows", "field"), [("players", "name"), ("players", "position"), ("clubs", "name")]
)
def test_an_overlong_filter_is_refused_by_name(client, game, rows, field):
    answer = client.get(f"/api/v1/games/mswl/{rows}/", {field: "x" * 60_000})
    assert answer.status_code == 400
    (problem,) = answer.json()["problems"]
    assert problem["field"] == field and "at most 100 characters" in problem["message"]
