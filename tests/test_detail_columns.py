"""Only each app's state.py knows the keys of the `detail` columns."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = (
    *("leagues", "clubs", "finance", "players", "matches", "auctions", "community"),
    *("analysis", "zine", "messaging", "gamemaster", "hosting", "web", "farpost"),
)
# A lookup such as club__detail__captain, or a serializer's source such as detail.cps.
PATH_TO_A_KEY = re.compile(r"([\w.]+(__|\.))?detail(__|\.)(?!html$)[\w.]+")
COLUMN = re.compile(r"(\w+__)?detail")


def key_uses(source):
    """The lines that take a `detail` apart. Deferring one, or copying it whole, is allowed."""
    nodes = list(ast.walk(ast.parse(source)))
    copied = [n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "detail"]
    return [node.lineno for node in nodes if opens_detail(node) and node not in copied]


def opens_detail(node):
    match node:
        case ast.Attribute(attr="detail"):
            return True
        case ast.Constant(value=str(text)) | ast.keyword(arg=str(text)):
            return bool(PATH_TO_A_KEY.fullmatch(text))
        case ast.Call(func=ast.Attribute(attr="values" | "values_list"), args=names):
            texts = (name.value for name in names if isinstance(name, ast.Constant))
            return any(COLUMN.fullmatch(text) for text in texts)
    return False


@pytest.mark.parametrize(
    "line",
    [
        'club.detail["captain"]',
        'game.seasons.values_list("detail", flat=True)',
        'fixtures.values("home__detail")',
        "game.clubs.filter(detail__captain=3)",
        'IntegerField(source="detail.cps")',
    ],
)
def test_each_way_of_reaching_a_key_is_found(line):
    assert key_uses(line) == [1]


def test_python_uses_the_keys_only_in_state_modules():
    allowed = {ROOT / package / "state.py" for package in PACKAGES}
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        if path not in allowed and "migrations" not in path.parts
        if "detail" in (source := path.read_text())
        for line in key_uses(source)
    ]
    assert found == []


def test_templates_never_read_the_column():
    templates = (path for path in (ROOT / "templates").rglob("*") if path.is_file())
    assert [path for path in templates if re.search(r"\.detail\b", path.read_text())] == []
