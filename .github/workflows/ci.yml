name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers. Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: node:20.20.2-bookworm
      options: --init --ipc=host
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to another user than the container's, and one test clones it.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
