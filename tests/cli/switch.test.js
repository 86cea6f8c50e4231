import { expect, test } from 'vitest';
import { flagged, SWITCH, URL } from '../support/flagged.js';
import { cli, project, withDefaults } from '../support/project.js';

const SLOW_WHEN_ON = 'setTimeout(() => response.end(), on ? 100 : 2);';

test('one deployment serves every round, and is undeployed once', async () => {
  const { code, read, row, all, warnings, results } = await flagged(
    "setTimeout(() => response.end(on ? 'large' : 'x'), 50);",
    {
      undeploy: 'echo gone >> starts',
      metrics: { Size: { value: 'b.response_bytes', bar: 'under 50% higher' } },
    },
  );
  expect([code, read('starts'), row('Size').verdict], all).toEqual([1, 'off\ngone\n', 'fail']);
  expect(warnings).not.toContain('reach-unproved');
  expect(results.costs.map(({ metric }) => metric)).toContain('b.cpu_per_request');
});

test('each side is warmed once, on its own flag, and no round is discarded then', async () => {
  // A real time could rise with the machine's load, and the gate would start again under flip.
  const run = `echo "$ROUND $ITERATION $(curl -fsS ${URL}/flag)" >> seen; sleep 0.02; echo '{"n": 1}'`;
  const b = { run, parse: 'json', warmup: '1ms' };
  const { read, all } = await flagged('', { benchmarks: { b }, metrics: { N: 'b.n' }, rounds: 3 });
  const seen = [
    '1 0 flag=off',
    '1 1 flag=off',
    '1 0 flag=on',
    '1 1 flag=on',
    '2 1 flag=on',
    '2 1 flag=off',
    '3 1 flag=off',
    '3 1 flag=on',
  ];
  expect(read('seen').trim().split('\n'), all).toEqual(seen);
});

test('a gate in a header needs no switch, and each side is charged only the CPU of its own slices', async () => {
  const { row, all } = await flagged(
    'for (const start = process.cpuUsage(); on && process.cpuUsage(start).user < 20_000; ); setTimeout(() => response.end(), on ? 0 : 20);',
    {
      switch: undefined,
      rounds: 1,
      benchmarks: {
        b: { http: { url: `${URL}/work`, headers: { 'x-flag': '$GATE' }, duration: '1s', concurrency: 1 } },
      },
      metrics: { CPU: 'b.cpu_per_request' },
    },
  );
  expect(all, all).toContain('Load of b: slices of');
  expect(row('CPU').delta).toBeGreaterThan(2);
});

test("a side that lives on the other's cache does not pass", async () => {
  const { code, warnings, all } = await flagged('setTimeout(() => response.end(), inARow > 25 ? 2000 : 20);', {
    // With no switch to wait for, a slice has about ten requests however busy the machine is.
    switch: undefined,
    benchmarks: {
      b: { http: { url: `${URL}/work`, headers: { 'x-flag': '$GATE' }, duration: '2500ms', concurrency: 1 } },
    },
    metrics: { Time: { value: 'b.mean', bar: 'under 50% higher' } },
    rounds: 1,
  });
  expect([code, warnings], all).toEqual([1, expect.arrayContaining(['slices-disagree'])]);
});

test.each([{}, { rate: 50 }])('a flag that falls back under the load %o is an ERROR', async (more) => {
  const b = { http: { url: `${URL}/work`, duration: '600ms', ...more } };
  const { code, all } = await flagged("flag = 'off'; response.end();", { benchmarks: { b } });
  expect([code, all]).toEqual([3, expect.stringContaining('gone at the end of its turn')]);
});

test('a crash is not laid on the side whose turn it happened to be', async () => {
  const { code, all } = await flagged('if (on) process.exit(9); response.end();');
  expect([code, all]).toEqual([3, expect.stringContaining('code 9 on the deployment that the sides share')]);
});

test('a switch that proves nothing draws a warning, and one that fails is an ERROR', async () => {
  expect((await flagged(SLOW_WHEN_ON, { switch: SWITCH[0], rounds: 1 })).warnings).toContain('reach-unproved');
  const { code, all } = await flagged(SLOW_WHEN_ON, { switch: '[ $GATE = off ]' });
  expect([code, all]).toEqual([3, expect.stringContaining('error in switch to Gates on')]);
});

test.each([
  ['a gate that only deploy reads', { switch: undefined }, 3, 'GATE reaches nothing'],
  [
    'variants that only deploy reads',
    { switch: undefined, variants: { A: { vars: { GATE: 'off' } }, B: { vars: { GATE: 'on' } } } },
    3,
    'GATE reaches nothing',
  ],
  ['two commits', { switch: undefined, variants: { Base: { ref: 'base' }, Head: {} } }, 2, 'cannot compare commits'],
  ['a bar on memory', { metrics: { M: { value: 'b.peak_memory', bar: 'under 10% higher' } } }, 2, 'could not fail'],
  ['switch steps under another pairing', { pairing: 'flip' }, 2, 'need "pairing: switch"'],
])('%s is refused', async (_, config, code, message) => {
  expect(await flagged(SLOW_WHEN_ON, config)).toMatchObject({ code, all: expect.stringContaining(message) });
});

test('under --pairing flip, the switch is the end of each deploy', async () => {
  const config = {
    pairing: 'switch',
    switch: 'echo $GATE > flag',
    benchmarks: { b: { run: 'cat flag >> seen' } },
    metrics: { T: 'b.duration' },
    rounds: 1,
  };
  const { read } = await cli(project({ 'perf-gate.yml': withDefaults(config) }), ['run', '--pairing', 'flip']);
  expect(read('seen')).toBe('off\non\n');
});
