import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, ROOT, timed, withCluster } from './support/programs.js';
import { printTable } from './support/tables.js';

export const options = {};

export async function run() {
  const bare = await withCluster((_, seconds) => seconds);
  const out = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  const { stdout, seconds } = await timed(
    process.execPath,
    [CLI, 'run', 'examples/kind', '--out', out, '--format', 'json'],
    { cwd: ROOT },
  );
  console.log(readFileSync(join(out, 'report.md'), 'utf8').split('<details>')[0]);
  rmSync(out, { recursive: true });
  const { verdict, pairing, rows, phases } = JSON.parse(stdout);
  printTable(`examples/kind: ${verdict} after ${Math.max(...rows.map(({ rounds }) => rounds))} rounds of ${pairing}`, [
    ['', 'Seconds'],
    ['kind create cluster --wait 60s', bare.toFixed(1)],
    ['perf-gate run, to its exit', `${seconds.toFixed(1)} (${(seconds / bare).toFixed(1)} times)`],
    ...phases.map(({ name, ms }) => [`of which ${name}`, (ms / 1000).toFixed(1)]),
  ]);
}
