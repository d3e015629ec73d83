"""Limits on the source as a whole."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
MAX_USES_OF_ANY = 200


def test_the_type_any_stays_rare():
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mypy"]["packages"]
    sources = [file.read_text() for name in packages for file in (ROOT / name).rglob("*.py")]
    assert sources
    assert sum(len(re.findall(r"\bAny\b", text)) for text in sources) < MAX_USES_OF_ANY
