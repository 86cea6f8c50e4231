# This gate fails on purpose: three workers cannot serve the 300 requests a second that are offered.
title: Stress and stability
cluster: none
vars: { TIME: 5s, URL: "http://127.0.0.1:$PORT" }
variants:
  Legacy:
    recorded: { Peak throughput: 1.3 req/s, Steady p95: 2.1s }
  One worker: { vars: { WORKERS: 1 } }
  Three workers: { vars: { WORKERS: 3 } }
deploy:
  - { run: node server.js, background: true }
  - wait: $URL

benchmarks:
  ramp:
    k6: ramp.js
    max-errors: 100% # it is meant to overload the server, and a 429 is no part of rps
  steady:
    k6: steady.js

metrics:
  Peak throughput: { value: ramp.rps, delta: ratio, bar: at least 10x of baseline }
  Steady p95: { value: steady.p95, bar: at least 50% lower }
  Steady throughput:
    value: steady.rps
    detail: steady.dropped
    compare: [One worker, Three workers]
    bar: at least 295 req/s
  Refused in the ramp:
    value: ramp.status[429]
    detail: ramp.requests
    compare: [One worker, Three workers]
