PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
RUN := $(DENO) run --allow-all
PAGE := src/dedale/page/built/main.js
PAGE_SOURCES := $(shell find src/dedale/page -name built -prune -o \( -name '*.js' -o -name '*.css' \) -print)
# Without bytecode, each command that a test starts would compile Dédale again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site test lint wheel-check firefox-check browsers browser benchmark-tools pins

run: .venv/installed $(PAGE)
	$(BIN)/dedale

site: .venv/installed $(PAGE)
	$(BIN)/dedale site site

test: .venv/installed-dev $(PAGE) browser
	$(BIN)/pytest -n 2 --dist worksteal

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(RUN) npm:@biomejs/biome ci --error-on-warnings
	$(RUN) npm:typescript/tsc
	$(DENO) check --no-config src/dedale/hosts/runner/deno.js

wheel-check: .venv/installed
	$(BIN)/python scripts/check_wheel.py

firefox-check: .venv/installed $(PAGE) browsers
	$(RUN) scripts/firefox/served.js $(BIN)/python
	$(RUN) scripts/firefox/site.js $(BIN)/python

# Debian's, where apt can install them. They can come while Dédale is being built.
browsers: | $(BIN)/pip
	@command -v chromium-headless-shell && { command -v firefox-esr || command -v firefox; } \
		|| sh scripts/apt_install.sh chromium-headless-shell firefox-esr \
		|| echo "apt could not install Chromium and Firefox."

# Chromium alone, which may be Playwright's own.
browser: .venv/installed-dev
	@command -v chromium-headless-shell \
		|| sh scripts/apt_install.sh chromium-headless-shell \
		|| command -v chromium \
		|| $(BIN)/playwright install chromium

benchmark-tools: .venv/installed-dev $(PAGE) browser
	$(BIN)/pip install --quiet --requirement requirements/benchmarks.txt

# Needs uv.
pins: .venv/installed
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras pyproject.toml requirements/dev.in -o requirements/dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--constraint requirements/dev.txt requirements/benchmarks.in -o requirements/benchmarks.txt
	$(DENO) install --lockfile-only

# Debian ships Python's venv in a package of its own.
$(BIN)/pip:
	$(PYTHON) -m venv .venv || { sh scripts/apt_install.sh python3-venv && $(PYTHON) -m venv .venv; }

# Installing also builds the page, the editor and the confined Python: see hatch_build.py.
BUILT_FROM := pyproject.toml deno.lock requirements/confined.txt scripts/bundle.js scripts/precompile.py
.venv/installed: $(BUILT_FROM) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint requirements/dev.txt --editable .
	touch $@

$(PAGE): $(PAGE_SOURCES) scripts/bundle_page.js | node_modules/installed
	$(RUN) scripts/bundle_page.js src/dedale/page

.venv/installed-dev: requirements/dev.txt .venv/installed
	$(BIN)/pip install --quiet --requirement requirements/dev.txt
	touch $@

node_modules/installed: deno.lock | .venv/installed
	$(DENO) install --frozen-lockfile
	touch $@
