PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
DEMO := runs/demo

.PHONY: demo test lint generated pins

# Measure, fix, compare. An interrupted demo goes on where it stopped.
demo: .venv/.product
	$(BIN)/callwright run selection --alone 1 --limit 20 --out $(DEMO)/before
	$(BIN)/callwright run selection --alone 1 --limit 20 --strategy auto --out $(DEMO)/after
	$(BIN)/callwright compare $(DEMO)/before $(DEMO)/after
	$(BIN)/callwright report $(DEMO)/before $(DEMO)/after --out $(DEMO)/report.html

# Two workers of one thread each: PyTorch's threads slow down badly when they share cores.
test: .venv/.tools
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile $(TESTS)

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generated: .venv/.tools
	$(BIN)/python scripts/write_commands.py
	$(BIN)/python scripts/record_names.py
	$(BIN)/callwright schema > docs/case-file.schema.json

# Records the versions in .venv. A CPU build of torch is pinned by its plain version, which every index knows.
pins: .venv/.tools
	$(BIN)/python -m pip freeze --all --exclude-editable | sed 's/+cpu$$//' > constraints.txt

.venv/.product: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Callwright needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) --upgrade pip
	$(PIP) --editable '.[local]'
	touch $@

.venv/.tools: .venv/.product
	$(PIP) --group dev
	touch $@
