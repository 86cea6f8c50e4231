import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runGate, timed, withNeighbours, workVariants } from './support/programs.js';
import { mean, median, percent, printTable } from './support/tables.js';

export const options = { gates: '60', 'peers-every': '4', load: '1s' };

const FLIPPED_ROUNDS = 10;
const THRESHOLD = 0.1;
const TRUE_CHANGE = 0.2;
const TRIAL = { work: 0.3, rounds: 36 };

function config(change, load, more) {
  return {
    cluster: 'none',
    vars: { URL: 'http://127.0.0.1:$PORT/', HOST: '127.0.0.1' },
    variants: workVariants(change),
    deploy: [{ run: 'node work-server.mjs', background: true }, { wait: '$URL' }],
    benchmarks: { work: { http: { url: '$URL', concurrency: 1, duration: load }, warmup: '200ms' } },
    ...more,
  };
}

/** Part of a request's time is not hashing, so +20% on p95 takes more than 20% more of it. A long trial finds how much. */
async function workForTrueChange(load) {
  const trial = { pairing: 'interleave', rounds: TRIAL.rounds, metrics: { p95: 'work.p95' } };
  const { A, B } = (await runGate(config(TRIAL.work, load, trial))).results.rows[0].samples;
  return (TRIAL.work * TRUE_CHANGE) / median(A.map((value, round) => B[round] / value - 1));
}

async function perfGate(change, load) {
  const metrics = { p95: { value: 'work.p95', bar: 'under 10% higher' } };
  const { results, seconds } = await runGate(config(change, load, { pairing: 'interleave', metrics }));
  const [{ verdict, delta, rounds }] = results.rows;
  console.error(
    `change ${change}: ${verdict}, blocking ${results.blocking}, ${results.pairing}, delta ${delta.toFixed(3)}, ${rounds} rounds, ${seconds.toFixed(1)} s`,
  );
  return { 'perf-gate, interleave': [{ blocks: results.blocking, seconds, delta }] };
}

/** The same server and load, flipped ten times. Every round that went off then on is also one try of the plain threshold. */
async function peers(change, load) {
  const rounds = { min: FLIPPED_ROUNDS, max: FLIPPED_ROUNDS, discard: 0 };
  const { results, seconds } = await runGate(config(change, load, { rounds, metrics: { p95: 'work.p95' } }));
  const { A, B } = results.rows[0].samples;
  const significant = await benchstat(A, B);
  console.error(`change ${change}: benchstat ${significant ?? '~'}, ${seconds.toFixed(1)} s`);
  const offThenOn = A.flatMap((value, round) => (round % 2 === 0 ? [B[round] / value - 1] : []));
  return {
    'one off-then-on run, over 10%': offThenOn.map((delta) => ({
      blocks: delta > THRESHOLD,
      seconds: seconds / FLIPPED_ROUNDS,
    })),
    'benchstat, significant and over 10%': [{ blocks: significant > THRESHOLD, seconds }],
    'benchstat, significantly slower': [{ blocks: significant > 0, seconds }],
  };
}

/** The change that benchstat reports, or undefined where it prints "~". */
async function benchstat(...sides) {
  const folder = mkdtempSync(join(tmpdir(), 'benchstat-'));
  for (const [index, values] of sides.entries()) {
    writeFileSync(join(folder, `${index}.txt`), values.map((ms) => `BenchmarkP95 1 ${ms * 1e6} ns/op\n`).join(''));
  }
  const { stdout } = await timed('benchstat', ['0.txt', '1.txt'], { cwd: folder });
  rmSync(folder, { recursive: true });
  const [, change] = /^P95 .* (~|[-+][\d.]+)%? \(p=/m.exec(stdout) ?? [];
  if (!change) throw new Error(`benchstat's output cannot be read:\n${stdout}`);
  return change === '~' ? undefined : Number(change) / 100;
}

export async function run({ gates, 'peers-every': every, load }) {
  await benchstat([1, 2], [1, 2]);
  const tries = {};
  await withNeighbours(2, async () => {
    const moreWork = await workForTrueChange(load);
    console.log(`The slower side does ${percent(moreWork, 0)} more hashing.`);
    for (let gate = 0; gate < Number(gates); gate++) {
      const change = gate % 3 === 2 ? moreWork : 0;
      const found = {
        ...(await perfGate(change, load)),
        ...(gate % Number(every) === 0 && (await peers(change, load))),
      };
      for (const [method, outcomes] of Object.entries(found)) {
        tries[method] = [...(tries[method] ?? []), ...outcomes.map((outcome) => ({ ...outcome, change }))];
      }
    }
  });
  const rows = Object.entries(tries).map(([method, outcomes]) => {
    const blocked = [false, true].map((isSlower) => {
      const some = outcomes.filter(({ change }) => change > 0 === isSlower);
      return `${some.filter(({ blocks }) => blocks).length} of ${some.length}`;
    });
    return [method, ...blocked, mean(outcomes.map(({ seconds }) => seconds)).toFixed(1)];
  });
  printTable(`A 10% guard on p95, ${load} of load a side, two busy neighbours`, [
    ['Method', 'Identical code blocked', '+20% blocked', 'Mean seconds'],
    ...rows,
  ]);
  const changed = tries['perf-gate, interleave'].filter(({ change }) => change > 0);
  console.log(`\nIn the gates, that moved p95 by a median of ${percent(median(changed.map(({ delta }) => delta)))}.`);
}
