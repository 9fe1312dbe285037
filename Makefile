PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint reference pictures

run: .venv/.run
	@$(BIN)/gyoji

test: .venv/.test
	$(BIN)/python -m compileall -q rules bot cogs migrations  # Many tests start a process.
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

reference: .venv/.run
	$(BIN)/python -m bot.local.reference docs

pictures: .venv/.run
	$(BIN)/python -m bot.local.picture docs/pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[$*]'
	@touch $@
