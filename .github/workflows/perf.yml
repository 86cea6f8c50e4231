name: perf
on: [pull_request, merge_group]
permissions: {}
concurrency:
  group: perf-${{ github.ref }}
  cancel-in-progress: true
jobs:
  perf:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          config: bench/perf-gate.yml
          accept-label: perf-accepted
          paths: |
            dist
            bench/perf-gate.yml
