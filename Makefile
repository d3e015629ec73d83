# Needs only Python 3.11+ and make. ARGS is passed on: make run ARGS="--port 8001"
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal
FARPOST_DATA_DIR ?= $(CURDIR)/.data
# Tests start hundreds of processes, each twice as slow if it has to compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all bench lint pins

run: .venv/runtime.stamp
	FARPOST_DATA_DIR="$(FARPOST_DATA_DIR)" $(BIN)/farpost demo $(ARGS)

# Needs no browser or server. tests/markers.py says which tests are slow.
test: .venv/dev.stamp
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/dev.stamp
	$(PYTEST) $(ARGS)

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/django-admin makemigrations --check --dry-run --settings tests.settings
	$(BIN)/check-jsonschema --builtin-schema vendor.compose-spec docker-compose.yml

# After a change to the dependencies in pyproject.toml. This one needs uv.
pins:
	uv pip compile -q --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml -o requirements.txt
	uv pip compile -q --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Far Post needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime.stamp: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@touch $@

.venv/dev.stamp: requirements-dev.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt -e .
	@touch $@ .venv/runtime.stamp
