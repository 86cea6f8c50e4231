import { CLI, loadOf, releasedCli, runGate, withNeighbours } from './support/programs.js';
import { percent, printTable } from './support/tables.js';

export const options = { neighbours: '0' };

const START = [
  { run: 'node slow-start.mjs', background: true },
  { wait: 'http://127.0.0.1:$PORT/health' },
  { run: 'echo http://127.0.0.1:$PORT', save: 'URL' },
];
const FLIP = ['curl -fsS -X PUT "$URL/admin/flag?v=$NEW"', { wait: { url: '$URL/health', contains: 'flag=$NEW' } }];
const COMMON = {
  cluster: 'none',
  gates: { NEW: ['off', 'on'] },
  benchmarks: { warm: { http: { url: '$URL/checkout', concurrency: 4, duration: '5s' }, warmup: '8s' } },
  metrics: {
    p95: { value: 'warm.p95', bar: 'under 10% higher' },
    Throughput: { value: 'warm.rps', bar: 'under 10% lower' },
  },
};

const { warm } = COMMON.benchmarks;
const BY_HEADER = { warm: { ...warm, http: { ...warm.http, headers: { 'x-flag': '$NEW' } } } };

export async function run({ neighbours }) {
  const gates = [
    ['The first release, with the server in setup', { setup: START, deploy: FLIP }, releasedCli()],
    ['pairing: switch', { deploy: START, pairing: 'switch', switch: FLIP }, CLI],
    ['pairing: switch, by a header', { deploy: START, pairing: 'switch', benchmarks: BY_HEADER }, CLI],
  ];
  const rows = [];
  for (const [name, steps, cli] of gates) {
    const { results, seconds } = await withNeighbours(Number(neighbours), () =>
      runGate({ ...COMMON, ...steps }, [], [], cli),
    );
    const [{ delta, samples }] = results.rows;
    const row = [
      name,
      results.verdict,
      percent(delta),
      samples['Gates on'].length,
      loadOf(results),
      seconds.toFixed(1),
    ];
    rows.push([...row, (seconds / (rows[0]?.[5] ?? seconds)).toFixed(3)]);
  }
  printTable('A service that starts like a JVM, with a flag that adds 30%', [
    ['Gate', 'Verdict', 'p95', 'Rounds', 'Load', 'Seconds', 'Ratio'],
    ...rows,
  ]);
}
