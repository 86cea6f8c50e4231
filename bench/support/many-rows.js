import { seeded } from './random.js';

const ROUNDS = 12;
const GUARD = { scale: 'relative', limits: [{ side: 1, strict: true, at: 0.25 }] };

/** Gates with one metric of many rows. The first row has `change`, and `ownNoise` if it is noisier than the rest. */
export function manyRows({ decideBar, peerNoise }, { gates, rows = 50, noise, ownNoise = noise, change = 0 }) {
  const { normal } = seeded(3);
  const totals = { blocked: 0, passed: 0, rounds: 0 };
  for (let gate = 0; gate < gates; gate++) {
    const all = Array.from({ length: rows }, (_, row) => {
      const run = () => Math.exp((row === 0 ? ownNoise : noise) * normal());
      return Array.from({ length: ROUNDS }, () => ({
        baseline: run(),
        candidate: run() * (row === 0 ? 1 + change : 1),
      }));
    });
    const rule = { minRounds: 3, maxRounds: ROUNDS, bars: rows, onInconclusive: 'auto', priorAfter: peerNoise(all) };
    const decisions = all.map((pairs) => decideBar(GUARD, false, pairs, rule));
    const failedAt = decisions.flatMap(({ verdict, rounds }) => (verdict === 'fail' ? rounds : []));
    totals.blocked += decisions.some(({ blocking }) => blocking);
    totals.passed += decisions.every(({ verdict }) => verdict === 'pass');
    totals.rounds += Math.min(...failedAt, Math.max(...decisions.map(({ rounds }) => rounds)));
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / gates]));
}
