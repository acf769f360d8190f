PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
TOOLS := build/tools
# Runs a command with no network but loopback, and ends whatever it leaves running.
ISOLATED := unshare --map-root-user --net --pid --fork --mount-proc sh -c 'ip link set lo up && "$$@"' sh

.PHONY: demo test check check-assistants check-tools check-windows check-libraries node-tools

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

# The next three need Linux. Each installs large programs in build/tools, so `test` leaves them out.
# Real assistants, with a scripted model. UXHOOKS_RECORD=1 saves their payloads in tests/agent.
check-assistants: $(VENV)/.dev-installed $(TOOLS)/assistants/.installed
	$(ISOLATED) "$(BIN)/pytest" -q tests/real/test_assistants.py

# The newest Git, gh and actionlint. It needs micromamba.
check-tools: $(VENV)/.dev-installed $(TOOLS)/conda/.installed
	$(ISOLATED) "$(BIN)/pytest" -q tests/real/test_tools.py

# Windows Python. It needs micromamba and Wine.
check-windows: $(VENV)/.dev-installed $(TOOLS)/windows/.installed
	$(ISOLATED) "$(BIN)/pytest" -q tests/real/test_windows.py

$(TOOLS)/assistants/.installed: tests/real/package.json
	mkdir -p "$(@D)" && cp "$<" "$(@D)"
	cd "$(@D)" && npm install --no-audit --no-fund --loglevel=error
	@touch "$@"

$(TOOLS)/conda/.installed:
	micromamba create -qy -p "$(abspath $(@D))" -c conda-forge "git>=2.56" gh actionlint shellcheck
	@touch "$@"

$(TOOLS)/windows/python:
	CONDA_OVERRIDE_WIN=10 micromamba create -qy -p "$(abspath $@)" --platform win-64 -c conda-forge python=3.12

# Wine 8 cannot load newer wheels of rpds-py, and pip does not see that Windows needs colorama.
$(TOOLS)/windows/.installed: pyproject.toml | $(TOOLS)/windows/python $(VENV)/.installed
	"$(BIN)/pip" install --quiet --upgrade --no-compile --target "$(@D)/python/Lib/site-packages" \
		--platform win_amd64 --python-version 3.12 --only-binary=:all: . rpds-py==0.18.0 colorama
	@touch "$@"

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
