import { expect, test } from 'vitest';
import { cli, gate, project } from '../support/project.js';

/** Three rounds of Go's output for each side, from name → ns, or name → ns in each round. */
function compared(baseline, candidate, bar = 'mean: under 10% higher') {
  const files = {};
  const args = Object.entries({ baseline, candidate }).flatMap(([side, times]) => [
    `--${side}`,
    ...[0, 1, 2].map((round) => {
      const lines = Object.entries(times).map(([name, ns]) => [
        name,
        ns[round] ?? (ns.length ? undefined : ns + round),
      ]);
      files[side + round] = lines.map(([name, ns]) => (ns ? `Benchmark${name}-2\t100\t${ns} ns/op\n` : '')).join('');
      return side + round;
    }),
  ]);
  return cli(project(files), ['compare', ...args, '--by', 'name', '--bar', bar, '--format', 'markdown']);
}

test('compare names the benchmark that got slower, and those that are new or gone', async () => {
  const { code, stdout } = await compared(
    { A: 1000, B: 1000, C: 1000, Old: 9 },
    { A: 3000, B: 1001, C: 999, Young: 9 },
  );
  expect(code).toBe(1);
  for (const said of [
    'BenchmarkA is 3 times slower',
    '| mean, 2 other names |',
    'New, and not compared: BenchmarkYoung',
    'Gone, and not compared: BenchmarkOld',
  ])
    expect(stdout).toContain(said);
});

test.each([
  ['new and gone rows alone do not block', { A: 1000, Old: 9 }, { A: 1000, Young: 9 }, undefined, 0, 'the bar cleared'],
  [
    'a floor holds where the percentage does not',
    { A: 600 },
    { A: 700 },
    'mean: under 10% higher or under 1ms higher',
    0,
    'or <1ms higher',
  ],
  [
    'no name on both sides is an ERROR',
    { Old: 9 },
    { Young: 9 },
    undefined,
    3,
    'BenchmarkOld (gone) and BenchmarkYoung (new)',
  ],
  [
    'a name that one round lacks is an ERROR',
    { A: 9, B: 9 },
    { A: 9, B: [9, 0, 9] },
    undefined,
    3,
    'round 2: there was no BenchmarkB',
  ],
  [
    'a figure that no result has lists those that exist',
    { A: 9 },
    { A: 9 },
    'meen: under 10% higher',
    3,
    'it has mean',
  ],
])('%s', async (_, baseline, candidate, bar, code, said) => {
  expect(await compared(baseline, candidate, bar)).toMatchObject({ code, stdout: expect.stringContaining(said) });
});

test('a run has a row for each name in each cell, and its table keeps them apart', async () => {
  const run = `echo "[{\\"name\\": \\"a\\", \\"ms\\": 1}, {\\"name\\": \\"b\\", \\"ms\\": $([ $GATE$N = on2 ] && echo 5 || echo 1)}]"`;
  const { results, stdout } = await gate({
    sweep: { N: [1, 2] },
    benchmarks: { b: { run, parse: 'json', repeat: 2 } },
    metrics: { Time: { value: 'mean(b.ms)', unit: 'ms', by: 'name', bar: 'under 10% higher' } },
  });
  expect(results.rows.map(({ cell, verdict }) => `${cell.N} ${cell.name} ${verdict}`)).toEqual([
    '1 a pass',
    '1 b pass',
    '2 a pass',
    '2 b fail',
  ]);
  expect(stdout).toMatch(/Time, b +2 .*FAIL/);
});

test.each([
  [{ run: 'true' }, 'b.duration', 'endpoint', 'is known only for the whole load'],
  [{ http: 'http://127.0.0.1:$PORT' }, 'b.p50', 'scenario', 'only "by: endpoint"'],
  [{ http: 'http://127.0.0.1:$PORT' }, 'b.cpu_per_request', 'endpoint', 'is known only for the whole load'],
  [{ k6: 'load.js' }, 'b.p50', 'endpoints', 'Did you mean "endpoint"?'],
  [{ probe: 'http://127.0.0.1:$PORT' }, 'b.p50', 'endpoint', 'has no endpoints or names'],
])('%o cannot give %s by %s', async (b, value, by, said) => {
  expect(await gate({ benchmarks: { b }, metrics: { M: { value, by } } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(said),
  });
});

test('with rows by name, a fault is told of the side that has it', async () => {
  const run = `[ $GATE = off ] && printf 'BenchmarkA-2\\t9\\t5 ns/op\\nPASS\\n' || echo nothing`;
  const metrics = { Time: { value: 'b.mean', by: 'name', bar: 'under 10% higher' } };
  const { code, stdout } = await gate({ benchmarks: { b: { run, parse: 'go' } }, metrics });
  expect([code, stdout]).toEqual([3, expect.stringContaining('Time: Gates on, round 1:')]);
});

test.each([
  [
    'locust',
    (ms) =>
      `Type,Name,Request Count,Failure Count,Average Response Time,Requests/s,50%\nGET,/a,900,0,10,90,10\nGET,/b,100,0,${ms},10,${ms}\n,Aggregated,1000,0,${9 + ms / 10},100,10\n`,
    'GET /b',
  ],
  [
    'jmeter',
    (ms) =>
      `timeStamp,elapsed,label,responseCode,success\n${'1000,10,Home,200,true\n'.repeat(90)}${`1000,${ms},Cart,200,true\n`.repeat(30)}`,
    'Cart',
  ],
])('each endpoint in the results of %s is judged', async (parse, write, name) => {
  const { code, stdout } = await gate(
    {
      benchmarks: { b: { run: 'cat $GATE.csv', parse } },
      metrics: { Time: { value: 'b.p50', by: 'endpoint', bar: 'under 10% higher' } },
    },
    { files: { 'off.csv': write(10), 'on.csv': write(50) } },
  );
  expect([code, stdout]).toEqual([1, expect.stringContaining(`${name} is 5 times slower`)]);
});

test("a row of locust's without a count is named", async () => {
  const csv = 'Type,Name,Request Count,Failure Count,Requests/s,50%\nGET,/a,,0,90,10\n,Aggregated,900,0,90,10\n';
  const config = { benchmarks: { b: { run: 'cat s.csv', parse: 'locust' } }, metrics: { Time: 'b.p50' } };
  const { stdout } = await gate(config, { files: { 's.csv': csv } });
  expect(stdout).toContain('lacks a count on line 2');
});
