title: Route cache
cluster: none
gates:
  CACHE: [off, on]
vars:
  URL: http://127.0.0.1:$PORT/shops/14999/orders/7
deploy:
  - { run: node server.js, background: true }
  - wait: { url: $URL }
pairing: interleave
rounds: { max: 8 }
benchmarks:
  warm:
    http: { url: $URL, concurrency: 4, duration: 1s }
    warmup: 500ms
metrics:
  Warm p50: { value: warm.p50, bar: at least 20% lower }
  Throughput: { value: warm.rps, bar: under 10% lower }
  Warm p90: warm.p90
