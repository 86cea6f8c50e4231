title: Two paths to one service
cluster: none
vars: { TIME: 2s }
setup:
  - { run: node service.js, background: true }
  - wait: http://127.0.0.1:$PORT
  - { run: echo "http://127.0.0.1:$PORT", save: DIRECT }
  - { run: "node -e \"const s = require('net').createServer().listen(0, () => { console.log(String(s.address().port)); s.close() })\"", save: PROXY_PORT }
  - { run: UPSTREAM=$DIRECT PORT=$PROXY_PORT node service.js, background: true }
  - wait: http://127.0.0.1:$PROXY_PORT
variants:
  Direct: { vars: { URL: $DIRECT } }
  Proxy: { vars: { URL: "http://127.0.0.1:$PROXY_PORT" } }
sweep:
  LOAD:
    single: { USERS: 1 }
    ten: { USERS: 10 }
exclude:
  - { variant: Direct, LOAD: single }

benchmarks:
  search:
    http: { url: $URL, bodies: queries.jsonl, concurrency: $USERS, duration: $TIME }
    warmup: 300ms

metrics:
  Errors: { value: total(search.errors), bar: exactly 0 }
  Requests: total(search.requests)
  Sent: search.requests
  Throughput: search.rps
  p50: search.p50
  p95: search.p95
  p99: search.p99
  Max: search.max
tables:
  - title: Every path and load
    metrics: [Sent, Throughput, p50, p95, p99, Max]
    rows: [LOAD, variant]
template: report.md
