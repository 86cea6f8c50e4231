import { MODELS } from './noise-models.js';
import { seeded } from './random.js';

const ROUNDS = 12;
const GUARD = 'under 10% higher';

/** The runs of a flipped gate in the order that they happen: one discarded round, then A B, B A, ... */
function flippedRounds(noise, change, everyNth) {
  const sides = { baseline: [], candidate: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of round % 2 === 1 ? ['baseline', 'candidate'] : ['candidate', 'baseline']) {
      const value = 100 * Math.exp(noise()) * (side === 'candidate' && round % everyNth === 0 ? 1 + change : 1);
      if (round > 0) sides[side].push(value);
    }
  }
  return sides;
}

/** How `gates` simulated gates end, as shares. `judge` is the product's own. */
export function simulate(judge, { model, change = 0, everyNth = 1, bar = GUARD, bars = 1, gates, seed = 1 }) {
  const random = seeded(seed);
  const counts = { pass: 0, fail: 0, blocked: 0, rounds: 0, passedAtOnce: 0 };
  for (let gate = 0; gate < gates; gate++) {
    const rows = Array.from({ length: bars }, () =>
      judge({ ...flippedRounds(model(random), change, everyNth), bar, bars }),
    );
    const passed = rows.every(({ verdict }) => verdict === 'pass');
    const rounds = Math.max(...rows.map((row) => row.rounds));
    counts.pass += passed;
    counts.fail += rows.some(({ verdict }) => verdict === 'fail');
    counts.blocked += rows.some(({ blocking }) => blocking);
    counts.rounds += rounds;
    counts.passedAtOnce += passed && rounds === 3;
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / gates]));
}

/** Every promise of the stopping rule: what is measured, and the range that it must lie in. */
export function targets(judge, gates) {
  const memo = new Map();
  const run = (name, settings = {}) => {
    const key = JSON.stringify([name, settings]);
    if (!memo.has(key)) memo.set(key, simulate(judge, { model: MODELS[name], gates, ...settings }));
    return memo.get(key);
  };
  const all = Object.keys(MODELS);
  const worst = (names, outcome, settings) => () => Math.max(...names.map((name) => run(name, settings)[outcome]));
  return [
    { name: 'Wrong FAIL, no change, worst model', measure: worst(all, 'fail'), atMost: 0.01 },
    {
      name: 'Blocked, no change, worst model up to CV 10%',
      // The true rate at CV 10% is so near the goal that it takes ten times the gates to tell them apart.
      measure: () =>
        Math.max(
          worst(
            all.filter((name) => !/CV [12]0%/.test(name)),
            'blocked',
          )(),
          run('CV 10%', { gates: gates * 10 }).blocked,
        ),
      atMost: 0.01,
    },
    { name: 'Wrong FAIL exactly on the bar, worst model', measure: worst(all, 'fail', { change: 0.1 }), atMost: 0.05 },
    { name: 'Wrong PASS exactly on the bar, worst model', measure: worst(all, 'pass', { change: 0.1 }), atMost: 0.05 },
    { name: '+20% blocked, CV 5%', measure: () => run('CV 5%', { change: 0.2 }).blocked, atLeast: 0.99 },
    { name: '+20% blocked, CV 10%', measure: () => run('CV 10%', { change: 0.2 }).blocked, atLeast: 0.92 },
    { name: '+20% blocked, spikes', measure: () => run('spikes', { change: 0.2 }).blocked, atLeast: 0.95 },
    {
      name: '+60% in every third deployment blocked, CV 5%',
      measure: () => run('CV 5%', { change: 0.6, everyNth: 3 }).blocked,
      atLeast: 0.95,
    },
    { name: 'Mean rounds, no change, CV 2%', measure: () => run('CV 2%').rounds, atMost: 4.5, isCount: true },
    { name: 'Mean rounds, no change, CV 5%', measure: () => run('CV 5%').rounds, atMost: 8.5, isCount: true },
    {
      name: '−75.9% clears "at least 20% lower" at round 3, CV 5%',
      measure: () => run('CV 5%', { change: -0.759, bar: 'at least 20% lower' }).passedAtOnce,
      atLeast: 0.99,
    },
    {
      name: 'Ten unchanged bars, gate blocked, CV 10%',
      measure: () => run('CV 10%', { bars: 10, gates: Math.ceil(gates / 2) }).blocked,
      atMost: 0.025,
    },
  ];
}
