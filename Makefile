PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt

.PHONY: run setup test

run: .venv/serving
	$(BIN)/maepsi serve --open $(ARGS)

setup: .venv/everything

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/mypy app.py
	$(BIN)/pytest

.venv/serving: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

# pqkmeans is built from source, and CMake 4 refuses its old policy version.
.venv/everything: .venv/serving
	CMAKE_POLICY_VERSION_MINIMUM=3.5 $(INSTALL) --editable ".[train,test]"
	touch $@
