// Routes /fn/NAME to the pods that run functions.
// CACHE=on remembers where a function runs. WATCH=on adds a new function's route at once, not at the next resync.
import { createServer, get } from 'node:http';

const { CACHE, WATCH, RUNNER } = process.env;
const RESYNC_MS = 200;

const functions = new Set(['hello']);
let routes = new Set(functions);
const cache = CACHE === 'on' ? new Map() : undefined;
const lookups = new Map();
const count = (result) => lookups.set(result, (lookups.get(result) ?? 0) + 1);

setInterval(() => {
  routes = new Set(functions);
}, RESYNC_MS);

function ask(path) {
  return new Promise((resolve, reject) => {
    get(`${RUNNER}${path}`, (answer) => answer.toArray().then((chunks) => resolve(chunks.join('')), reject)).on(
      'error',
      reject,
    );
  });
}

async function addressOf(name) {
  if (!cache) return ask(`/resolve/${name}`);
  count(cache.has(name) ? 'hit' : 'miss');
  if (!cache.has(name)) cache.set(name, await ask(`/resolve/${name}`));
  return cache.get(name);
}

function metrics() {
  const { heapUsed, rss } = process.memoryUsage();
  return `# TYPE router_lookups_total counter
${[...lookups].map(([result, total]) => `router_lookups_total{result="${result}"} ${total}`).join('\n')}
# TYPE router_gate gauge
router_gate{name="cache",requested="${CACHE}",effective="${cache ? 'on' : 'off'}"} 1
router_cache_entries ${cache?.size ?? 0}
router_heap_bytes ${heapUsed}
router_timers ${process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length}
process_resident_memory_bytes ${rss}
`;
}

async function answer(method, [, area, name]) {
  if (area === 'metrics') return metrics();
  if (area === 'fn') return routes.has(name) ? ask(`/run/${await addressOf(name)}`) : undefined;
  if (area !== 'functions') return undefined;
  if (method === 'PUT') functions.add(name);
  else for (const each of [functions, routes, cache]) each?.delete(name);
  if (method === 'PUT' && WATCH === 'on') routes.add(name);
  return 'done';
}

createServer(async ({ method, url }, response) => {
  try {
    const body = await answer(method, url.split('/'));
    response.writeHead(body === undefined ? 404 : 200).end(body);
  } catch (error) {
    response.writeHead(502).end(error.message);
  }
}).listen(8080);

process.on('SIGTERM', () => process.exit());
