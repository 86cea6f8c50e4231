title: Function router
images:
  - { tag: "functions:dev", build: . }
vars: { USERS: 4, TIME: 3s, COLD_STARTS: 40, FUNCTIONS: 1000 }
gates:
  CACHE: [off, on]
  WATCH: [off, on]
deploy:
  - helm: { chart: chart, set: { gates.cache: $CACHE, gates.watch: $WATCH } }
  - wait: { url: $URL/fn/hello, consecutive: 10 }
  - wait: { url: $URL/metrics, contains: 'requested="$CACHE",effective="$CACHE"' }
expose:
  URL: router:80
pairing: interleave

benchmarks:
  warm:
    k6: bench/warm.js
    warmup: 1s
    collect:
      router:
        scrape: { pods: app=router, port: http }
        values:
          hits: router_lookups_total{result="hit"}
          misses: router_lookups_total{result="miss"}
          fallbacks: router_lookups_total{result="fallback"}

  cold:
    probe:
      url: $URL/fn/cold-$ITERATION
      count: $COLD_STARTS
      discard: 3
      ignore: 404
      before-each: curl -fsS -X PUT "$URL/functions/cold-$ITERATION"
      after-each: curl -fsS -X DELETE "$URL/functions/cold-$ITERATION"

  growth:
    only: Gates on
    once: true
    stages:
      Empty: curl -fsS -X DELETE "$URL/functions/hello"
      Filled: node bench/functions.mjs create old $FUNCTIONS
      After churn:
        - node bench/functions.mjs delete old $FUNCTIONS
        - node bench/functions.mjs create new $FUNCTIONS
    after: curl -fsS -X PUT "$URL/functions/hello"
    collect:
      router:
        scrape: { pods: app=router, port: http }
        values:
          entries: router_cache_entries
          heap: router_heap_bytes
          rss: process_resident_memory_bytes
          timers: router_timers

  replicas:
    only: Gates on
    once: true
    before: kubectl scale deployment router --replicas 3
    k6: { script: bench/warm.js, from: cluster }
    warmup: 1s
    collect:
      router:
        scrape: { pods: app=router, port: http }
        by: pod
        values:
          effective: router_gate{requested="on",effective="on"}
      runners: { pods: app=runner }

metrics:
  Warm p99: { value: warm.p99, bar: at least 20% lower }
  Cold-start p95: { value: cold.p95, bar: under 10% regression }
  Steady-state hit ratio:
    value: warm.router.hits / (warm.router.hits + warm.router.misses)
    detail: [warm.router.hits, warm.router.misses, "or(warm.router.fallbacks, 0)"]
    only: Gates on
    bar: at least 99%
  Replicas with the gate in effect: { value: sum(replicas.router.effective), bar: exactly 3 }
  Errors on three replicas: { value: replicas.errors, detail: replicas.requests, bar: exactly 0 }
  Function pods: { value: max(replicas.runners.count), bar: at most 19, every-run: true }
  Cache size: growth.router.entries
  Heap: growth.router.heap
  RSS: growth.router.rss
  Timers: growth.router.timers
