# Needs only Python 3.11+ and make. ARGS go to the command: make test ARGS="-k resume".
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# vLLM is installed where there is a GPU, on a cluster's login node, or if it was before. GPU=0 or 1 overrides that.
# Other commands keep to an install that has none, and only `make install` looks at the machine again.
KEPT := $(if $(filter install,$(MAKECMDGOALS)),,$(wildcard $(VENV)/.installed-inspect))
FOUND = $(shell nvidia-smi -L 2>/dev/null | grep '^GPU'; command -v sbatch)$(wildcard $(VENV)/.installed-*vllm)
GPU ?= $(if $(KEPT),0,$(if $(FOUND),1,0))
VLLM := ,vllm
EXTRAS := inspect$(if $(filter 0,$(GPU)),,$(VLLM))
STAMP := $(VENV)/.installed-$(EXTRAS)
# vLLM pins its own torch, which must replace a CPU build. Without it, take the oldest that we support.
TORCH ?= $(if $(filter 0,$(GPU)),torch==2.13.0,--reinstall-package torch)
# From 1.7, llguidance has no wheel for the glibc 2.28 of RHEL 8. prisonkit has vLLM use xgrammar instead.
GLIBC ?= $(word 2,$(shell getconf GNU_LIBC_VERSION 2>/dev/null))
OVERRIDE := $(if $(filter 2.28 2.29 2.30,$(GLIBC)),llguidance==1.6.1)

.PHONY: demo check-gpu test lint install
demo: install
	$(BIN)/prison demo $(ARGS)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# Given a PYTHON that has the libraries already, this installs nothing, and so needs no network.
OWN_PYTHON := $(filter command,$(origin PYTHON))
check-gpu: $(if $(OWN_PYTHON),,install)
	PYTHONPATH="$(CURDIR)/src$${PYTHONPATH:+:$$PYTHONPATH}" $(if $(OWN_PYTHON),$(PYTHON),$(BIN)/python) \
		eval/benchmarks/check_machine.py --out runs/check $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(STAMP)

$(STAMP): pyproject.toml uv.lock
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv export --quiet --frozen --all-extras --no-hashes --no-emit-project \
		| grep -vE '^(torch|triton|nvidia-|cuda-|setuptools$(if $(OVERRIDE),|llguidance))' > $(VENV)/constraints.txt
	echo '$(OVERRIDE)' > $(VENV)/overrides.txt
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
		$(addprefix --find-links ,$(PIP_FIND_LINKS)) \
		--constraint $(VENV)/constraints.txt $(if $(OVERRIDE),--override $(VENV)/overrides.txt) \
		--group dev $(TORCH) --editable '.[$(EXTRAS)]'
	rm -f $(VENV)/.installed*
	touch $@
