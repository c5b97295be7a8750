name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # Without GPDR_DATA the papers' data sets are downloaded from their publishers, once.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/gpdr
          key: data-${{ hashFiles('gpdr/datasets.py') }}
      - run: .ci/run
