title: Allocator
cluster: none
vars: { REPEATS: 10, BURST_MS: 100, EPOCHS: 300, EPOCH_MS: 100, FREE_LIST: 0, POISON: 0 }
variants:
  Reference: { vars: { ALLOCATOR: fixed } }
  System: { vars: { ALLOCATOR: system } }
  Slabs: { vars: { ALLOCATOR: slab } }
  Poisoned: { vars: { ALLOCATOR: slab, FREE_LIST: 1, POISON: 1 } }
  Free list: { vars: { ALLOCATOR: slab, FREE_LIST: 1 } }
pairing: interleave

benchmarks:
  burst:
    run: node bench.js burst $BURST_MS
    repeat: $REPEATS
    parse:
      regex: '= (?<rate>\d+) ops/s \((?<ops>\d+) operations, (?<calls>\d+) system'
  soak:
    run: node bench.js soak $EPOCHS $EPOCH_MS
    parse: csv
    only: [Slabs, Free list]
    once: true

metrics:
  Share of the reference:
    { value: mean(burst.rate), unit: ops/s, delta: ratio, bar: at least 10% of baseline }
  Slabs pay off:
    { value: mean(burst.rate), unit: ops/s, only: [System, Slabs], compare: [System, Slabs], bar: at least 50% higher }
  The free list pays off:
    { value: mean(burst.rate), unit: ops/s, only: [Slabs, Free list], compare: [Slabs, Free list], bar: at least 50% higher }
  CV: cv(burst.rate)
  System allocations an operation: sum(burst.calls) / sum(burst.ops)
  Soak CV: { value: cv(soak.ops), compare: [Slabs, Free list] }
  Soak RSS drift: { value: drift(soak.rss), compare: [Slabs, Free list] }
  # A throughput's tail is its low side, and an operation's time comes from each epoch's own.
  Soak throughput p1: { value: p1(soak.ops), unit: ops/s, compare: [Slabs, Free list] }
  Soak latency p99: { value: p99(1e9 / soak.ops), unit: ns, compare: [Slabs, Free list] }
  Soak latency p99.9: { value: p99_9(1e9 / soak.ops), unit: ns, compare: [Slabs, Free list] }
