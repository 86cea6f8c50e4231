import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MODELS, recorded, seriesIn } from './support/noise-models.js';
import { CLI, fromSource, timed } from './support/programs.js';
import { seeded } from './support/random.js';
import { printTable } from './support/tables.js';

/** `noise` is a CSV file of runs on one machine, and `runners` one of a run on each of many. `python` has Apache Otava. */
export const options = { histories: '20', noise: '', runners: '', python: '' };

const [COMMITS, STEPS, ROUNDS, STEP] = [200, 5, 12, Math.log(1.05)];
const sha = (index) => index.toString(16).padStart(40, '0');
const OTAVA = `import json, sys
from otava.analysis import compute_change_points
print(json.dumps([[int(point.index) for point in compute_change_points(series)[0]] for series in json.load(sys.stdin)]))`;

/** The log of the speed of one runner after another. Only the differences between neighbours count, since a series spans years. */
function runnersFrom(file, { uniform, normal }) {
  if (!file) return () => 0.1 * normal();
  const jumps = seriesIn(file).flatMap((series) =>
    series.slice(1).map((value, index) => Math.log(value / series[index]) / Math.SQRT2),
  );
  return () => jumps[Math.floor(uniform() * jumps.length)] * (uniform() < 0.5 ? 1 : -1);
}

function simulated(recordOf, model, nextRunner, random) {
  const steps = Array.from({ length: STEPS }, (_, index) =>
    Math.floor(((index + 0.25 + random.uniform() / 2) * COMMITS) / STEPS),
  );
  const levelAt = (index) => STEP * steps.filter((step) => step <= index).length;
  const records = Array.from({ length: COMMITS }, (_, index) => {
    const [noise, runner] = [model(random), nextRunner()];
    const runs = Array.from({ length: 2 * ROUNDS }, noise);
    const centre = runs.reduce((total, run) => total + run) / runs.length;
    // The sides go A B, B A, and so on.
    const samplesOf = (side) =>
      Array.from({ length: ROUNDS }, (_, round) =>
        Math.exp(levelAt(index - 1 + side) + runner + runs[2 * round + ((round + side) % 2)] - centre),
      );
    const samples = { A: samplesOf(0), B: samplesOf(1) };
    const row = {
      metric: 'Time',
      cell: {},
      baseline: 'A',
      candidate: 'B',
      samples,
      values: { B: Math.exp(levelAt(index) + runner) },
    };
    const commits = { base: sha(index), subject: '', releases: {} };
    return recordOf(
      {
        rows: [row],
        origin: { command: 'run', commit: sha(index + 1) },
        commits,
        rig: [],
        variants: ['A', 'B'],
        warnings: [],
      },
      'gate',
    );
  });
  return { steps, records };
}

function scoreOf(histories, found, slack = 0) {
  const isNear = (some) => (at) => some.some((other) => Math.abs(other - at) <= slack);
  const sum = (count) => histories.reduce((total, { steps }, index) => total + count(steps, found[index]), 0);
  return [
    `${sum((steps, own) => steps.filter(isNear(own)).length)} of ${histories.length * STEPS}`,
    (sum((steps, own) => own.filter((at) => !isNear(steps)(at)).length) / histories.length).toFixed(2),
  ];
}

async function renderSeconds(commits, metrics, { normal }) {
  const cwd = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  mkdirSync(join(cwd, 'perf-gate/records'), { recursive: true });
  for (let index = 1; index <= commits; index++) {
    const own = Array.from({ length: metrics }, (_, at) => ({
      name: `Metric ${at}`,
      unit: 'ms',
      value: 10 + normal(),
      change: { log: 0.005 * normal(), error: 0.005, rounds: ROUNDS },
    }));
    const record = {
      format: 1,
      gate: 'gate',
      commit: sha(index),
      base: sha(index - 1),
      runner: `Runner ${index % 3}`,
      metrics: own,
    };
    writeFileSync(join(cwd, `perf-gate/records/${sha(index)}.json`), JSON.stringify(record));
  }
  const identity = '-c user.name=bench -c user.email=bench@example.test -c gc.auto=0';
  execFileSync(
    'sh',
    ['-c', `git init -q -b perf-gate-history && git add . && git ${identity} commit -qm Records && git gc -q`],
    { cwd },
  );
  const { seconds, stdout } = await timed(process.execPath, [CLI, 'history', '--format', 'html'], { cwd });
  rmSync(cwd, { recursive: true });
  return `${seconds.toFixed(1)} s, and the page has ${(stdout.length / 1e6).toFixed(1)} MB`;
}

export async function run({ histories: count, noise, runners, python }) {
  const { recordOf, historyOf } = await fromSource('analysis/history/record', 'analysis/history/trend');
  const random = seeded(6);
  const models = {
    ...(noise && { Recorded: recorded(seriesIn(noise)) }),
    'CV 2%': MODELS['CV 2%'],
    'CV 5%': MODELS['CV 5%'],
  };
  const nextRunner = runnersFrom(runners, random);
  const rows = Object.entries(models).flatMap(([name, model], index) => {
    const histories = Array.from({ length: Number(count) }, () => simulated(recordOf, model, nextRunner, random));
    const own = histories.map(({ records }) => historyOf(records).metrics[0].events.map((event) => event.index));
    const found = [[name, 'perf-gate', ...scoreOf(histories, own)]];
    if (!python || index > 0) return found;
    const input = JSON.stringify(histories.map(({ records }) => records.map(({ metrics }) => metrics[0].value)));
    const otava = JSON.parse(execFileSync(python, ['-c', OTAVA], { input, encoding: 'utf8' }));
    return [
      ...found,
      [name, 'Otava', ...scoreOf(histories, otava)],
      [name, 'Otava, within 5 commits', ...scoreOf(histories, otava, 5)],
    ];
  });
  printTable(`Steps of 5%, with another runner at every commit`, [
    ['Noise of a run', 'Method', 'Steps placed right', `False steps in ${COMMITS} commits`],
    ...rows,
  ]);
  console.log(`\n5,000 commits of 50 metrics take ${await renderSeconds(5000, 50, random)}.`);
}
