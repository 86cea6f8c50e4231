import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onProcesses, runGate, timed, withNeighbours, workVariants } from './support/programs.js';
import { mean, median, percent, printTable } from './support/tables.js';

export const options = { gates: '30', rounds: '120', load: '200ms', field: 'p50' };

const COUNTS = [6, 8, 10, 15, 20, 30, 40, 60, 80];
const WINDOWS = 20;
/** Like benchstat, perf-gate may take as few runs as reach the power, down to the fewest that give an interval. */
const MOST_ROUNDS = [3, 4, 6];
/** Part of a request is not hashing, so this makes it about 20% slower. */
const MORE_WORK = 0.23;

function config(variants, load, more) {
  const benchmarks = { work: { http: { url: '$URL', concurrency: 1, duration: load } } };
  return onProcesses({ variants, benchmarks, ...more });
}

/** Whether benchstat calls the second significantly slower. */
async function isSlower(...sides) {
  const folder = mkdtempSync(join(tmpdir(), 'benchstat-'));
  for (const [index, values] of sides.entries())
    writeFileSync(join(folder, `${index}.txt`), values.map((ms) => `BenchmarkWork 1 ${ms * 1e6} ns/op\n`).join(''));
  const { stdout } = await timed('benchstat', ['0.txt', '1.txt'], { cwd: folder });
  rmSync(folder, { recursive: true });
  const [, change] = /^Work .* (~|[-+][\d.]+)%? \(p=/m.exec(stdout) ?? [];
  if (!change) throw new Error(`benchstat's output cannot be read:\n${stdout}`);
  return change.startsWith('+');
}

/** One long series of flipped runs, of which benchstat gets stretches of each length. */
async function benchstatRows(rounds, load, value) {
  const { A, B } = workVariants(MORE_WORK, 200);
  const flipped = { pairing: 'flip', rounds: { min: rounds, max: rounds, discard: 0 }, metrics: { Time: value } };
  const { results, seconds } = await runGate(config({ Same: A, A, B }, load, flipped));
  const { samples } = results.rows[0];
  const rows = [];
  for (const count of COUNTS.filter((each) => each < rounds)) {
    const blocked = { Same: 0, B: 0 };
    for (let window = 0; window < WINDOWS; window++) {
      const start = Math.floor((window * (rounds - count)) / (WINDOWS - 1));
      const stretch = (side) => samples[side].slice(start, start + count);
      for (const side of ['Same', 'B']) blocked[side] += await isSlower(stretch('A'), stretch(side));
    }
    rows.push({
      name: `benchstat, ${count} runs a side`,
      same: [blocked.Same, WINDOWS],
      slower: [blocked.B, WINDOWS],
      seconds: ((seconds / rounds) * count * 2) / 3,
    });
  }
  return rows;
}

async function gateRow(gates, load, value, max) {
  const rounds = max && { min: 3, max, discard: 0 };
  const all = [];
  for (let gate = 0; gate < gates; gate++) {
    const change = gate % 3 === 2 ? MORE_WORK : 0;
    const { results, seconds } = await runGate(
      config(workVariants(change, 200), load, { rounds, metrics: { Time: { value, bar: 'under 10% higher' } } }),
    );
    all.push({ change, seconds, blocks: results.blocking, delta: results.rows[0].delta });
  }
  const [same, slower] = [0, MORE_WORK].map((wanted) => all.filter(({ change }) => change === wanted));
  const countOf = (some) => [some.filter(({ blocks }) => blocks).length, some.length];
  console.log(
    `In the gates, the slower side's value rose by a median of ${percent(median(slower.map(({ delta }) => delta)))}.`,
  );
  return {
    name: `perf-gate, ${max ? `up to ${max} rounds` : 'default rounds'}`,
    same: countOf(same),
    slower: countOf(slower),
    seconds: mean(all.map(({ seconds }) => seconds)),
  };
}

const hasPower = ({ same, slower }) => slower[0] >= 0.9 * slower[1] && same[0] <= 0.05 * same[1];

async function gateRows(gates, load, value) {
  const rows = [];
  for (const max of MOST_ROUNDS) if (!rows.some(hasPower)) rows.push(await gateRow(gates, load, value, max));
  return [...rows, await gateRow(gates, load, value)];
}

export async function run({ gates, rounds, load, field }) {
  const value = `work.${field}`;
  await isSlower([1, 2], [1, 2]);
  const [ofGates, ofBenchstat] = await withNeighbours(2, async () => [
    await gateRows(Number(gates), load, value),
    await benchstatRows(Number(rounds), load, value),
  ]);
  const rows = [...ofGates, ...ofBenchstat];
  printTable(`${value}, with ${load} of load a run, beside two busy neighbours`, [
    ['Method', 'Identical code blocked', '+20% blocked', 'Seconds'],
    ...rows.map(({ name, same, slower, seconds }) => [
      name,
      same.join(' of '),
      slower.join(' of '),
      seconds.toFixed(1),
    ]),
  ]);
  const [own, theirs] = [ofGates, ofBenchstat].map((some) => some.find(hasPower)?.seconds);
  console.log(
    own && theirs
      ? `\nAt equal power, perf-gate takes ${(own / theirs).toFixed(2)} of benchstat's time.`
      : '\nOne of the two did not reach the power.',
  );
}
