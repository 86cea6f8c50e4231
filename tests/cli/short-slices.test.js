import { expect, test } from 'vitest';
import { served, URL } from '../support/served.js';

test('slices that were guessed too short in a round that counts are named, with the cause and the fix', async () => {
  const { results, all } = await served('(q, r) => setTimeout(() => r.end(), 100)', {
    pairing: 'interleave',
    rounds: { min: 1, max: 1, discard: 0 },
    benchmarks: { b: { http: { url: URL, duration: '500ms', concurrency: 2 } } },
  });
  expect(results.warnings.find(({ code }) => code === 'slices-too-short')?.message, all).toMatch(
    /since a side's requests took far longer than expected\. .* Set "discard: 1" under rounds\.$/,
  );
});
