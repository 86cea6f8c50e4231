import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, gate, printing, project, withDefaults } from '../support/project.js';

const guarded = (off, on, more = {}) => ({
  benchmarks: { b: printing({ ms: off }, { ms: on }) },
  metrics: { Time: { value: 'b.ms', unit: 'ms', bar: 'under 10% higher' } },
  ...more,
});

/** Prints 100 with the gate off, and with it on the round's entry of the list. */
const byRound = (values) => ({
  run: `on=(0 ${values.join(' ')}); [ $GATE = off ] && echo 100 || echo \${on[$ROUND]}`,
  parse: { regex: '(?<ms>.+)' },
});

test("a runbook's figures give its table", async () => {
  const { code, stdout, results, row } = await gate(
    {
      title: 'Router gates',
      rounds: {},
      benchmarks: {
        warm: printing({ p99: 91.8 }, { p99: 22.1, hits: 212_846, misses: 31, fallbacks: 0 }),
        cold: printing({ p95: 1154.7 }, { p95: 144.7 }),
      },
      metrics: {
        'Warm p99': { value: 'warm.p99', unit: 'ms', bar: '≥20% lower' },
        'Cold-start p95': { value: 'cold.p95', unit: 'ms', bar: '<10% regression' },
        'Hit ratio': {
          value: 'warm.hits / (warm.hits + warm.misses)',
          unit: '%',
          bar: '≥99%',
          only: 'Gates on',
          detail: ['warm.hits', 'warm.misses', 'warm.fallbacks'],
        },
      },
    },
    { args: ['--format', 'markdown'] },
  );
  expect(stdout).toContain(
    [
      '### ✅ Router gates: all 3 bars cleared',
      '',
      '| Metric | Bar | Gates off | Gates on | Delta | Verdict |',
      '| :- | :- | -: | -: | -: | :- |',
      '| Warm p99 | ≥20% lower | 91.8 ms | 22.1 ms | −75.9% | ✅ PASS |',
      '| Cold-start p95 | <10% regression | 1,154.7 ms | 144.7 ms | −87.5% | ✅ PASS |',
      '| Hit ratio | ≥99% | n/a | 99.985% (212,846 hits, 31 misses, 0 fallbacks) | | ✅ PASS |',
    ].join('\n'),
  );
  expect(code).toBe(0);
  expect(results).toMatchObject({ format: 1, complete: true, verdict: 'pass', blocking: false, pairing: 'flip' });
  expect(row('Warm p99')).toMatchObject({ scale: 'relative', rounds: 3, samples: { 'Gates off': [91.8, 91.8, 91.8] } });
  expect(row('Hit ratio').values['Gates off']).toBeNull();
});

test.each([
  ['a time under a guard', [100, 40], { unit: 'ms', bar: 'under 10% higher' }, true],
  ['a time under a fixed limit', [100, 40], { unit: 'ms', bar: 'under 200ms' }, true],
  ['a rate', [100, 250], { bar: 'under 10% lower' }, true],
  ['a small gain', [100, 60], { unit: 'ms', bar: 'under 10% higher' }, false],
  ['a promised gain', [100, 40], { unit: 'ms', bar: 'at least 20% lower' }, false],
  ['a size', [100, 40], { unit: 'bytes', bar: 'under 10% higher' }, false],
])('a gain that only timings show is pointed out: %s', async (_, [off, on], metric, isSaid) => {
  const { code, stdout } = await gate(guarded(off, on, { metrics: { Cost: { value: 'b.ms', ...metric } } }));
  expect([code, stdout]).toEqual([0, expect.stringContaining(isSaid ? 'behind Cost got far faster' : 'Nothing to do')]);
});

test.each([
  ['p50', 'min', 0.1, true],
  ['mean_ms', 'min_ms', 0.1, true],
  ['p50', 'min', 4, false],
])('a summary whose %s stays while its %s falls from 5 to %d', async (read, lowest, ms, isSaid) => {
  const benchmarks = { b: printing({ [read]: 6, [lowest]: 5 }, { [read]: 6, [lowest]: ms }) };
  const metrics = { Time: { value: `b.${read}`, unit: 'ms', bar: 'under 100% higher' } };
  const { stdout } = await gate({ benchmarks, metrics });
  expect(stdout.includes('behind Time got far faster'), stdout).toBe(isSaid);
});

