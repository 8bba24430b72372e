# Each target does its own set-up. PYTHON=... chooses the interpreter from which .venv is made.
PYTHON ?=
FILE ?=
DATA ?= ../shared/data

BIN := .venv/bin
SYSTEM := sh scripts/system-libraries.sh
# Compile once, rather than in each process that follows.
WARM := $(BIN)/python -m svmstudio.study.live.warmup

.PHONY: run test wheel lint bench translations
# Two installs into one environment would trample each other.
.NOTPARALLEL:

run: .venv/installed-app
	@$(SYSTEM) window || echo "Trying to start without them."
	$(BIN)/svmstudio $(if $(FILE),"$(FILE)")

test: .venv/installed-dev
	@$(SYSTEM) tests
	$(WARM)
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

wheel: .venv/installed-app
	@$(SYSTEM) window
	$(WARM)
	sh scripts/check-wheel.sh "$(CURDIR)/$(BIN)/python"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: .venv/installed-app
	$(BIN)/python scripts/translations.py

# These variables would pin OpenBLAS to routines that are not the processor's best.
BENCH := env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python

bench: .venv/installed-bench
	@$(SYSTEM) window
	$(BIN)/python -m compileall -q svmstudio
	$(BENCH) -m benchmarks.everything
	$(BENCH) -m benchmarks.live
	$(BENCH) -m benchmarks.fits --data "$(DATA)"
	$(BENCH) -m benchmarks.tuning --data "$(DATA)"
	$(BENCH) -m benchmarks.reading
	$(BENCH) -m benchmarks.exports
	$(BENCH) -m benchmarks.course --data "$(DATA)"

.venv/installed-app: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev .venv/installed-bench: .venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/installed-app

# pip is the last thing that venv writes, so an interrupted attempt is made again.
$(BIN)/pip:
	@PYTHON="$(PYTHON)" sh scripts/create-venv.sh
