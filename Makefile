PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: lab test lint notebooks benchmarks

lab: $(VENV)/.lab
	$(BIN)/coursekit lab $(ARGS)

# A notebook's cells must share a worker, so the work is shared out by file.
test: $(VENV)/.test
	$(BIN)/python -m pytest -n auto --dist loadfile $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Derives the worked editions, then runs every notebook and saves its outputs.
notebooks: $(VENV)/.lint
	$(BIN)/ruff format --quiet notebooks
	$(BIN)/python -m coursekit.teaching.editions $(ARGS)
	$(BIN)/ruff format --quiet notebooks

benchmarks: $(VENV)/.peers
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.lab: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[fast]"
	touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[fast,test]"
	touch $@

$(VENV)/.lint: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[fast,test,lint]"
	touch $@

# slidingpuzzle pins an old numpy that it does not need here.
$(VENV)/.peers: $(VENV)/.lab
	$(BIN)/python -m pip install --quiet easyAI playwright pytest rustworkx
	$(BIN)/python -m pip install --quiet --no-deps slidingpuzzle
	touch $@
