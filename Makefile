# Each target makes the virtual environment that it needs. CONTRIBUTING.md says when to use which.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
unexport PYTHONDONTWRITEBYTECODE # uv leaves bytecode to the first import
PIP_INSTALL := .venv/bin/python -m pip install --quiet --disable-pip-version-check
QUARTO := $(if $(shell command -v quarto),,micromamba run -p $(CURDIR)/.tools/quarto)

.PHONY: demo test test-flagged export lint bench paper readme docs

demo: .venv/.base
	gpdr demo

test: .venv/.dev
	.ci/notebooks

# The notebooks that have cells marked data, system or slow, with those cells switched on.
test-flagged: .venv/.dev .venv/.dask
	.ci/notebooks --flags 'data system slow' \
	  --file_re "$$(grep -rlE '"#\| (data|system|slow)\\n' nbs | sed 's|.*/||' | paste -sd '|')"

export: .venv/.dev
	nbdev_clean && nbdev_export

lint: .venv/.dev
	ruff check . && mypy && lint-imports --no-cache

bench: .venv/.bench
	python -m gpdr.experiments.benchmarks --out nbs/18_experiments/results/benchmarks.csv

# QUICK=1 does a few runs of every method.
PAPER := $(CURDIR)/gpdr-output/paper$(if $(QUICK),-quick)
paper: .venv/.dev .venv/.bench
	python -m gpdr.experiments $(if $(QUICK),--quick) --out $(PAPER)
	GPDR_RESULTS=$(PAPER) GPDR_EXPORT=$(PAPER) .ci/notebooks --flags data --path nbs/18_experiments --file_re '_(results|figures)'

# README.md is nbs/index.ipynb, one folder up.
readme: .venv/.dev $(if $(QUARTO),.tools/quarto)
	$(QUARTO) nbdev_readme
	perl -pi -e 's{\]\((?:\./)?(guide/|\d\d_)}{](nbs/$$1}g' README.md

docs: readme
	$(QUARTO) nbdev_docs

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.base: settings.ini setup.py | .venv/pyvenv.cfg
	$(PIP_INSTALL) --editable .
	touch $@

# uv installs the hundred packages of the extras about ten times as fast as pip.
.venv/bin/uv: | .venv/pyvenv.cfg
	$(PIP_INSTALL) uv

.venv/.dev .venv/.dask .venv/.bench: .venv/.%: settings.ini setup.py | .venv/bin/uv
	.venv/bin/uv pip install --quiet --python .venv --editable '.[$*]'
	touch $@

.tools/quarto:
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge quarto
