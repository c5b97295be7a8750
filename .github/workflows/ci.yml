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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # Without GPDR_DATA the papers' data sets are downloaded from their publishers, once.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gpdr
          key: data-${{ hashFiles('gpdr/datasets.py') }}
      - run: .ci/run
