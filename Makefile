PYTHON ?= python3
BIN := .venv/bin

.PHONY: run site test page-test lint wheel-check firefox-check browser benchmark-tools pins

run: .venv/installed
	$(BIN)/dedale

site: .venv/installed
	$(BIN)/dedale site site

test: .venv/installed-dev browser
	$(BIN)/pytest -n 2 --ignore tests/page

page-test: .venv/installed-dev browser
	$(BIN)/pytest -n 2 tests/page

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc

wheel-check: .venv/installed
	$(BIN)/python scripts/check_wheel.py

firefox-check: .venv/installed node_modules/.package-lock.json
	@command -v firefox-esr || command -v firefox || sh scripts/apt_install.sh firefox-esr
	node scripts/firefox/served.js $(BIN)/python
	node scripts/firefox/site.js $(BIN)/python

# Debian's chromium where apt can install it, else Playwright's own.
browser: .venv/installed-dev
	@chromium --version 2>/dev/null \
		|| { sh scripts/apt_install.sh chromium && chromium --version; } \
		|| $(BIN)/playwright install chromium

benchmark-tools: .venv/installed-dev browser
	$(BIN)/pip install --quiet --requirement requirements/benchmarks.txt

# Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras pyproject.toml requirements/dev.in -o requirements/dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--constraint requirements/dev.txt requirements/benchmarks.in -o requirements/benchmarks.txt

# Debian ships Python's venv in a package of its own.
$(BIN)/pip:
	$(PYTHON) -m venv .venv || { sh scripts/apt_install.sh python3-venv && $(PYTHON) -m venv .venv; }

# Installing also builds the editor and the browser's Python, if there is npm: see hatch_build.py.
.venv/installed: pyproject.toml package-lock.json scripts/bundle.js | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint requirements/dev.txt --editable .
	touch $@

.venv/installed-dev: requirements/dev.txt .venv/installed
	$(BIN)/pip install --quiet --requirement requirements/dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || sh scripts/apt_install.sh nodejs npm
	npm ci --no-audit --no-fund
