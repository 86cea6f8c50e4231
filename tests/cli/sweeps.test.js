import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitAll } from '../support/git.js';
import { cli, gate, project, withDefaults } from '../support/project.js';

const FIGURES = `case "$WORKERS $MODE $RATIO" in
  "40 warm 1:20") rps=59.1 ;; "40 warm 1:10") rps=93.5 ;; "40 cold 1:20") rps=19.8 ;; "40 cold 1:10") rps=19.6 ;;
  "80 warm 1:20") rps=110.5 ;; "80 warm 1:10") rps=148.9 ;; "80 cold 1:20") rps=33.3 ;; "80 cold 1:10") rps=33.5 ;;
esac
echo "{\\"rps\\": $rps, \\"requests\\": $WORKERS}"`;

const SWEEP = {
  variants: { '1:20': { vars: { RATIO: '1:20' } }, '1:10': { vars: { RATIO: '1:10' } } },
  sweep: { WORKERS: [40, 80], MODE: ['warm', 'cold'] },
  benchmarks: { b: { run: FIGURES, parse: 'json' } },
  metrics: {
    Throughput: { value: 'b.rps', bar: 'under 5% lower' },
    Requests: { value: 'total(b.requests)', bar: 'at least 1440' },
  },
};
const cellsOf = ({ rows }, metric = 'Throughput') =>
  rows.filter((row) => row.metric === metric).map(({ cell }) => Object.values(cell).join(' '));

test('a sweep has a row for each cell, and a total over all of them', async () => {
  const tables = [
    { title: 'Warm only', metrics: 'Throughput', rows: 'variant', columns: 'WORKERS', where: { MODE: 'warm' } },
  ];
  const { code, stdout, results, row } = await gate({ ...SWEEP, tables });
  expect([code, cellsOf(results)]).toEqual([0, ['40 warm', '40 cold', '80 warm', '80 cold']]);
  expect(stdout.match(/[+−][\d.]+%/g)).toEqual(['+58.2%', '−1.0%', '+34.8%', '+0.6%']);
  expect(stdout).toMatch(/Metric +WORKERS +MODE +Bar +1:20 +1:10 +Delta +Verdict/);
  expect(stdout).toMatch(
    /Warm only\n\nVariant +40 +80\n1:20 +59.1 req\/s +111 req\/s\n1:10 +93.5 req\/s +149 req\/s\n/,
  );
  expect(row('Requests')).toMatchObject({ cell: {}, verdict: 'pass', values: { '1:10': 1440 } });
});

describe('shards', () => {
  async function sharded(config = SWEEP) {
    const folder = project({ 'perf-gate.yml': withDefaults(config) });
    const run = (out, ...args) => cli(folder, ['run', '--out', out, ...args]);
    const shards = [await run('one', '--shard', '1/2'), await run('two', '--shard', '2/2')];
    return { folder, run, shards, merge: (...paths) => cli(folder, ['merge', ...paths]) };
  }

  test('merge to the rows of one run, whose intervals count the bars of every shard', async () => {
    const noisy = {
      ...SWEEP,
      benchmarks: {
        b: {
          run: FIGURES.replace('$rps,', '$rps${RATIO/1:10/$ROUND},').replace('echo', 'RATIO=${RATIO/1:20/}; echo'),
          parse: 'json',
        },
      },
    };
    const { run, merge, shards } = await sharded(noisy);
    const whole = JSON.parse((await run('whole', '--format', 'json')).stdout);
    const { code, results, warnings } = await merge('two', 'one/results.json');
    expect([code, results.verdict, warnings]).toEqual([0, 'pass', []]);
    expect(whole.rows[0].interval[0]).toBeLessThan(whole.rows[0].interval[1]);
    expect(results.rows).toEqual(whole.rows);
    expect(shards[0]).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/shard 1 of 2, not the whole gate[\s\S]*judged when the shards are merged/),
    });
  });

  test('that ran with other uncommitted edits draw a warning', async () => {
    const { folder, run, merge } = await sharded();
    writeFileSync(join(folder, 'code.js'), 'old');
    commitAll(folder);
    await run('clean', '--shard', '1/2');
    writeFileSync(join(folder, 'code.js'), 'new');
    await Promise.all([run('first', '--shard', '1/2'), run('second', '--shard', '2/2')]);
    expect((await merge('clean', 'second')).stdout).toContain('second ran with other uncommitted edits than clean');
    expect((await merge('first', 'second')).stdout).toMatch(/^(?!.*uncommitted).*PASS/s);
  });

  test('that are missing, repeated, unfinished or from elsewhere are an ERROR', async () => {
    const { folder, run, merge } = await sharded();
    await run('flags', '--shard', '2/2', '--var', 'X=1');
    await cli(folder, ['calibrate', '--shard', '2/2', '--out', 'noise']);
    const edited = (name, change) => {
      writeFileSync(
        join(folder, name),
        JSON.stringify(change(JSON.parse(readFileSync(join(folder, 'two/results.json'))))),
      );
      return name;
    };
    const cases = [
      [['one'], /no results from 2/],
      [['one', 'two', 'two'], /Shard 2 is there more than once/],
      [['one', 'noise'], /noise is from another command/],
      [['one', 'flags'], /flags is from another config/],
      [
        ['one', edited('moved.json', (each) => ({ ...each, origin: { ...each.origin, commit: 'other' } }))],
        /another commit/,
      ],
      [['one', edited('killed.json', (each) => ({ ...each, complete: false }))], /in shard 2/],
    ];
    for (const [paths, message] of cases)
      expect(await merge(...paths)).toMatchObject({ code: 3, stdout: expect.stringMatching(message) });
    expect(await merge('one', 'two', '--out', 'one')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('would overwrite one'),
    });
  });
});

