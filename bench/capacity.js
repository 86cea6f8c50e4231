import { join } from 'node:path';
import { ROOT, runGate } from './support/programs.js';
import { printTable } from './support/tables.js';

export const options = { rounds: '3' };

export async function run({ rounds }) {
  const url = 'http://127.0.0.1:$PORT';
  const { results } = await runGate({
    cluster: 'none',
    variants: { 20: { vars: { MS: 20 } }, 30: { vars: { MS: 30 } } },
    rounds: { min: Number(rounds), max: Number(rounds), discard: 0 },
    deploy: [{ run: `node ${join(ROOT, 'tests/fixtures/workers.js')}`, background: true }, { wait: url }],
    benchmarks: {
      cap: { capacity: { http: url, rates: [50, 2000], while: ['p99 under 200ms', 'error_rate under 1%'] } },
    },
    metrics: { Capacity: 'cap.rate' },
  });
  const rows = Object.entries(results.rows[0].samples).map(([ms, rates]) => [
    ms,
    (4000 / ms).toFixed(0),
    rates.join(', '),
  ]);
  printTable('4 workers', [['ms a request', 'True capacity', 'Found in each round'], ...rows]);
}
