PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: demo test check check-libraries node-tools

demo: $(VENV)/.installed
	@PATH="$(BIN):$$PATH" sh examples/demo.sh

test: $(VENV)/.dev-installed node-tools
	"$(BIN)/pytest" -n auto --dist loadfile -q

check: $(VENV)/.dev-installed
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

# Renders the real component libraries in Chromium. It installs about 700 MB, so `test` leaves it out.
check-libraries: $(VENV)/.dev-installed benchmarks/libraries/node_modules/.installed
	"$(BIN)/python" -m benchmarks.libraries
	"$(BIN)/python" -m benchmarks.libraries.colors

benchmarks/libraries/node_modules/.installed: benchmarks/libraries/package.json
	cd benchmarks/libraries && npm install --ignore-scripts --legacy-peer-deps --no-package-lock --no-audit --no-fund
	@touch "$@"

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv "$(VENV)"
	"$(BIN)/pip" install --quiet --editable .
	@touch "$@"

$(VENV)/.dev-installed: $(VENV)/.installed
	"$(BIN)/pip" install --quiet --editable ".[dev]"
	@touch "$@"

# Without Node.js, the tests that compare uxhooks with its reference tools are skipped.
node-tools: $(if $(shell command -v npm),tests/node/node_modules/.installed)

tests/node/node_modules/.installed: tests/node/package.json
	cd tests/node && npm install --no-audit --no-fund
	@touch "$@"
