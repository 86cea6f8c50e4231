import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { CLI, FIXTURES, onProcesses, timed, workVariants } from './support/programs.js';
import { median, printTable } from './support/tables.js';

export const options = {};

export async function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  cpSync(FIXTURES, cwd, { recursive: true });
  const command = async (metrics, ...args) => {
    const config = {
      variants: workVariants(0, 10),
      rounds: 12,
      benchmarks: { b: { http: { url: '$URL', duration: '200ms' } } },
      metrics,
    };
    writeFileSync(join(cwd, 'perf-gate.yml'), stringify(onProcesses(config)));
    return (await timed(process.execPath, [CLI, ...args], { cwd, fine: [0, 1] })).seconds;
  };
  const running = await command({ p50: 'b.p50' }, 'run');
  const judging = [];
  for (let time = 0; time < 5; time++)
    judging.push(
      await command({ p90: { value: 'b.p90', by: 'endpoint', bar: 'under 5% higher' } }, 'judge', 'perf-gate-results'),
    );
  rmSync(cwd, { recursive: true });
  printTable('12 rounds, and a new metric on them', [
    ['Command', 'Seconds'],
    ['run', running.toFixed(2)],
    ['judge, median of 5', median(judging).toFixed(2)],
  ]);
}
