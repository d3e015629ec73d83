"""A new rule set is its own folders, with no migration and no edit elsewhere."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]
IN_THE_WHEEL = PROJECT["hatch"]["build"]["targets"]["wheel"]["only-include"]
# A rule set's own pages need addresses that no other rule set uses.
RENAMES = {"mswl": "rovers", "MSWL United": "Rovers", '"non-league/': '"amateurs/'}


def test_every_package_is_in_the_wheel_and_in_the_import_order():
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
    linter = PROJECT["importlinter"]
    (order,) = (each["layers"] for each in linter["contracts"] if each["type"] == "layers")
    assert set(order) == set(linter["root_packages"]) == packages
    assert set(IN_THE_WHEEL) == packages | {"templates", "static"}


@pytest.mark.processes
def test_a_copy_of_a_rule_set_under_a_new_name_can_be_played(tmp_path):
    no_caches = shutil.ignore_patterns("__pycache__")
    for folder in [*IN_THE_WHEEL, "tests"]:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=no_caches)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for parent in ("engine", "web", "templates"):
        copy_renamed(tmp_path / parent / "mswl", tmp_path / parent / "rovers")

    run(tmp_path, Path(sys.executable).with_name("lint-imports"))
    run(tmp_path, sys.executable, "-m", "pytest", "-q", "tests/third_rule_set/in_the_copy.py")


def copy_renamed(source, target):
    shutil.copytree(source, target)
    for path in [*target.rglob("*.py"), *target.rglob("*.html")]:
        text = path.read_text()
        for old, new in RENAMES.items():
            text = text.replace(old, new)
        path.write_text(text)


def run(folder, *command):
    # An empty DATABASE_URL means SQLite, so the copy can't touch this run's test database.
    env = os.environ | {"PYTHONPATH": str(folder), "DATABASE_URL": ""}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
