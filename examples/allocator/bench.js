// Allocates and frees blocks with the allocator that its environment chooses.
// "node bench.js burst MS" prints one throughput; "node bench.js soak EPOCHS MS" prints a CSV row for each epoch.
const { ALLOCATOR, FREE_LIST, POISON } = process.env;
const BLOCK = 256;
const SLAB = 2 ** 20;
const live = Array.from({ length: 1024 });
const freed = [];
let systemAllocations = 0;
let slab;
let used = SLAB;

function fromSystem(bytes) {
  systemAllocations++;
  return new ArrayBuffer(bytes);
}

function fromSlab() {
  if (used === SLAB) [slab, used] = [fromSystem(SLAB), 0];
  used += BLOCK;
  return new Uint8Array(slab, used - BLOCK, BLOCK);
}

const ALLOCATORS = {
  system: () => new Uint8Array(fromSystem(BLOCK)),
  slab: () => freed.pop() ?? fromSlab(),
  // The least that there can be to do: a slot keeps its block.
  fixed: (slot) => live[slot] ?? fromSlab(),
};
const allocate = ALLOCATORS[ALLOCATOR];

function free(block) {
  if (POISON === '1') block.fill(0xdd);
  if (FREE_LIST === '1') freed.push(block);
}

function opsPerSecond(ms) {
  const start = performance.now();
  let ops = 0;
  for (; performance.now() - start < ms; ops += live.length) {
    for (let slot = 0; slot < live.length; slot++) {
      if (live[slot]) free(live[slot]);
      live[slot] = allocate(slot);
    }
  }
  return { ops, rate: Math.round((ops * 1000) / (performance.now() - start)) };
}

const [mode, ...sizes] = process.argv.slice(2);
if (mode === 'burst') {
  const { ops, rate } = opsPerSecond(Number(sizes[0]));
  console.log(`Throughput = ${rate} ops/s (${ops} operations, ${systemAllocations} system allocations)`);
} else {
  console.log('epoch,ops,rss');
  for (let epoch = 1; epoch <= Number(sizes[0]); epoch++)
    console.log(`${epoch},${opsPerSecond(Number(sizes[1])).rate},${process.memoryUsage.rss()}`);
}
