PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
CATALOGUES := --domain farkle -d service/farkle/sentences/catalogues
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--custom-compile-command "make lock" --extra rooms pyproject.toml

.PHONY: run share offline test test-slow test-postgres test-system test-web test-browser test-offline \
	test-clients lint lint-web format contract words tables bench accuracy lock

run: .venv/runtime.installed ## Start the service; pass flags as ARGS="--port 9000"
	@mkdir -p -m 700 .data
	@FARKLE_ROOMS_URL="$${FARKLE_ROOMS_URL-sqlite:///.data/rooms.db}" exec $(BIN)/farkle serve $(ARGS)

share: .venv/runtime.installed ## The same for every phone on this Wi-Fi; it prints the link
	@exec $(BIN)/farkle share $(ARGS)

offline: .venv/runtime.installed ## Build dist/offline, which needs no server; this needs npm
	npm ci --silent --ignore-scripts --prefix requirements/offline
	rm -rf dist/downloads
	$(BIN)/pip download --quiet --require-hashes --no-deps --only-binary :all: \
		--platform pyemscripten_2026_0_wasm32 --python-version 3.14 \
		--requirement requirements/offline/numpy.txt --dest dist/downloads
	$(BIN)/python -m farkle.offline.building requirements/offline/node_modules dist/downloads/*.whl dist/offline

test: .venv/test.installed ## The quick tests that need only Python
	@$(BIN)/python -m compileall -q service
	$(PYTEST) -m "not slow and not postgres"

test-slow: .venv/test.installed ## Comparisons with exact solutions, fuzzing, and real time-outs
	$(PYTEST) -m "slow and not postgres"

test-postgres: .venv/test.installed ## The tests of rooms again, on a PostgreSQL that they start
	$(PYTEST) -m postgres tests/rooms

test-system: .venv/dev.installed ## Packages, the image, manifests, faults behind nginx
	$(BIN)/pytest tests/system

test-web: .venv/runtime.installed ## The playground's logic, in Node
	node --test tests/web/*.test.js

test-browser: .venv/dev.installed ## The playground and /docs in Chromium, and a game in two more
	npm ci --silent --prefix tests/browser
	xvfb-run --auto-servernum $(BIN)/pytest tests/browser

test-offline: .venv/dev.installed offline ## That build in Node and in Chromium
	$(BIN)/pytest tests/offline

test-clients: .venv/dev.installed offline ## Generated clients in eight languages: see docs/clients.md
	$(BIN)/pytest tests/clients

lint: .venv/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: tests/web/node_modules
	tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js service tests
	tests/web/node_modules/.bin/tsc --project tests/web

format: .venv/dev.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

contract: .venv/test.installed ## Write openapi.yaml from the schemas
	$(BIN)/python -m farkle.api.contract openapi.yaml

words: .venv/test.installed ## Update and compile the catalogues; NEW=it starts a language
	$(BIN)/pybabel --quiet extract --no-default-keywords --keywords "say count:1,2 term:1c,2" \
		--no-location --project farkle --version 2 --msgid-bugs-address None \
		--output-file .venv/farkle.pot service
	$(if $(NEW),$(BIN)/pybabel init $(CATALOGUES) --input-file .venv/farkle.pot --locale $(NEW))
	$(BIN)/pybabel --quiet update $(CATALOGUES) --input-file .venv/farkle.pot \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	$(BIN)/pybabel compile $(CATALOGUES) --statistics

tables: .venv/runtime.installed ## Solve the shipped tables again
	for preset in classic cardgames basic playmonster kingdom_come greed; do \
		$(BIN)/farkle solve $$preset --output service/farkle/solver/exact/tables/$$preset.npz || exit; \
	done

bench: .venv/dev.installed offline ## Needs Linux, two cores, wrk, npm and Chromium
	$(BIN)/python -m bench $(ARGS)

accuracy: .venv/test.installed ## How far estimates are from exact solutions
	$(BIN)/python -m tests.support.accuracy_report

lock: .venv/dev.installed ## Pin dependencies after a change to pyproject.toml
	$(LOCK) --group dev --output-file requirements/dev.txt $(ARGS)
	$(LOCK) --group test --constraint requirements/dev.txt --no-annotate --output-file requirements/test.txt
	$(LOCK) --constraint requirements/dev.txt --no-annotate --output-file requirements/runtime.txt

tests/web/node_modules: tests/web/package-lock.json
	npm ci --silent --prefix tests/web
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.13")'
	@$(PYTHON) -c 'import sys; sys.platform == "darwin" and sys.version_info < (3, 12) and print("gevent has no macOS wheel for Python 3.11, so pip will compile it: make PYTHON=python3.13 is quicker")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes --requirement $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@
