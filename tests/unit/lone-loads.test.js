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
const answering = (body) => ({ contents: contentsOf(Array(50).fill({ body })) });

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
  [answering('{"valid":true,"message":"No errors found"}'), undefined],
  [{ outcomes: { total: 1000, failed: 400 } }, 'printed 40% of its results as failed'],
  [{ printedStatuses: { total: 100, failed: 2 } }, undefined],
  [{ failureFields: new Map([['jobs_total{result="error"}', 40]]) }, 'had 40 of "jobs_total{result="error"}" for 100'],
  [{ failureFields: new Map([['timeout', 30]]) }, undefined],
])('a load on one side alone, with %o', (work, said) => {
  expect(loneLoadWarnings([runOf('B', work)])[0]?.message).toEqual(said && expect.stringContaining(said));
  expect(loneLoadWarnings([runOf('A', work), runOf('B', work)])).toEqual([]);
});

test.each([
  [40, 'The system on B had 40 errors in its log for 100 requests'],
  [8, undefined],
])('%d errors in the log of the only system', (count, said) => {
  const [other, own] = ['A', 'B'].map((side) => ({ ...runOf(side, {}), system: { logged: { count } } }));
  expect(loneLoadWarnings([own])[0]?.message).toEqual(said && expect.stringContaining(said));
  expect(loneLoadWarnings([other, own])).toEqual([]);
});
