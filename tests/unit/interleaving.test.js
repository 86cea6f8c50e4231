import { describe, expect, test } from 'vitest';
import { NO_WINDOW } from '../../src/drivers/driver';
import { obstacleInOptions, stretch, withoutShapeFlags } from '../../src/drivers/k6/options';
import { ownerOfSlice } from '../../src/drivers/order';
import { startRatioOf } from '../../src/measure/readings';
import { seriesOf } from '../../src/measure/series';
import { CpuByTurn } from '../../src/pairings/interleave/cpu-by-turn';
import { interleave } from '../../src/pairings/interleave/interleave';
import { SliceLength } from '../../src/pairings/slice-length';
import { claimsOf } from '../../src/rigs/kubernetes/claims';
import { objectsIn } from '../../src/rigs/kubernetes/client/objects';

test('slices go A B B A, and A B C C B A', () => {
  const order = (sides) => Array.from({ length: 8 }, (_, slice) => 'ABC'[ownerOfSlice(slice, sides)]).join('');
  expect([order(2), order(3)]).toEqual(['ABBAABBA', 'ABCCBAAB']);
});

describe('the CPU ledger', () => {
  /** Twenty turns of 100 ms, with each side's cores in its own turn and in the other's. */
  function ledgerOf(cores, limitCores) {
    const used = { A: 0, B: 0 };
    const ledger = new CpuByTurn();
    const checkpoints = Array.from({ length: 21 }, (_, turn) => {
      const active = 'AB'[turn % 2];
      const bySide = new Map(
        Object.entries(used).map(([name, seconds]) => [name, [{ name, seconds, at: turn * 100, limitCores }]]),
      );
      for (const side of 'AB') used[side] += cores[side][side === active ? 0 : 1] / 10;
      return { active, bySide };
    });
    ledger.add(checkpoints);
    return ledger;
  }

  test('names a side that works out of turn', () => {
    expect(ledgerOf({ A: [1, 0.02], B: [1, 0.5] }).busyWhileIdle()).toMatchObject({ side: 'B' });
    expect(ledgerOf({ A: [1, 0.2], B: [0.3, 0.4] }).busyWhileIdle()?.side).toBe('B');
  });

  test('lets a little spill, and equal background work, pass', () => {
    expect(ledgerOf({ A: [1, 0.12], B: [0.2, 0] }).busyWhileIdle()).toBeUndefined();
    expect(ledgerOf({ A: [1, 0.5], B: [1, 0.5] }).busyWhileIdle()).toBeUndefined();
  });

  test('sees a quota that rest refills', () => {
    expect(ledgerOf({ A: [0.8, 0], B: [0.4, 0] }, 0.5).quotaRefills).toBe(true);
    expect(ledgerOf({ A: [1, 0], B: [1, 0] }, 1).quotaRefills).toBe(false);
  });
});

test('slices grow with the iterations, and give way to whole turns', () => {
  const after = (iterationMs, activeMs, quotaRefills = false) => {
    const sliceLength = new SliceLength();
    sliceLength.learn([{ pace: { iterationMs: 0.1, activeMs } }, { pace: { iterationMs, activeMs } }]);
    return sliceLength.choose({ sides: 2, quotaRefills, hasInstantCounters: true });
  };
  expect(after(20, 3000)).toBe(200);
  expect(after(500, 3000)).toMatch(/500 ms/);
  expect(after(1, 60_000, true)).toBeGreaterThanOrEqual(1000);
  expect(after(1, 1000, true)).toMatch(/quota/);
});

test('one connection gets short slices where counters are cheap, and no slice keeps step with a timer', () => {
  const slice = (iterationMs, isOneAtATime, hasInstantCounters) => {
    const sliceLength = new SliceLength();
    sliceLength.learn([{ pace: { iterationMs, activeMs: 3000, isOneAtATime } }]);
    return sliceLength.choose({ sides: 2, quotaRefills: false, hasInstantCounters });
  };
  expect([slice(2, true, true), slice(2, true, false), slice(2, false, true)]).toEqual([4, 23, 23]);
  // A B B A in slices of 50 ms would repeat every 200 ms.
  expect(slice(5, false, true)).toBe(46);
});

test("k6's options are stretched over every side's slices", () => {
  const ramp = {
    executor: 'ramping-vus',
    startTime: '1m0s',
    gracefulStop: null,
    stages: [{ duration: '1.5s', target: 4 }],
  };
  const { scenarios, thresholds } = stretch(
    { scenarios: { ramp }, thresholds: { http_reqs: [{ threshold: 'rate>5', abortOnFail: true }] } },
    2,
  );
  expect(scenarios.ramp).toEqual({
    executor: 'ramping-vus',
    startTime: '120000ms',
    stages: [{ duration: '3000ms', target: 4 }],
  });
  expect(thresholds).toEqual({ http_reqs: ['rate>5'] });
  expect(obstacleInOptions({ scenarios: { ramp, open: { executor: 'constant-arrival-rate' } } })).toMatch(
    /arrival-rate/,
  );
  expect(withoutShapeFlags(['--vus', '3', '-d5s', '--stage=1s:2', '-e', 'A=1', '--user-agent', 'x'])).toEqual([
    '-e',
    'A=1',
    '--user-agent',
    'x',
  ]);
});

test('warming up is a slow start, not a slow end', () => {
  const falling = Array.from({ length: 90 }, (_, index) => 100 - index);
  expect(
    [falling, falling.toReversed(), Array(90).fill(5)].map((values) => startRatioOf(seriesOf(values)) > 1.25),
  ).toEqual([true, false, false]);
});

test('two copies claim the same things only where they would collide', () => {
  const manifest = `
{kind: ConfigMap, metadata: {name: own}}
---
{kind: ConfigMap, metadata: {name: fixed, namespace: shared}}
---
{kind: ClusterRole, metadata: {name: reader}}
---
{kind: Service, metadata: {name: web}, spec: {ports: [{port: 80, nodePort: 30080}]}}
---
{kind: Ingress, metadata: {name: web}, spec: {rules: [{host: shop.test}]}}
---
{kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{ports: [{containerPort: 1, hostPort: 81}]}]}}}}`;
  const [first, second] = ['one', 'two'].map((namespace) => objectsIn(manifest, namespace).flatMap(claimsOf));
  expect(first.filter((claim) => second.includes(claim))).toEqual([
    'ConfigMap shared/fixed',
    'ClusterRole reader',
    'the node port 30080',
    'the Ingress host shop.test/',
    'the host port 81',
  ]);
});

test('a CPU reading that fails between slices fails the benchmark, and not the process', async () => {
  let readings = 0;
  const read = async () => (++readings === 3 ? Promise.reject(new Error('Docker is gone')) : []);
  const meter = { isLive: true, isInstant: true, read, close: async () => {} };
  const sides = ['A', 'B'].map((variant) => ({
    variant,
    window: NO_WINDOW,
    deployment: { cpuMeters: async () => [meter] },
  }));
  const run = async (_host, _sides, { onTurn }) => {
    onTurn(0);
    await new Promise((resolve) => setTimeout(resolve));
    return sides.map(() => ({ pace: { iterationMs: 1, activeMs: 1000 } }));
  };
  const driver = { slicer: { obstacle: async () => undefined, run } };
  const scheduler = interleave.scheduler({ name: 'b' }, driver, { facts: new Map(), warn: () => {} });
  await expect(scheduler.measure({ signal: new AbortController().signal }, sides, true)).rejects.toThrow(
    'Docker is gone',
  );
});