test('a regression fails, and report says the same again', async () => {
  const ran = await gate(guarded(100, 150));
  expect([ran.code, ran.stdout.split('\n')[0]]).toEqual([1, '❌ Performance gate: Time failed']);
  expect(await cli(ran.folder, ['report', 'perf-gate-results'])).toMatchObject({ code: 1, stdout: ran.stdout });
  expect((await cli(ran.folder, ['report', 'perf-gate-results/results.json', '--format', 'markdown'])).stdout).toBe(
    ran.read('perf-gate-results/report.md'),
  );

  const rewrite = (changes) =>
    writeFileSync(join(ran.folder, 'other.json'), JSON.stringify({ ...ran.results, ...changes }));
  rewrite({ complete: false, verdict: 'pass', blocking: false });
  expect((await cli(ran.folder, ['report', 'other.json'])).code).toBe(3);
  rewrite({ format: 2 });
  expect(await cli(ran.folder, ['report', 'other.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Upgrade'),
  });
});

test('values are kept in ms, bytes and fractions', async () => {
  const { row, stdout } = await gate({
    benchmarks: { b: printing({ s: 2, mb: 3, n: 0 }, { s: 1.5, mb: 3, n: 5 }) },
    metrics: {
      Time: { value: 'b.s', unit: 's', bar: 'under 1600ms' },
      Size: { value: 'b.mb', unit: 'MB' },
      Count: 'b.n',
    },
  });
  expect(row('Time')).toMatchObject({ unit: 'ms', verdict: 'pass', values: { 'Gates on': 1500 } });
  expect(row('Size')).toMatchObject({ verdict: null, values: { 'Gates on': 3e6 } });
  expect(row('Count').delta).toBeNull();
  expect(stdout).toMatch(/Count +0 +5 +\+5\n/);
});

describe('stopping', () => {
  const noisy = (values, bar, more) =>
    gate({ benchmarks: { b: byRound(values) }, metrics: { Time: { value: 'b.ms', bar } }, ...more });

  test('an undecided guard runs to the end, and says what would settle it', async () => {
    const { code, row, stdout } = await noisy([80, 125, 90, 118], 'under 10% higher', {
      rounds: { max: 4, discard: 0 },
    });
    expect([code, row('Time').verdict, row('Time').rounds]).toEqual([0, 'inconclusive', 4]);
    expect(stdout).toMatch(/rounds differ by about 21%; about \d+ rounds would settle it/);
    expect(stdout).toContain('pairing: interleave');
  });

  test('on-inconclusive can make it block', async () => {
    expect((await noisy([80, 125, 90], 'under 10% higher', { 'on-inconclusive': 'block' })).code).toBe(1);
  });

  test('the first FAIL stops the other bars', async () => {
    const { code, results } = await noisy([80, 125, 90, 118], ['under 10% higher', 'exactly 80'], {
      rounds: { discard: 0 },
    });
    expect(code).toBe(1);
    expect(results.rows).toMatchObject([
      { verdict: 'inconclusive', reason: 'stopped', rounds: 2 },
      { verdict: 'fail', values: { 'Gates on': 125 } },
    ]);
  });

  test('a round that is set aside is listed, and values agree with the delta', async () => {
    const { row, warnings, stdout } = await noisy([101, 103, 99, 310, 98, 102], 'under 10% higher', {
      rounds: { min: 6, discard: 0 },
    });
    expect(row('Time')).toMatchObject({ verdict: 'pass', setAside: [4, 5] });
    expect(row('Time').values['Gates on']).toBeCloseTo((101 * 103 * 99 * 102) ** 0.25, 9);
    expect(warnings).toEqual(['rounds-set-aside']);
    expect(stdout).toContain('310 †');
  });

  test('one round is labelled as no more than that', async () => {
    const { row, warnings } = await gate(guarded(100, 105), { args: ['--rounds', '1'] });
    expect(row('Time')).toMatchObject({ verdict: 'pass', interval: null, reason: 'single measurement, no confidence' });
    expect(warnings).toContain('single-measurement');
  });

  test('a budget ends the rounds with a final look, and too early or in a hang with an error', async () => {
    const sleeping = (round, seconds) => ({
      deploy: [`[ $ROUND$GATE != ${round}on ] || sleep ${seconds}`],
      budget: '30s',
      rounds: { discard: 0 },
    });
    const [enough, tooFew, hung] = await Promise.all(
      [sleeping(4, 15), sleeping(3, 600), sleeping(5, 600)].map((more) =>
        noisy([101, 104, 98, 103], 'under 7% higher', more),
      ),
    );
    expect([hung.code, hung.stdout]).toEqual([3, expect.stringMatching(/into round 5, on Gates on.*something hangs/)]);
    expect(enough.row('Time')).toMatchObject({ verdict: 'pass', rounds: 4 });
    expect(enough.results.complete).toBe(true);
    expect([tooFew.code, tooFew.results.error.message]).toEqual([3, expect.stringContaining('allows 2 rounds')]);
  });

  test('an absolute bar judges every variant that only names', async () => {
    const { row } = await gate({
      ...guarded(300, 100),
      metrics: { Time: { value: 'b.ms', bar: 'under 200', only: ['Gates off', 'Gates on'] } },
    });
    expect(row('Time')).toMatchObject({ verdict: 'fail', judged: 'Gates off' });
  });
});

