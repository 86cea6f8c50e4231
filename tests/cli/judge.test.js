import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { cli, gate, printing } from '../support/project.js';
import { served, URL } from '../support/served.js';

/** Judges the run's results by its config with these changes. */
async function judged({ folder, read }, changes) {
  writeFileSync(join(folder, 'other.yml'), stringify({ ...parse(read('perf-gate.yml')), ...changes }));
  const ended = await cli(folder, ['judge', 'perf-gate-results', 'other.yml', '--format', 'json']);
  return { ...ended, results: ended.stdout && JSON.parse(ended.stdout) };
}

const CONFIG = {
  benchmarks: { b: printing({ ms: 100, kb: 10 }, { ms: 105, kb: 20 }) },
  metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
};

test('the same config gives the same rows, and a new bar or metric its own verdict', async () => {
  const run = await gate({ ...CONFIG, deploy: 'echo ran >> runs' });
  const runs = run.read('runs');
  expect(await judged(run, {})).toMatchObject({ code: 0, results: { rows: run.results.rows, warnings: [] } });
  expect((await judged(run, { metrics: { Time: { value: 'b.ms', bar: 'under 2% higher' } } })).code).toBe(1);
  const { code, results } = await judged(run, { metrics: { Size: { value: 'b.kb / b.ms', bar: 'under 10% higher' } } });
  expect([code, results.rows[0].values['Gates off'], run.read('runs')]).toEqual([1, expect.closeTo(0.1), runs]);
});

test('percentiles that no metric had are those of the samples', async () => {
  const run = await served('(_, response) => response.end()', {
    benchmarks: { b: { http: { url: URL, requests: 777, concurrency: 1 } } },
    metrics: { P: 'b.p50', A: 'b.p95', B: 'b.p99_9' },
  });
  const metrics = {
    A: 'p95(b.latency)',
    B: 'p99_9(b.latency)',
    C: { value: 'b.p90', by: 'endpoint' },
    D: 'b.status[200]',
  };
  const { rows } = (await judged(run, { metrics })).results;
  expect(rows.slice(0, 2).map(({ values }) => values)).toEqual([run.row('A').values, run.row('B').values]);
  expect(rows.slice(2)).toMatchObject([
    { cell: { endpoint: 'GET /' }, reason: null },
    { samples: { 'Gates on': [777] } },
  ]);
});

test('what was not saved is an ERROR, even inside or()', async () => {
  const { code, results } = await judged(await gate(CONFIG), {
    metrics: { X: { value: 'or(b.other, 0)', bar: 'exactly 0' } },
  });
  expect([code, results.rows[0].reason]).toEqual([3, expect.stringContaining('did not save "other"')]);
});

test('a bar that the saved rounds leave undecided blocks as it would after the last round', async () => {
  const b = { run: '[ $GATE = on ] && echo $((118 + ROUND * 2)) || echo 100', parse: { regex: '(?<ms>.+)' } };
  const run = await gate({ benchmarks: { b }, metrics: { Time: 'b.ms' }, rounds: { discard: 0 } });
  const { code, results } = await judged(run, { metrics: { Time: { value: 'b.ms', bar: 'under 20% higher' } } });
  expect([code, results.verdict]).toEqual([1, 'inconclusive']);
});

test('failed requests and a run that broke still count', async () => {
  const metrics = { Time: { value: 'b.ms', bar: 'under 10% higher' } };
  const failing = await gate({
    benchmarks: { b: printing({ ms: 1 }, { ms: 1, requests: 9, errors: 9 }) },
    metrics: { Time: 'b.ms' },
  });
  const broken = await gate({ ...CONFIG, deploy: '[ $ROUND != 3 ]' });
  expect([(await judged(failing, { metrics })).code, (await judged(broken, {})).code]).toEqual([3, 3]);
});

test('another experiment is named, and other sides or lost observations are refused', async () => {
  const run = await gate(CONFIG);
  expect((await judged(run, { deploy: 'true' })).results.warnings).toMatchObject([{ code: 'other-experiment' }]);
  expect(await judged(run, { gates: undefined, variants: { A: {}, B: {} } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no A and B'),
  });
  rmSync(join(run.folder, 'perf-gate-results/runs/observations.json'));
  expect(await judged(run, {})).toMatchObject({ code: 2, stderr: expect.stringContaining('whole results folder') });
});

test.each([
  [0, 'keep the settings as they are. Unchanged code should then pass after about 3 rounds'],
  [12, /pairing: interleave.*set "rounds: \{ max: \d+ \}"/],
  [900, 'too noisy for these bars'],
])('calibrate, with rounds that differ by %i in 100, ends with advice', async (step, advice) => {
  const run = `case "$NAMESPACE$((ROUND % 2))" in *-11 | *-20) echo $((100 + ${step})) ;; *) echo 100 ;; esac`;
  const { folder } = await gate({
    benchmarks: { b: { run, parse: { regex: '(?<ms>.+)' } } },
    metrics: CONFIG.metrics,
    rounds: 1,
  });
  expect((await cli(folder, ['calibrate', '--rounds', '4'])).results.advice).toMatch(advice);
});