test.each([
  ['with bars', SWEEP.metrics, ['pass', 'error', 'pass', 'pass', 'error']],
  ['without', { Throughput: 'b.rps' }, [null, null, null, null]],
])('one broken cell is an ERROR and does not lose the others, %s', async (_, metrics, verdicts) => {
  const { code, stdout, results, folder } = await gate({
    ...SWEEP,
    metrics,
    deploy: '[ "$WORKERS $MODE $ROUND" != "40 cold 2" ]',
  });
  expect([code, results.rows.map(({ verdict }) => verdict)]).toEqual([3, verdicts]);
  expect(stdout).toContain('error in deploy of 1:10 at WORKERS=40, MODE=cold');
  expect(results.rows[3].values).toEqual({ '1:20': 33.3, '1:10': 33.5 });
  expect((await cli(folder, ['report', 'perf-gate-results'])).code).toBe(3);
});

test('each cell stops on its own', async () => {
  const metrics = {
    Throughput: { value: 'b.rps', bar: 'over 30', 'every-run': true },
    Requests: SWEEP.metrics.Requests,
  };
  const { code, results, stdout } = await gate({ ...SWEEP, metrics });
  expect([code, results.rows.map(({ rounds }) => rounds)]).toEqual([1, [3, 1, 3, 3, 1]]);
  expect(results.rows[4]).toMatchObject({ verdict: 'inconclusive', reason: 'stopped' });
  expect(stdout).toContain('Throughput (40, cold) failed');
});

test('exclude drops a cell or thins it, and a bar that lacks a side there is n/a', async () => {
  const exclude = [
    { WORKERS: 80, MODE: 'cold' },
    { variant: '1:20', WORKERS: 40, MODE: 'cold' },
  ];
  const { code, results } = await gate({ ...SWEEP, exclude, metrics: { Throughput: SWEEP.metrics.Throughput } });
  expect([code, cellsOf(results)]).toEqual([0, ['40 warm', '40 cold', '80 warm']]);
  expect(results.rows[1]).toMatchObject({ verdict: null, values: { '1:20': null, '1:10': 19.6 } });
});

test('--sweep narrows an axis or sweeps a variable, and its values are only data', async () => {
  const config = {
    vars: { NOTE: 'none' },
    sweep: { LOAD: { light: { USERS: 1 }, heavy: { USERS: 10 } } },
    variants: { Only: null },
    rounds: 1,
    benchmarks: { b: { run: 'echo "$LOAD $USERS $NOTE" >> seen' } },
    metrics: { Time: 'b.duration' },
  };
  const { read } = await gate(config, { args: ['--sweep', 'LOAD=heavy', '--sweep', 'NOTE=$PORT, $(id)'] });
  expect(read('seen')).toBe('heavy 10 $PORT\nheavy 10 $(id)\n');
});

test('--each-gate shows which gate buys how much', async () => {
  const config = {
    gates: { A: [0, 60], B: [0, 20] },
    benchmarks: { b: { run: 'echo "{\\"ms\\": $((100 - A - B))}"', parse: 'json' } },
    metrics: { Time: { value: 'b.ms', bar: 'at least 50% lower' } },
  };
  const { code, results, stdout } = await gate(config, { args: ['--each-gate'] });
  expect([code, results.variants]).toEqual([0, ['Gates off', 'A alone', 'B alone', 'Gates on']]);
  expect(stdout).toMatch(/Time +−80.0% +−60.0%, 75% of it +−20.0%, 25% of it/);
});

