import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runGate } from './support/programs.js';
import { seeded } from './support/random.js';
import { median, printTable } from './support/tables.js';

export const options = { tries: '3' };

const ONE_RUN = { cluster: 'none', variants: { Only: null }, rounds: 1 };

function csvOf(rows) {
  const { uniform } = seeded(1);
  const row = (_, index) => `${index},GET /orders,${(uniform() * 100).toFixed(3)},${Math.round(uniform() * 1e8)}\n`;
  return `request,name,ms,rss\n${Array.from({ length: rows }, row).join('')}`;
}

/** One histogram with many label sets, so that every line is wanted. Its counts grow from scrape to scrape. */
function scrapeOf(bytes, turn) {
  const bounds = ['0.005', '0.01', '0.025', '0.05', '0.1', '0.25', '0.5', '1', '2.5', '+Inf'];
  let text = '# TYPE latency_seconds histogram\n';
  for (let route = 0; text.length < bytes; route++) {
    const labels = `method="GET",route="/shops/${route}/orders"`;
    for (const [index, le] of bounds.entries())
      text += `latency_seconds_bucket{${labels},le="${le}"} ${turn * Math.min(index + 1, 9) + 100}\n`;
    text += `latency_seconds_sum{${labels}} ${turn}\nlatency_seconds_count{${labels}} ${turn * 9 + 100}\n`;
  }
  return text;
}

/** The seconds of the whole command and of its benchmark alone, and its peak memory in MB. */
async function measure(benchmark, formula) {
  const { seconds, stderr, results } = await runGate(
    { ...ONE_RUN, benchmarks: { b: benchmark }, metrics: { Value: formula } },
    [],
    ['time', '-f', 'peak %M'],
  );
  if (results.rows[0].values.Only === null) throw new Error(results.rows[0].reason);
  return [
    seconds,
    results.phases.find(({ name }) => name === 'load').ms / 1000,
    (Number(/peak (\d+)/.exec(stderr)[1]) * 1024) / 1e6,
  ];
}

async function csv(share) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  writeFileSync(join(folder, 'rows.csv'), csvOf(1e6 * share));
  return measure({ run: `cat ${folder}/rows.csv`, parse: 'csv' }, 'p99(b.ms)').finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

async function scrape(share) {
  const bodies = [1, 2].map((turn) => scrapeOf(1e7 * share, turn));
  const server = createServer((_, response) => response.end(bodies.shift()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const collect = {
    app: { scrape: `http://127.0.0.1:${server.address().port}/`, values: { latency: 'latency_seconds' } },
  };
  return measure({ run: 'true', collect }, 'p99(b.app.latency)').finally(() => server.close());
}

export async function run({ tries }) {
  const rows = [];
  for (const [title, measureAt] of [
    ['CSV, a million rows', csv],
    ['Scrape, 10 MB', scrape],
  ]) {
    const found = [];
    for (let attempt = 0; attempt < Number(tries); attempt++) found.push([await measureAt(0.1), await measureAt(1)]);
    const times = [0, 1].map((figure) => {
      const [tenth, whole] = [0, 1].map((size) => median(found.map((pair) => pair[size][figure])));
      return `${whole.toFixed(2)} s / ${tenth.toFixed(2)} s = ${(whole / tenth).toFixed(1)}`;
    });
    rows.push([title, ...times, Math.max(...found.map(([, whole]) => whole[2])).toFixed(0)]);
  }
  printTable('Against a tenth of the size', [['Input', 'Whole command', 'Its benchmark alone', 'Peak MB'], ...rows]);
}
