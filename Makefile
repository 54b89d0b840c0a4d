PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run demo test lint arena bench-chaos bench-pace bench-load bench-league bench-page
.PHONY: bench-home bench-computer bench-fairness bench-simulation bench-soak bench-start
.PHONY: bench-everything bench-memory bench-thinking

run: .venv/installed
	@exec $(BIN)/kozel-bot

demo: .venv/installed
	@exec $(BIN)/kozel-bot demo $(if $(PORT),--port $(PORT))

test: .venv/installed-dev
	PYTHONHASHSEED=0 $(BIN)/python -m pytest --numprocesses auto --dist loadgroup $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

arena: .venv/installed-arena
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.arena $(or $(ARGS),master baseline)

BENCHMARKS := chaos simulation soak pace fairness load league page home computer start everything memory thinking
$(BENCHMARKS:%=bench-%): bench-%: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks.$* $(ARGS)

# Checked first: a .venv made with the wrong Python would outlast the next try.
$(BIN)/python:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("This needs Python 3.11 to 3.14: name one, as in make run PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed

# For `make lint`, and for the one test that runs axe.
node_modules/installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@

.venv/installed-arena: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[arena]'
	@touch $@ .venv/installed
