PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run demo test lint bench-chaos bench-pace bench-load

run: .venv/installed
	@exec $(BIN)/kozel-bot

demo: .venv/installed
	@exec $(BIN)/kozel-bot demo $(if $(PORT),--port $(PORT))

test: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses auto --dist loadgroup $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench-chaos bench-pace bench-load: bench-%: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks.$* $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed
