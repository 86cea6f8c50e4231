name: perf
on: [pull_request, merge_group]
permissions: {contents: read, pull-requests: write}
jobs:
  perf:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: org/perf-gate@v1
