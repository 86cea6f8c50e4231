name: ci
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The runner has Docker, kind, kubectl and Helm, so the kind suite uses the stock node image.
      - name: Install Node, k6, act and actionlint
        env:
          NODE_VERSION: ${{ matrix.node }}
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge \
            "nodejs=$NODE_VERSION" k6=1.2.3 act actionlint
          echo "$RUNNER_TEMP/tools/bin" >>"$GITHUB_PATH"
      - name: Let a test mount a small disk
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
