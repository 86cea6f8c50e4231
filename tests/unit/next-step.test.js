import { expect, test } from 'vitest';
import { nextStep } from '../../src/report/headline';

test.each([
  ['b.cpu_per_request', 1.8, 'a cost rose'],
  ['b.peak_memory', 0.1, 'Nothing to do'],
  ['b.response_bytes', -0.4, 'Nothing to do'],
])('after a pass in which %s moved by %d', (metric, delta, said) => {
  expect(nextStep({ verdict: 'pass', warnings: [], rows: [], costs: [{ metric, delta, moved: true }] })).toContain(
    said,
  );
});
