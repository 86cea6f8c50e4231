import { expect, test } from 'vitest';
import { moreFailedChecks, workWarnings } from '../../src/analysis/same-work';
import { judge } from '../../src/lib';
import { Secrets } from '../../src/system/secrets';

const USUAL = {
  requests: 100,
  statuses: new Map([[200, 100]]),
  bytes: 1.4e6,
  iterations: 100,
  connectMs: 10,
  requestMs: 2000,
};
const warningsFor = (...changes) =>
  workWarnings(
    changes.flatMap((change, round) =>
      Object.entries({ A: USUAL, B: { ...USUAL, ...change } }).map(([variant, work]) => ({
        variant,
        round,
        labels: {},
        loads: new Map([['b', { source: 'b', work }]]),
      })),
    ),
    ['A', 'B'],
  ).map(({ message }) => message);

test.each([
  [{ statuses: new Map([[302, 100]]) }, 'status 302 against status 200'],
  [{ bytes: 200 }, '2 B an answer against 14 kB'],
  [{ iterations: 33 }, '3 requests an iteration against 1 request'],
  [{ connectMs: 20_000 }, '200 ms against 0.1 ms'],
  [{ crossed: ['checks'] }, 'threshold on checks, and A did not'],
])('%o is named if every round has it', (change, said) => {
  expect([warningsFor(change, change), warningsFor(change, {})]).toEqual([[expect.stringContaining(said)], []]);
});

test('small differences are no warning', () => {
  expect(
    warningsFor({
      statuses: new Map([
        [200, 95],
        [304, 5],
      ]),
      bytes: 1.5e6,
      iterations: 95,
      connectMs: 100,
    }),
  ).toEqual([]);
});

test.each([
  ['nearly all, at once', [[0, 900]], true],
  ['a few more, in one round so far', [[0, 100]], false],
  [
    'a few more, in every round',
    [
      [0, 50],
      [10, 60],
      [0, 40],
    ],
    true,
  ],
  [
    'a burst in one round of three',
    [
      [0, 900],
      [0, 0],
      [0, 0],
    ],
    false,
  ],
  [
    'as many as the baseline',
    [
      [500, 510],
      [500, 520],
      [500, 515],
    ],
    false,
  ],
])('failing checks: %s', (_, rounds, isError) => {
  const pairs = rounds.map((round) => round.map((failed) => ({ checks: { total: 1000, failed } })));
  expect(moreFailedChecks(pairs, 0.01) !== undefined).toBe(isError);
});

test.each([
  ['100 times slower in every second round', [1, 100], 12, 'under 10% higher', true],
  ['the same in three rounds', [1, 100], 3, 'under 10% higher', true],
  ['a third of the throughput in every third round', [1, 1, 1 / 3], 12, 'under 10% lower', true],
  ['the same under a difference', [1, 100], 12, 'at most 5 higher', true],
  ['as often far faster', [100, 1, 0.01, 100], 12, 'under 10% higher', false],
  ['one spike in six rounds', [1, 1, 1, 1, 1, 4], 6, 'under 10% higher', false],
])('a candidate that is %s', (_, factors, rounds, bar, blocking) => {
  const candidate = Array.from({ length: rounds }, (_round, at) => (10 + at / 100) * factors[at % factors.length]);
  expect(judge({ baseline: Array(rounds).fill(10), candidate, bar }).blocking).toBe(blocking);
});

test.each([
  (value) => new URLSearchParams({ p: value }).toString().slice(2),
  (value) => new URL(`http://a/?${value}`).search.slice(1),
  (value) => encodeURIComponent(encodeURIComponent(value)),
  (value) => value.replace('&', '\\u0026').replace('<', '&lt;'),
])('a secret is masked however it is escaped', (escaped) => {
  const secrets = new Secrets();
  secrets.add('Xk4&p<9>Zq w!(é');
  expect(secrets.mask(`a ${escaped('Xk4&p<9>Zq w!(é')} b`)).toBe('a *** b');
});