test('coarse rounding beside a large gain is harmless', async () => {
  const metrics = { Time: { value: 'b.ms', unit: 'ms', bar: 'under 10% higher' } };
  expect((await gate({ ...guarded(11, 6), metrics })).warnings).toEqual([]);
});

test('coarse rounding beside a gain that only just clears its bar is warned of', async () => {
  const metrics = { Time: { value: 'b.ms', unit: 'ms', bar: 'at least 2.5ms lower' } };
  expect((await gate({ ...guarded(11, 7), metrics })).warnings).toEqual(['coarse-values']);
});

test.each([
  ['10ms', []],
  ['1ms', ['coarse-values']],
])('coarse rounding under a floor of %s', async (floor, warnings) => {
  const metrics = { Time: { value: 'b.ms', unit: 'ms', bar: `under 10% higher or under ${floor} higher` } };
  expect((await gate({ ...guarded(6, 6), metrics })).warnings).toEqual(warnings);
});

test("round values are not coarse if the other side's have one more digit", async () => {
  expect((await gate(guarded(5.9, 6))).warnings).toEqual([]);
  expect((await gate(guarded(6, 6))).warnings).toEqual(['coarse-values']);
});

test('coarse rounding and a bar with no tolerance are warned of', async () => {
  const { warnings } = await gate({
    ...guarded(7, 7),
    metrics: { Time: { value: 'b.ms', unit: 'ms', bar: ['under 10% higher', 'at most 0% higher'] } },
  });
  expect(warnings).toEqual(['coarse-values', 'no-tolerance']);
});

test('a backwards bar, uncounted errors and a doubtful --var are warned of', async () => {
  const config = {
    vars: { SIZE: 1 },
    benchmarks: { b: printing({ ms: 100 }, { ms: 900, errors: 5 }) },
    metrics: { Time: { value: 'b.ms', unit: 'ms', bar: 'at most 20% lower' } },
  };
  const { warnings } = await gate(config, { args: ['--var', 'SIEZ=2', '--var', 'GATE=on'] });
  expect(warnings).toEqual(['doubtful-var', 'doubtful-var', 'errors-uncounted', 'different-work', 'bar-backwards']);
});

