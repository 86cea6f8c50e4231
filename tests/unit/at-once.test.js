import os from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { AtOnce } from '../../src/pairings/interleave/at-once';
import { RepeatRound } from '../../src/pairings/pairing';

afterEach(() => vi.restoreAllMocks());

const window = { openedAt: 0, close: async () => {}, finish: async () => {} };
const sidesWith = (deployment) =>
  ['A', 'B'].map((variant) => ({ variant, window, deployment: { isRunning: true, ...deployment } }));
const outputOf = (ms) => ({ work: { requests: 100, requestMs: 100 * ms } });

/** Each request takes 1 ms of CPU. */
async function load({ isFull = false, beside, alone }) {
  let [busyMs, seconds, turns] = [0, 0, 0];
  vi.spyOn(os, 'cpus').mockImplementation(() => [{ times: { user: busyMs, nice: 0, sys: 0, irq: 0 } }]);
  const runAtOnce = async () => {
    [busyMs, seconds] = [busyMs + (isFull ? 1e9 : 0), seconds + 0.1];
    return beside.map(outputOf);
  };
  const open = ({ variant }) => ({
    turns: 1,
    takeTurn: async () => turns++,
    output: () => outputOf(alone[variant] ?? alone),
  });
  const watch = { read: async () => ({ bySide: new Map(['A', 'B'].map((side) => [side, [{ seconds }]])) }) };
  const atOnce = new AtOnce({ open, paced: { runAtOnce, appliesTo: async () => true } });
  await atOnce.load({}, sidesWith(), watch).catch((error) => expect(error).toBeInstanceOf(RepeatRound));
  return [atOnce.whyNot, turns, await atOnce.isPossible({}, sidesWith())];
}

test.each([
  ['stay so on an idle machine', { beside: [1.2, 1.5] }, [undefined, 0, true]],
  [
    'give way on a full one',
    { beside: [1.2, 1.5], isFull: true },
    [expect.stringContaining('100% of the machine'), 0, false],
  ],
  ['are checked once if they wait', { beside: [20, 30], alone: 20 }, [undefined, 1, true]],
  [
    'give way if they slow each other',
    { beside: [28, 30], alone: 20 },
    [expect.stringContaining('slowed each other'), 6, false],
  ],
  [
    'give way if the one that seems faster holds a lock',
    { beside: [101, 99], alone: { A: 12, B: 99 } },
    [expect.stringContaining('slowed each other'), 4, false],
  ],
])('sides that are loaded at once %s', async (_, system, expected) => {
  expect(await load(system)).toEqual(expected);
});

test('sides that share a backend, or have no system of their own, take turns', async () => {
  const atOnce = new AtOnce({ paced: { appliesTo: async () => true } });
  for (const deployment of [{ hasSharedBackend: true }, { isRunning: false }])
    expect(await atOnce.isPossible({}, sidesWith(deployment))).toBe(false);
});
