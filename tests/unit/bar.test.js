import { expect, test } from 'vitest';
import { readBarWords, resolveBar } from '../../src/measure/bar';

const resolve = (text, context = { unit: 'ms' }) => resolveBar(readBarWords(text), context);

/** The bar as inequalities, such as "relative <= -0.2". */
function inequalities(text, context) {
  const { scale, limits } = resolve(text, context);
  const parts = limits.map(
    ({ side, strict, at }) => `${side === 1 ? '<' : '>'}${strict ? '' : '='} ${Number(at.toPrecision(12))}`,
  );
  return `${scale} ${parts.join(' and ')}`;
}

test.each([
  ['at least 20% lower', 'relative <= -0.2'],
  ['≥20% lower', 'relative <= -0.2'],
  ['>= 20 % LOWER', 'relative <= -0.2'],
  ['under 10% higher', 'relative < 0.1'],
  ['under 10% lower', 'relative > -0.1'],
  ['over 5% higher', 'relative > 0.05'],
  ['<10% regression', 'relative < 0.1', { better: 'lower' }],
  ['<10% regression', 'relative > -0.1', { better: 'higher' }],
  ['at most 10% worse', 'relative >= -0.1', { better: 'higher' }],
  ['at least 10% better', 'relative <= -0.1', { better: 'lower' }],
  ['under 10% higher', 'relative < 0.1', { better: 'higher' }],
  ['at least 50% of baseline', 'relative >= -0.5'],
  ['at least 2x of baseline', 'relative >= 1'],
  ['at least 2× lower', 'relative <= -0.5'],
  ['within 5%', 'relative <= 0.05 and >= -0.05'],
  ['±5ms', 'difference <= 5 and >= -5'],
  ['at most 5ms higher', 'difference <= 5'],
  ['at most 5 higher', 'difference <= 5', {}],
  ['at most 0.5pp lower', 'difference >= -0.005', { unit: '%' }],
  ['at least 99%', 'absolute >= 0.99', { unit: '%' }],
  ['under 200ms', 'absolute < 200'],
  ['under 1.5 s', 'absolute < 1500'],
  ['under 2', 'absolute < 2000', { unit: 's' }],
  ['≤50MB', 'absolute <= 50000000', { unit: 'KiB' }],
  ['at least 1,000 req/s', 'absolute >= 1000', { unit: 'req/s' }],
  ['under 1e-6', 'absolute < 0.000001', {}],
  ['exactly 0', 'absolute <= 0 and >= 0'],
])('%s means %s', (text, meaning, context) => {
  expect(inequalities(text, context)).toBe(meaning);
});

test('exact bars, perfect shares and every-run bars are invariants', () => {
  expect(resolve('exactly 0').everyRun).toBe(true);
  expect(resolve('at least 100%', { unit: '%' }).everyRun).toBe(true);
  expect(resolve('under 5ms', { unit: 'ms', everyRun: true }).everyRun).toBe(true);
  expect(resolve('at most 0', { unit: '%' }).everyRun).toBe(true);
  expect(resolve('under 5ms').everyRun).toBe(false);
});

test.each([
  ['20% lower', /Start with at least/],
  ['at least 20% faster', /cannot be read/],
  ['under 1,5ms', /cannot be read/],
  ['under', /cannot be read/],
  ['under 10%', /add lower or higher/],
  ['under 5MB', /is in MB, but the metric is in ms/],
  ['under 5ms', /Add "unit:"/, {}],
  ['<10% regression', /better: lower/, {}],
  ['at least -5% lower', /minus sign/],
  ['at least 150% lower', /over 100% lower/],
  ['at least 2x', /needs a direction/],
  ['within 5% lower', /both ways/],
  ['exactly 5% lower', /within 5%/],
  ['at least 99', /Add % or pp/, { unit: '%' }],
  ['under 10% higher', /absolute bar/, { everyRun: true }],
])('%s is refused', (text, message, context) => {
  expect(() => resolve(text, context)).toThrow(message);
});
