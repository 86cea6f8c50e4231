import { afterEach, expect, test, vi } from 'vitest';
import { Journal } from '../../src/runner/journal';

afterEach(() => vi.useRealTimers());

test('the phases add up to the wall time, with nothing counted twice', async () => {
  vi.useFakeTimers();
  const journal = new Journal();
  const taking = (ms) => async () => void vi.advanceTimersByTime(ms);
  await journal.time('undeploy', taking(10));
  await taking(5)();
  await journal.time('teardown', () => journal.time('undeploy', taking(100)));
  expect(Object.fromEntries(journal.phases)).toEqual({ undeploy: 10, teardown: 100, other: 5 });
});
