# Each target sets up what it needs: the virtual environment, PostgreSQL's programs and a browser.

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
# Container images often set it, and then every process that a test starts compiles Sayso again.
unexport PYTHONDONTWRITEBYTECODE

apt = $(SUDO) apt-get update -qq && \
	$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $(1)
have = command -v $(1) >/dev/null
# Whether a variable has a value, in the environment or in .env.
is_set = { [ -n "$$$(1)" ] || grep -qsE "^([^\#]*[^\#A-Z_])?$(1) *=[ \"']*[^[:space:]\"'\#]" .env; }
has_slack_token = { $(call is_set,SLACK_BOT_TOKEN) || $(call is_set,SLACK_APP_TOKEN); }
# uv is several times quicker, but only pip knows of a mirror in pip.conf.
install = $(BIN)/python -m pip install -q -c constraints.txt uv && \
	{ $(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python -c constraints.txt -e '.[$(1)]' || \
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[$(1)]'; }

.PHONY: run test quick check format chaos bench constraints postgres browser bubblewrap
.NOTPARALLEL:

# Against Slack if there is a token, and otherwise in the playground.
run: .venv/installed-all
	@{ $(has_slack_token) && $(call is_set,DATABASE_URL); } || $(MAKE) -s postgres
	@if $(has_slack_token); then exec $(BIN)/sayso run; else exec $(BIN)/sayso playground; fi

test: check postgres browser bubblewrap
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal $(ARGS)

quick: check
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal -m "not process" $(ARGS)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

chaos: .venv/installed-dev postgres
	$(BIN)/python -m tests.chaos $(ARGS)

bench: .venv/installed-dev postgres
	$(BIN)/python -m benchmarks $(ARGS)

# Pins what the virtual environment holds now.
constraints:
	$(BIN)/python -m pip list --format freeze --exclude sayso --exclude pip --exclude setuptools >.venv/pins
	mv .venv/pins constraints.txt

$(BIN)/pip:
	@[ -n "$(PYTHON)" ] || { echo "Sayso needs Python 3.11 or newer. Install it, or set PYTHON." >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { $(call apt,$(notdir $(PYTHON))-venv); }
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Python packages into .venv"
	@$(call install,$*)
	@touch $@

postgres: | $(BIN)/pip
	@if $(BIN)/python -m bot.storage.postgres_programs >/dev/null 2>&1; then :; \
	elif $(call have,apt-get); then echo "Installing PostgreSQL"; $(call apt,postgresql); \
	elif $(call have,brew); then brew install postgresql@17; \
	else $(BIN)/python -m bot.storage.postgres_programs; fi

# Ubuntu packages Chromium only as a snap, so there, as on macOS, Playwright fetches its own.
browser: .venv/installed-dev
	@if $(call have,chromium); then :; \
	elif grep -qsx ID=debian /etc/os-release; then echo "Installing Chromium"; $(call apt,chromium); \
	else $(BIN)/playwright install --with-deps chromium; fi

# Only Linux has it. Elsewhere its tests are skipped.
bubblewrap:
	@if $(call have,bwrap) || ! $(call have,apt-get); then :; else echo "Installing bubblewrap"; $(call apt,bubblewrap); fi
