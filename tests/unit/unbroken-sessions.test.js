import { expect, test } from 'vitest';
import { summaryOf } from '../../src/drivers/load-summary';
import { failsWithoutRests } from '../../src/pairings/unbroken-load';

const loadWith = (sessions) =>
  summaryOf({
    work: { requests: 100, sessionsByMessages: new Map(Object.entries(sessions).map(([n, count]) => [+n, count])) },
  });

test.each([
  ['of random length', { 3: 20, 6: 71, 7: 9 }, { 3: 20, 6: 69, 7: 11 }, undefined],
  ['that are cut short', { 8: 100 }, { 1: 30, 8: 70 }, 'failed 30% of the time under unbroken load, which slices hid'],
])('WebSocket sessions %s, in slices and in a whole turn', (_, sliced, whole, said) => {
  const [usual, own] = [sliced, whole].map((each) => ({ sliced: loadWith(sliced), whole: loadWith(each) }));
  expect(failsWithoutRests(own, [usual, own])).toBe(said);
});
