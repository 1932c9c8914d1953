# Needs only Python 3.11+ and make. ARGS go to the command: make test ARGS="-k resume".
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GPU := $(shell nvidia-smi -L 2>/dev/null | grep -c '^GPU')
VLLM := ,vllm
EXTRAS := inspect$(if $(filter 0,$(GPU)),,$(VLLM))
# vLLM pins its own torch. Without it, take the oldest that we support, in its CPU build if one is on offer.
TORCH ?= $(if $(filter 0,$(GPU)),torch==2.13.0)

.PHONY: demo check-gpu test lint install
demo: install
	$(BIN)/prison demo $(ARGS)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

check-gpu: install
	$(BIN)/python eval/benchmarks/check_machine.py --out runs/check $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml uv.lock
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv export --quiet --frozen --all-extras --no-hashes --no-emit-project \
		| grep -vE '^(torch|triton|nvidia-|cuda-|setuptools)' > $(VENV)/constraints.txt
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python $(addprefix --find-links ,$(PIP_FIND_LINKS)) \
		--constraint $(VENV)/constraints.txt --group dev $(TORCH) --editable '.[$(EXTRAS)]'
	touch $@
