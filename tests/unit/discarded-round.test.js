import { expect, test } from 'vitest';
import { discardedRoundWarnings } from '../../src/analysis/discarded-round';

test.each([
  [4000, 10, false],
  [4000, 20, true],
  [40, 90, false],
  [40, 120, true],
])('whether a load of %i requests that ends at %i ms in place of 1 ms is named', (requests, ms, isNamed) => {
  const run = (variant, round, lateP75Ms = 1) => ({
    variant,
    round,
    labels: {},
    loads: new Map([['b', { source: 'b', work: { requests }, lateP75Ms }]]),
  });
  const observations = [1, 2, 3].flatMap((round) => [run('A', round), run('B', round)]);
  const warnings = discardedRoundWarnings({ rounds: 3, observations, discarded: [run('A', 0), run('B', 0, ms)] }, [
    'A',
    'B',
  ]);
  expect(warnings.map(({ message }) => message)).toEqual(
    isNamed ? [expect.stringContaining(`took ${ms} ms or more`)] : [],
  );
});
