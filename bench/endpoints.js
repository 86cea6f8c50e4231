import { manyRows } from './support/many-rows.js';
import { fromSource } from './support/programs.js';
import { percent, printTable } from './support/tables.js';

export const options = { gates: '4000' };

const CASES = {
  'No change, 2% noise': { noise: 0.02 },
  'No change, 5% noise': { noise: 0.05 },
  'No change, 10% noise': { noise: 0.1 },
  'No change, one endpoint at 10% among others at 2%': { noise: 0.02, ownNoise: 0.1 },
  'One doubled, 5% noise': { noise: 0.05, change: 1 },
  'One doubled, 10% noise': { noise: 0.1, change: 1 },
  'One on the bar, 5% noise': { noise: 0.05, change: 0.25 },
  'One on the bar at 10%, among others at 2%': { noise: 0.02, ownNoise: 0.1, change: 0.25 },
};

export async function run({ gates }) {
  const rule = await fromSource('analysis/stopping-rule', 'analysis/peer-noise');
  const rows = Object.entries(CASES).map(([name, each]) => {
    const { blocked, passed, rounds } = manyRows(rule, { gates: Number(gates), ...each });
    return [name, percent(blocked, 2), percent(passed, 2), rounds.toFixed(1)];
  });
  printTable(`50 endpoints under a 25% guard, ${gates} gates each`, [
    ['Case', 'Blocked', 'PASS', 'Mean rounds'],
    ...rows,
  ]);
}
