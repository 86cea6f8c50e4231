import { expect, test } from 'vitest';
import { escapeMarkdown, renderMarkdownWithin } from '../../src/report/markdown';
import { showChange, showDifference, showRatio, showValue } from '../../src/report/numbers';
import { results as schema } from '../../src/results/schema';

test.each([
  [91.8, 'ms', '91.8 ms'],
  [1154.7, 'ms', '1,154.7 ms'],
  [21_000, 'ms', '21 s'],
  [0.0042, 'ms', '4.2 µs'],
  [3547.2, 'req/s', '3,547 req/s'],
  [14.2e6, 'bytes', '14.2 MB'],
  [0, 'bytes', '0 B'],
  [1.25e-7, '', '1.25e-7'],
  [212_846 / 212_877, '%', '99.985%'],
  [0.9999999, '%', '99.99999%'],
  [1e-6, '%', '0.0001%'],
  [1, '%', '100%'],
  [199.97, 'ms', '199.97 ms', [200]],
  [200, 'ms', '200 ms', [200]],
  [0.98996, '%', '98.996%', [0.99]],
])('%d %s is shown as %s', (value, unit, shown, limits) => {
  expect(showValue(value, unit, limits)).toBe(shown);
});

test('a change never rounds onto its bar, to zero or to −100%', () => {
  expect([-0.759, 15.73, -0.01, 0].map((change) => showChange(change))).toEqual(['−75.9', '+1,573', '−1.0', '0.0']);
  expect(showChange(0.09996, [0.1])).toBe('+9.996');
  expect(showChange(0.10004, [0.1])).toBe('+10.004');
  expect(showChange(110 / 100 - 1, [0.1])).toBe('+10.0');
  expect(showChange(0.0002)).toBe('+0.02');
  expect(showChange(-0.99999)).toBe('−99.999');
  expect(showRatio(399)).toBe('400');
  expect(showDifference(0.005, '%')).toBe('+0.5 pp');
});

test('text cannot become markup, a link or a mention', () => {
  const escaped = escapeMarkdown('a|b\n<img src=x> [x](http://e.test) `c` @team #12 *b*');
  expect(escaped).not.toMatch(/(?<!\\)[|[`*]|<img|\n|@team|#12|:\/\//);
  expect(escapeMarkdown('<10% error_rate +5.0%')).toBe('<10% error_rate +5.0%');
});

test('5,000 rows are cut to fit, failures first, with a pointer to the rest', () => {
  const row = (metric, verdict) => ({
    ...{ metric, cell: {}, unit: 'ms', bar: 'under 10% higher', baseline: 'A', candidate: 'B', values: { A: 1, B: 2 } },
    ...{
      delta: 1,
      scale: 'relative',
      interval: [0.9, 1.1],
      samples: { A: [1], B: [2] },
      rounds: 1,
      verdict,
      blocking: false,
      reason: null,
    },
  });
  const rows = [...Array.from({ length: 4999 }, (_, index) => row(`Metric ${index}`, 'pass')), row('Culprit', 'fail')];
  const results = schema.parse({
    format: 1,
    complete: true,
    verdict: 'fail',
    blocking: true,
    pairing: 'flip',
    variants: ['A', 'B'],
    rows,
    warnings: [],
  });
  const text = renderMarkdownWithin(results, { characters: 64_000, rest: 'See the run.' });
  expect(text.length).toBeLessThanOrEqual(64_000);
  expect(text.split('\n')[4]).toContain('| Culprit |');
  expect(text).toMatch(/more rows and the details did not fit here\. See the run\.\n$/);
});
