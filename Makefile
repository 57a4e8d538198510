PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint lowest bench contract lock

# Pass flags through ARGS, as in: make run ARGS="--port 9000"
run: .venv/.runtime
	@exec $(BIN)/campaign-ledger serve $(ARGS)

test: .venv/.development
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

# The pure rules alone: no database, server or browser, and none of the long runs: random play, censuses and limits.
LONG_RUNS := fuzz or long_spans or random_play or no_command_shows_a_marker or test_census.py or test_figures.py \
	or test_three_rules or test_one_engine.py or test_secret_things.py or test_limits.py or test_cost.py \
	or break_at_any_word or endless_death_saves or most_points_at_once
quick: .venv/.development
	$(BIN)/pytest --quiet tests/projections -k "not ($(LONG_RUNS))" $(ARGS)

lint: .venv/.development node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0

# Plays against the product as installed with the lowest version of each dependency that has a wheel for this Python.
LOWEST := $(CURDIR)/.venv/lowest
lowest: .venv/.development
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --only-binary :all: -r pyproject.toml
	$(BIN)/uv pip install --quiet --python $(LOWEST) --no-deps --reinstall .
	LEDGER_TEST_COMMAND=$(LOWEST)/bin/campaign-ledger $(BIN)/pytest tests/api/test_*_evening.py \
		tests/api/contract/test_protocol.py tests/api/contract/test_replies.py tests/api/log/test_released_formats.py

bench: .venv/.development
	$(BIN)/python -m benchmarks $(ARGS)

contract: .venv/.development
	$(BIN)/python -m api.openapi > docs/openapi.json
	$(BIN)/python -m api.openapi.reference docs/reference

# Keeps the versions already locked; ARGS=--upgrade moves them on.
COMPILE := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--custom-compile-command "make lock" --no-annotate pyproject.toml --group build
lock: | .venv/.development
	$(COMPILE) $(ARGS) --group dev --extra discord --output-file requirements/development.txt
	$(COMPILE) --constraint requirements/development.txt --output-file requirements/runtime.txt
	$(COMPILE) --constraint requirements/development.txt --extra discord --output-file requirements/discord.txt

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.runtime: requirements/runtime.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --quiet --require-hashes --requirement $<
	$(BIN)/pip install --disable-pip-version-check --quiet --no-deps --no-build-isolation --editable .
	@touch $@

.venv/.development: requirements/development.txt .venv/.runtime
	$(BIN)/pip install --disable-pip-version-check --quiet --require-hashes --requirement $<
	@touch $@
