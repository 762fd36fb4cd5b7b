PYTHON ?= $(shell command -v python3.14 || echo python3)
MAKEFLAGS += --jobs=2
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt

.PHONY: run setup test models embeddings dialog generator critic

run: .venv/serving
	$(BIN)/maepsi serve --open $(ARGS)

setup: .venv/everything

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/mypy app.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# As in `make dialog DATA=corpora OUT=my-models ARGS="--lang ko"`.
DATA ?= data
OUT ?= my-models
models: setup
	$(BIN)/maepsi train all --data "$(DATA)" --out "$(OUT)" $(ARGS)

embeddings dialog generator critic: setup
	$(BIN)/maepsi train all --data "$(DATA)" --out "$(OUT)" --only $@ $(ARGS)

.venv/serving: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/everything: .venv/tools .venv/wheels
	$(INSTALL) .venv/wheels/gensim-*.whl
	touch $@

# pqkmeans is built from source, and CMake 4 refuses its old policy version.
.venv/tools: .venv/serving
	CMAKE_POLICY_VERSION_MINIMUM=3.5 $(INSTALL) --editable ".[train,transformers,test]"
	touch $@

.venv/wheels: scripts/build-gensim | .venv/serving
	scripts/build-gensim $(BIN)/python $@
	touch $@
