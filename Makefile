# Each target sets up what it needs in .venv, and does so again when the requirements change.
#
#   make run            start the server            make run ARGS=--lan
#   make site           build the static site into site/; needs Node.js
#   make test           run the tests               make test ARGS="-k bloff"
#   make test-slow      Firefox, WebKit, audits, and every page on many screens
#   make lint           run the linters and type checkers
#   make package        try the wheel, the sdist and a git install
#   make constraints    pin new requirements        make constraints ARGS=--upgrade
#
# PYTHON=/path/to/python chooses the interpreter for a new .venv.

PYTHON := python3 python3.14 python3.13 python3.12 python3.11 python
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
# The folder is in the stamps' names, since a copied .venv would run the original's code.
DONE := .venv/done-$(firstword $(shell pwd -P | cksum))

.PHONY: run site test test-slow lint lint-python lint-browser package constraints venv
.NOTPARALLEL:

run: $(DONE)-run
	@exec $(BIN)/python -m kortbord serve $(ARGS)

site: $(DONE)-run
	@$(BIN)/python -m site_build $(ARGS)

# Or every process would compile its modules again, and pytest rewrite the tests and its plugins.
test test-slow: export PYTHONDONTWRITEBYTECODE :=

test: $(DONE)-test
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not slow" $(ARGS)

test-slow: $(DONE)-test
	$(BIN)/python -m pytest -n auto --dist worksteal -m slow $(ARGS)

lint: lint-python
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory lint-browser; \
	else echo "Left out Biome and tsc: no npm found (apt install npm, or brew install node)"; fi

lint-python: $(DONE)-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy --strict
	$(BIN)/python $(BIN)/lint-imports

lint-browser: node_modules/.done
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project src/kortbord/offline/workers

package: venv
	$(PIP) install --quiet uv
	$(BIN)/python scripts/check_package.py $(ARGS)

# uv, unlike pip, can resolve for every system and Python version at once.
constraints: venv
	$(PIP) install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make constraints" -o constraints.txt $(ARGS)

$(DONE)-run $(DONE)-test $(DONE)-lint: $(DONE)-%: pyproject.toml constraints.txt $(BIN)/python
	@$(MAKE) --no-print-directory venv
	@echo "Installing what 'make $*' needs into .venv"
	@$(PIP) install --quiet -c constraints.txt -e ".$(if $(filter run,$*),,[$*])"
	@touch $@

# Missing also when the Python that it links to has been removed.
$(BIN)/python:
	@$(MAKE) --no-print-directory venv

# Debian and Ubuntu ship Python without ensurepip. Then the system's pip does the job, or else
# the distribution's pip wheel, which apt can fetch and verify without root.
venv:
	@$(BIN)/python $(IS_RECENT) || { \
		for python in $(PYTHON); do \
			$$python $(IS_RECENT) && exec $$python -m venv --clear --without-pip .venv; \
		done; \
		echo "Kortbord needs Python 3.11 or newer. Name one with PYTHON=/path/to/python." >&2; \
		exit 1; }
	@{ $(PIP) --version \
		|| $(BIN)/python -m ensurepip \
		|| python3 -m pip --python $(BIN)/python install pip \
		|| (cd .venv && apt-get download python3-pip-whl && dpkg-deb -x python3-pip-whl_*.deb deb \
			&& wheel=$$(echo deb/usr/share/python-wheels/pip-*.whl) \
			&& bin/python $$wheel/pip install --no-index $$wheel && rm -r deb *.deb); \
	} >/dev/null 2>&1 || { \
		echo "This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv" >&2; \
		exit 1; }

node_modules/.done: package.json
	npm install --no-audit --no-fund
	@touch $@