test('compare picks another pair, and the table names it', async () => {
  const variants = { old: { vars: { N: 1 } }, middle: { vars: { N: 9 } }, new: { vars: { N: 3 } } };
  const metrics = { Time: { value: 'b.n', unit: 's', compare: ['middle', 'new'], bar: 'at least 5 lower' } };
  const { code, stdout } = await gate({
    variants,
    metrics,
    benchmarks: { b: { run: 'echo $N', parse: { regex: '(?<n>.+)' } } },
  });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Time \(new against middle\) +≥5 s lower .* −6,000 ms/)]);
});

describe('bad input gives one clear message', () => {
  test.each([
    [
      'a typo',
      guarded(1, 1, { pairng: 'flip' }),
      2,
      /^perf-gate.yml:\d+:1: Unknown key "pairng". Did you mean "pairing"\?$/m,
    ],
    [
      'a missing script',
      { benchmarks: { b: { k6: 'gone.js' } }, metrics: { M: 'b.p99' } },
      2,
      /gone.js does not exist/,
    ],
    [
      'a failing deploy',
      guarded(1, 1, { deploy: ['echo no room >&2; exit 7'] }),
      3,
      /error in deploy of Gates off\n\n.*exited with code 7.\n\n +no room/,
    ],
    [
      'a step that hangs',
      guarded(1, 1, { deploy: [{ run: 'sleep 600', timeout: '200ms' }] }),
      3,
      /"sleep 600" was not done after 200ms/,
    ],
    [
      'a crashing benchmark',
      guarded(1, 1, { benchmarks: { b: { run: './gone.sh', parse: 'json' } } }),
      3,
      /exited with code 127/,
    ],
    [
      'a silent benchmark',
      guarded(1, 1, { benchmarks: { b: { run: 'true', parse: 'json' } } }),
      3,
      /in b, the command's stdout is empty/,
    ],
    [
      'a missing field',
      guarded(1, 1, { benchmarks: { b: printing({ ms: 1 }, { sec: 1 }) } }),
      3,
      /Gates on, round 1: in b, the output has no "ms"; it has sec/,
    ],
    ['a null', guarded(1, null), 3, /"ms" is "null", which is not a number/],
    ['a negative value', guarded(1, -1), 3, /negative values/],
    [
      'fast failures',
      guarded(1, 1, { benchmarks: { b: printing({ ms: 9 }, { ms: 1, requests: 100, errors: 2 }) } }),
      3,
      /2 of 100 requests failed/,
    ],
    [
      'failures that cannot be counted',
      guarded(1, 1, { benchmarks: { b: printing({ ms: 9 }, { ms: 1, requests: 9000, errors: '1,234' }) } }),
      3,
      /failures cannot be counted/,
    ],
    [
      'failures in one repeat',
      {
        benchmarks: {
          b: {
            run: 'echo 50 sent; [ $ITERATION = 1 ] || echo 9 failed',
            repeat: 2,
            parse: { regex: '(?<requests>.+) sent|(?<errors>.+) failed' },
          },
        },
        metrics: { M: { value: 'max(b.duration)', bar: 'under 1h' } },
      },
      3,
      /9 of 100 requests failed/,
    ],
    [
      'a silent repeat behind or()',
      {
        benchmarks: { b: { run: '[ $ITERATION = 2 ] || echo {}', repeat: 2, parse: 'json' } },
        metrics: { M: { value: 'or(b.x, 0)', bar: 'exactly 0' } },
      },
      3,
      /stdout is empty/,
    ],
    [
      'a percentage taken for a fraction',
      guarded(42, 42, { metrics: { Hits: { value: 'b.ms', bar: 'at least 99%' } } }),
      3,
      /divide a percentage by 100/,
    ],
    [
      'a race between the sides',
      guarded(1, 1, { pairing: 'interleave', deploy: ['echo $GATE > mode', { run: 'sleep 600', background: true }] }),
      3,
      /End deploy with a wait step/,
    ],
    ['no traffic', guarded(1, 1, { benchmarks: { b: printing({ ms: 9 }, { ms: 0, requests: 0 }) } }), 3, /no traffic/],
    [
      'nothing captured at all',
      { benchmarks: { b: { run: 'true', parse: 'json' } }, metrics: { M: 'b.x' } },
      3,
      /nothing was captured/,
    ],
  ])('%s', async (_, config, exitCode, message) => {
    const { code, all } = await gate(config);
    expect(all).toMatch(message);
    expect(all).not.toMatch(/PASS|\n\s+at .*:\d+:\d+/);
    expect(code).toBe(exitCode);
  });

  test.each([
    [['run', 'nowhere'], /nowhere/],
    [['run', '--rounds', 'x'], /--rounds.*whole number/],
    [['run', '--var', 'x'], /NAME=value/],
    [['run', '--benchmark', 'x'], /no benchmark "x"/],
    [['run', '--bogus'], /unknown option '--bogus'/],
    [['report', 'perf-gate.yml'], /perf-gate.yml cannot be read.*Give the results.json/],
    [['frobnicate'], /unknown command 'frobnicate'/],
  ])('%j', async (args, message) => {
    const { code, stdout, stderr } = await cli(project({ 'perf-gate.yml': withDefaults(guarded(1, 1)) }), args);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

test('a metric without a bar shows as not captured and does not block', async () => {
  const config = guarded(100, 100);
  const { code, stdout, row } = await gate({ ...config, metrics: { ...config.metrics, Extra: 'b.gone' } });
  expect([code, row('Extra').values]).toEqual([0, { 'Gates off': null, 'Gates on': null }]);
  expect(stdout).toMatch(/Extra +not captured +not captured/);
});

test('validate runs nothing', async () => {
  const { code, stdout, folder } = await cli(
    project({ 'perf-gate.yml': withDefaults(guarded(1, 1, { setup: ['touch ran'] })) }),
    ['validate'],
  );
  expect([code, stdout]).toEqual([0, 'perf-gate.yml is valid: 2 variants, 1 benchmark and 1 metric.\n']);
  expect(existsSync(join(folder, 'ran'))).toBe(false);
});

test('calibrate measures the baseline against itself', async () => {
  const run = 'echo "$VARIANT=$GATE" >> seen; echo $((100 + $(wc -l < seen) % 3 * 10))';
  const config = {
    rounds: { max: 6 },
    benchmarks: { b: { run, parse: { regex: '(?<ms>.+)' } } },
    metrics: { Time: { value: 'b.ms', bar: 'at least 50% lower' } },
  };
  const { code, results, read, stdout } = await cli(project({ 'perf-gate.yml': withDefaults(config) }), ['calibrate']);
  expect(read('seen').trim().split('\n')).toEqual(Array(14).fill('Gates off=off'));
  const [first, second] = Object.values(results.rows[0].samples);
  const ratios = first.map((value, round) => Math.log(second[round] / value));
  const centre = ratios.reduce((sum, ratio) => sum + ratio) / 6;
  const noise = Math.sqrt(ratios.reduce((sum, ratio) => sum + (ratio - centre) ** 2, 0) / 5);
  expect(results.calibration[0].noise).toBeCloseTo(noise, 9);
  expect(results.calibration[0].smallestChange).toBeCloseTo(Math.expm1(((2.5706 + 2.015) * noise) / Math.sqrt(6)), 3);
  expect([code, results.verdict]).toEqual([0, 'none']);
  expect(stdout).toContain('Smallest change it can show');
});

test("a baseline's warning does not hide the candidate's", async () => {
  const benchmarks = { b: printing({ ms: 1, errors: 1 }, { ms: 1, errors: 5000 }) };
  const { results } = await gate({ benchmarks, metrics: { Time: 'b.ms' } });
  expect(results.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^b on Gates off .*\b1 error/),
    expect.stringMatching(/^b on Gates on .*5,?000 errors/),
    expect.stringContaining('"errors" at 5,000 against 1'),
  ]);
});

test('a name inside or() that only the candidate lacks draws a warning', async () => {
  const { warnings } = await gate({
    benchmarks: { b: printing({ queries: 1 }, { sql: 5 }) },
    metrics: { Queries: { value: 'or(b.queries, 0)', bar: 'under 10% higher' } },
  });
  expect(warnings).toContain('never-found');
});
