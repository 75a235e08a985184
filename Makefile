# make demo          train the example bot and talk to it (PORT=5006 if 5005 is taken)
# make demo-encoder  the same with a pretrained encoder, which is downloaded once
# make test          run all the tests (ARGS='-k shell' goes to pytest)
# make quick         run the unit tests, which need no Rasa pipeline and no network
# make lint          run ruff and mypy
# Each sets up .venv first, with uv if it is installed and with pip otherwise.

PYTHON ?= python3.10
PORT ?= 5005
export RASA_TELEMETRY_ENABLED ?= false

INSTALLED := .venv/.installed
PACKAGES := --constraint constraints.txt --editable '.[dev,faiss,report,transformers]'
PYTEST := .venv/bin/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder
RASA := ../.venv/bin/python -m rasa
CHAT := $(RASA) shell --interface 127.0.0.1 --port $(PORT)

.PHONY: demo demo-encoder test quick lint install

demo: CONFIG := config.yml
demo-encoder: CONFIG := config-encoder.yml
demo-encoder: example_bot/config-encoder.yml

# `rasa shell` hangs at the end of piped input and cannot read a file, so input that is not
# a terminal is passed on line by line and closed with /stop.
demo demo-encoder: $(INSTALLED)
	cd example_bot && $(RASA) train --config $(CONFIG) </dev/null
	@cd example_bot && if [ -t 0 ]; then $(CHAT); else { \
	  while { IFS= read -r line || [ -n "$$line" ]; } && [ "$$line" != /stop ]; do \
	    printf '%s\n' "$$line"; \
	  done; echo /stop; } | $(CHAT); fi

example_bot/config-encoder.yml: config.yml
	sed -e '/# Uncomment/d' -e 's/# \(- name: .*SentenceEncoderFeaturizer\)/\1/' $< >$@

test: $(INSTALLED)
	$(PYTEST) $(ARGS)

quick: $(INSTALLED)
	$(PYTEST) tests/unit $(ARGS)

lint: $(INSTALLED)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@if command -v uv >/dev/null; then \
	  uv pip install --python .venv/bin/python $(PACKAGES); \
	else \
	  .venv/bin/python -m pip install $(PACKAGES); \
	fi </dev/null
	@touch $@

.venv/pyvenv.cfg:
	@if $(PYTHON) -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null; then \
	  $(PYTHON) -m venv .venv || { rm -f $@; exit 1; }; \
	elif ! { command -v uv >/dev/null && uv venv --seed --python 3.10 .venv; }; then \
	  printf '%s\n' >&2 \
	    "Rasa 3.6 needs Python 3.10, and '$(PYTHON)' is missing or another version. Any of these helps:" \
	    "  pip install uv                 (then run make again: uv downloads Python 3.10)" \
	    "  pyenv install 3.10" \
	    "  brew install python@3.10" \
	    "  make PYTHON=/path/to/python3.10"; \
	  exit 1; \
	fi </dev/null
