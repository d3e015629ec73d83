import json
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

CASES = Path(__file__).parent.parent / "cases"
MSWL = CASES / "mswl-hard-cup-tie.json"
MANAGER = CASES / "manager-typical.json"


def match(*arguments):
    output = StringIO()
    call_command("match", *map(str, arguments), stdout=output)
    return output.getvalue()


def refusal(*arguments):
    with pytest.raises(CommandError) as caught:
        match(*arguments)
    return str(caught.value)


@pytest.fixture
def edited(tmp_path):
    def edit(old, new):
        text = MSWL.read_text()
        assert old in text
        path = tmp_path / "match.json"
        path.write_text(text.replace(old, new, 1))
        return path

    return edit


def test_needs_no_data_folder(host):
    assert "Thornsea" in host.run("match", MSWL).stdout
    assert not host.data.exists()


@pytest.mark.parametrize("file", [MSWL, MANAGER])
@pytest.mark.parametrize("runs", [1, 20])
def test_printed_seed_repeats_the_output(file, runs):
    first = match(file, "--runs", runs)
    assert match(file, "--runs", runs, "--seed", first.split()[-1]) == first


@pytest.mark.parametrize("file", [MSWL, MANAGER])
@pytest.mark.parametrize("seed", range(5))
def test_json_of_one_run_is_the_match_that_the_report_tells(file, seed):
    odds = json.loads(match(file, "--seed", seed, "--json"))
    score = re.search(r"(\d+)-(\d+)", match(file, "--seed", seed)).groups()
    assert odds["runs"] == 1
    assert [odds[end]["mean"]["goals"] for end in ("home", "away")] == list(map(int, score))


def test_files_seed_is_used_unless_another_is_given(edited):
    file = edited('"rules"', '"seed": 0, "rules"')
    assert match(file) == match(MSWL, "--seed", 0)
    assert match(file, "--seed", 5) == match(MSWL, "--seed", 5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_file_saved_by_windows_gives_the_same_match(tmp_path, encoding):
    file = tmp_path / "match.json"
    file.write_text(MSWL.read_text(), encoding, newline="\r\n")
    assert match(file, "--seed", 1) == match(MSWL, "--seed", 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"mswl"', '"chess"', "rules: "),
        ('"mswl"', '["mswl"]', "rules: "),
        ('"skill": 11', '"skill": "lots"', "home.players.0.skill: "),
        ('"skill": 11, ', "", "home.players.0.skill: This is required."),
        ('"age": 2', '"age": "old"', "home.players.0.age: "),
        ('"gpp"', '"gpps"', "home.gpps: A match file has no such key."),
        ('"gpp": {"Fw"', '"gpp": {"Wing"', "home.gpp.Wing: "),
        ('"gpp"', '"hardness"', "hardness: This key is given twice"),
        ('"type": "Gk"', '"type": "Df"', "home.players"),
    ],
)
def test_refusal_names_the_field(edited, old, new, message):
    assert refusal(edited(old, new)).startswith(message)


def test_broken_json_is_refused_with_its_line(edited):
    assert "line 3" in refusal(edited('"mswl",', '"mswl"'))


def test_limits_and_a_missing_file_are_refused(edited, tmp_path):
    assert "too big" in refusal(edited("{", "{" + " " * 1_000_000))
    assert "not JSON" in refusal(edited("{", "[" * 500_000))
    assert "--runs" in refusal(MSWL, "--runs", 0)
    assert "--runs" in refusal(MSWL, "--runs", 1_000_001)
    assert "No such file" in refusal(tmp_path / "absent.json")


@pytest.mark.parametrize("text", ["Thornsea", "gpp"])
def test_a_file_cannot_give_the_terminal_orders(edited, text):
    assert "\x1b" not in refusal(edited(text, "\\u001b[2J"))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"mswl"', '"MSWL"'), ('"Mf",', '" mf",'), ('"APP"', '"App"'), ('{"Fw"', '{"FW"')],
)
def test_choices_may_be_typed_in_any_case(edited, old, new):
    assert match(edited(old, new), "--seed", 1) == match(MSWL, "--seed", 1)


def test_a_comment_cannot_give_the_terminal_orders(tmp_path):
    data = json.loads(MANAGER.read_text())
    data["home"]["comments"] = [{"when": "T>1", "text": "Come\x1bon"}]
    file = tmp_path / "match.json"
    file.write_text(json.dumps(data))
    assert refusal(file).startswith("home.comments.0.text: ")


@pytest.mark.parametrize("name", ["Cafe\N{COMBINING ACUTE ACCENT}", "山田"])
def test_columns_line_up_under_a_name_four_cells_wide(edited, name):
    def shots(side):
        report = match(edited('"Thornsea"', json.dumps(side)), "--seed", 1)
        return next(line for line in report.splitlines() if line.startswith("Shots"))

    assert shots(name) == shots("Cafe")
