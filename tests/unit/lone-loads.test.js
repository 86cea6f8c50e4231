import { expect, test } from 'vitest';
import { loneLoadWarnings } from '../../src/analysis/lone-loads';
import { tallies } from '../support/work.js';

const runOf = (variant, work) => ({
  variant,
  labels: {},
  loads: new Map([['b', { source: 'b', work: { requests: 100, ...work } }]]),
});
const sessions = (silent) => ({
  sessionsByMessages: new Map([
    [0, silent],
    [3, 100 - silent],
  ]),
});

test.each([
  [{ ownFailures: tallies({ order_failures: [100, 33] }) }, 'counted 33% as failed'],
  [{ ownFailures: tallies({ order_failures: [100, 1] }) }, undefined],
  [sessions(25), 'ended 25% of its WebSocket sessions'],
  [sessions(100), undefined],
  [{ requestMs: 400, offeredMs: 8000 }, 'only 5% of its time in answered requests'],
  [{ requestMs: 7000, offeredMs: 8000 }, undefined],
  [{ requestMs: 10, offeredMs: 8000 }, undefined],
])('a load on one side alone, with %o', (work, said) => {
  expect(loneLoadWarnings([runOf('B', work)])[0]?.message).toEqual(said && expect.stringContaining(said));
  expect(loneLoadWarnings([runOf('A', work), runOf('B', work)])).toEqual([]);
});
