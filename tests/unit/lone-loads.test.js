import { expect, test } from 'vitest';
import { loneLoadWarnings } from '../../src/analysis/lone-loads';
import { contentsOf } from '../../src/formats/answer-contents';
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
const answering = (body) => ({ contents: contentsOf(Array(50).fill(body)) });

test.each([
  [{ ownFailures: tallies({ order_failures: [100, 33] }) }, 'counted 33% as failed'],
  [{ ownFailures: tallies({ order_failures: [100, 1] }) }, undefined],
  [sessions(25), 'ended 25% of its WebSocket sessions'],
  [sessions(100), undefined],
  [{ requestMs: 400, offeredMs: 8000 }, 'only 5% of its time in answered requests'],
  [{ requestMs: 7000, offeredMs: 8000 }, undefined],
  [{ requestMs: 10, offeredMs: 8000 }, undefined],
  [{ statuses: new Map([[302, 100]]) }, 'a redirect for 100% of its requests'],
  [{ statuses: new Map([[302, 20]]) }, undefined],
  [{ statuses: new Map([[304, 100]]) }, undefined],
  [answering('{"error":"database unavailable"}'), 'an error message in 100% of its good answers'],
  [answering('{"error":null,"errors":[],"failed":0}'), undefined],
  [answering(`<p>${'How to handle an error. '.repeat(20)}</p>`), undefined],
])('a load on one side alone, with %o', (work, said) => {
  expect(loneLoadWarnings([runOf('B', work)])[0]?.message).toEqual(said && expect.stringContaining(said));
  expect(loneLoadWarnings([runOf('A', work), runOf('B', work)])).toEqual([]);
});
