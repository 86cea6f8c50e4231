# This repository's own gate. A run benchmark uses its side's checkout, so each side runs its own dist/.
title: perf-gate against its base
cluster: none
variants:
  Base: { ref: base }
  Head:
setup:
  - { run: mktemp, save: ROWS }
  - node -e 'console.log("ms"); for (let row = 0; row < 2e5; row++) console.log(row % 977)' > "$ROWS"
teardown: rm -f "$ROWS"
benchmarks:
  start:
    run: node ../dist/cli.js validate ../examples/functions
    repeat: 5
  read:
    run: node ../dist/cli.js compare --parse csv --baseline "$ROWS" --candidate "$ROWS" --metric 'p99(ms)'
    repeat: 3
metrics:
  Start and check a config: { value: median(start.duration), bar: under 25% higher }
  Read 400,000 rows: { value: median(read.duration), bar: under 25% higher }