test('a template places numbers in prose, and cannot hide the verdict or the table', async () => {
  const prose =
    '## Sizing\n\nWarm, {{value "Throughput (40, warm)" "1:10"}} is {{ delta "Throughput (40, warm)" }} (`{{ .Values.x }}`).\n';
  const metrics = { Throughput: { value: 'b.rps', bar: 'at least 1% higher' } };
  const { read } = await gate({ ...SWEEP, metrics, template: 'prose.md' }, { files: { 'prose.md': prose } });
  expect(read('perf-gate-results/report.md')).toMatch(
    /^### ❌.*failed\n\n## Sizing\n\nWarm, 93.5 req\/s is \+58.2% \(`\{\{ .Values.x \}\}`\).\n[\s\S]*<summary>The table<\/summary>\n\n\| Metric \| WORKERS/,
  );
});

test("plan does not count the durations in a script's comments", async () => {
  const script = "// duration: '1h'\n/* duration: '2h' */\nexport const options = { duration: '5s' };";
  const config = withDefaults({ rounds: 1, benchmarks: { b: { k6: 'load.js' } }, metrics: { Time: 'b.p95' } });
  const { stdout } = await cli(project({ 'perf-gate.yml': config, 'load.js': script }), ['plan', '--format', 'json']);
  expect(JSON.parse(stdout).seconds).toEqual([10, 10]);
});

test('plan counts cells, runs and seconds without running anything', async () => {
  const benchmarks = {
    b: { http: { url: 'http://127.0.0.1:$PORT', duration: '${WORKERS}s' }, warmup: '1s' },
    soak: { run: 'exit 1', once: true },
  };
  const folder = project({ 'perf-gate.yml': withDefaults({ ...SWEEP, benchmarks, rounds: { min: 3, max: 5 } }) });
  const plan = JSON.parse((await cli(folder, ['plan', '--format', 'json', '--sweep', 'MODE=warm'])).stdout);
  expect(plan).toMatchObject({ runs: [16, 24], seconds: [8 * 122, 12 * 122], untimed: ['soak'] });
  expect((await cli(folder, ['plan', '--shard', '2/3'])).stdout).toMatch(
    /^1 cell, flip\n {2}WORKERS=40, MODE=cold: 1:20 and 1:10\nRounds: 3 to 5, after 1 discarded/,
  );
});

test.each([
  [{ exclude: [{ WORKER: 40 }] }, [], /no axis "WORKER". Did you mean "WORKERS"/],
  [{ exclude: [{ MODE: 'wram' }] }, [], /no MODE "wram". Did you mean "warm"/],
  [{ exclude: [{ variant: '1:20' }] }, [], /leaves no cell in which "under 5% lower" can be judged/],
  [{ sweep: { RATIO: [1, 2] } }, [], /RATIO is already set by sweep/],
  [{ sweep: { WORKERS: [1, 1] } }, [], /has a value twice/],
  [{ tables: [{ title: 'T', rows: ['WORKER'] }] }, [], /no dimension "WORKER"/],
  [{ vars: { WORKERS: 1 }, setup: 'echo $WORKERS' }, [], /WORKERS is swept, but setup runs once/],
  [{ template: 'prose.md' }, [], /no metric "Thruput" \(template, line 2\)[\s\S]*\{\{tabel\}\} cannot be placed/],
  [{}, ['--sweep', 'WORKER=1'], /WORKER cannot be swept.*Did you mean "WORKERS"/],
  [{}, ['--shard', '3/2'], /I from 1 to N/],
  [{}, ['--shard', '1/5'], /5 shards are too many for 4 cells/],
  [{}, ['--each-gate'], /needs "gates"/],
])('%j with %j is refused', async (change, args, message) => {
  const { code, stderr } = await gate(
    { ...SWEEP, ...change },
    { args, files: { 'prose.md': 'Text\n{{delta "Thruput"}}\n{{tabel}}' } },
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a long sweep opens with a line for each bar and the cells that did not clear', async () => {
  const { read } = await gate({
    sweep: { N: Array.from({ length: 24 }, (_, at) => at + 1) },
    rounds: 1,
    benchmarks: { b: { run: '[ $GATE$N = on7 ] && echo 150 || echo 100', parse: { regex: '(?<ms>.+)' } } },
    metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
  });
  const [open, folded] = read('perf-gate-results/report.md').split('<details>');
  expect(open.match(/^\| Time.*/gm)).toEqual([
    '| Time | <10% higher | 23 of 24 | 0.0% to +50.0% | ❌ FAIL |',
    '| Time | 7 | <10% higher | 100 | 150 | +50.0% | ❌ FAIL |',
  ]);
  expect(folded.match(/^\| Time/gm)).toHaveLength(24);
});
