import { runGate } from './support/programs.js';
import { printTable } from './support/tables.js';

export const options = {};

const upTo = (length) => Array.from({ length }, (_, index) => index);

export async function run() {
  const rows = [];
  for (const cells of [100, 1000]) {
    const { seconds } = await runGate({
      cluster: 'none',
      gates: { GATE: ['off', 'on'] },
      rounds: 1,
      sweep: { CELL: upTo(cells) },
      benchmarks: { b: { run: `echo '{"v": 10}'`, parse: 'json' } },
      metrics: Object.fromEntries(upTo(20).map((at) => [`m${at}`, { value: `b.v + ${at}`, bar: 'under 10% higher' }])),
    });
    rows.push([String(cells), seconds.toFixed(1), ((seconds * 1000) / (2 * cells)).toFixed(1)]);
  }
  printTable('20 metrics', [['Cells', 'Seconds', 'ms a run'], ...rows]);
}
