import { expect, test } from 'vitest';
import { parseOutput } from '../../src/formats/formats';
import { flattenJson, jsonDocumentsIn } from '../../src/formats/json';
import { readTime } from '../../src/formats/load-report';
import { compilePattern, parseWithRegex } from '../../src/formats/regex';
import { readBarWords, resolveBar } from '../../src/measure/bar';
import { decodeText } from '../../src/system/files';

const json = (text) => Object.fromEntries(flattenJson(jsonDocumentsIn(text)));
const regex = (text, pattern) => Object.fromEntries(parseWithRegex(text, compilePattern(pattern)).parsed);

test.each([
  ['plain', '{"a": {"b": 1.5}}'],
  ['spread over lines, with CRLF', '{\r\n  "a": {\r\n    "b": 1.5\r\n  }\r\n}\r\n'],
  ['among log lines', '[12:00:01] starting {soon}\n{"a": {"b": 1.5}}\ndone'],
  ['coloured', '\u001b[32m{"a": {"b": \u001b[1m1.5\u001b[0m}}'],
  ['with the number as a string', '{"a": {"b": "1.5"}}'],
])('JSON %s', (_, text) => {
  expect(parseOutput(text, { format: 'json' }).field('a.b')).toEqual({ value: 1.5 });
});

test('lists and repeated documents make series', () => {
  expect(json('{"x": 1}\n{"x": 2}').x).toEqual([1, 2]);
  expect(json('[1, 2]')).toEqual({ values: [1, 2] });
  expect(json('{"runs": [{"ms": 1}, {"ms": 2}]}')).toMatchObject({ 'runs.ms': [1, 2], 'runs.1.ms': [2] });
});

test('what is not a number never becomes one', () => {
  for (const value of Object.values(json('{"a": null, "b": "", "c": true, "d": "0x10", "e": 1e999}'))) {
    expect(value[0].unreadable).toMatch(/not a number/);
  }
});

test.each([
  ['', /is empty/],
  ['all done', /no JSON/],
  ['{"x": 1}\n{"x": 2', /cut-off JSON from line 2/],
  ['{\n"inner":\n{"x": 1},\n', /cut-off JSON from line 1/],
])('%j is refused', (text, message) => {
  expect(() => parseOutput(text, { format: 'json' })).toThrow(message);
});

test('a regex gives each named group', () => {
  expect(regex('Throughput =  59184000 ops/s', String.raw`=\s+(?<ops>\d+)`)).toEqual({ ops: [59_184_000] });
  expect(regex('t=1\r\nt=2\r\n', String.raw`^t=(?P<t>\d+)$`)).toEqual({ t: [1, 2] });
  expect(regex('1,234,567 12,5 1,234.5', '(?<n>[\\d,.]+)').n).toEqual([1_234_567, 12.5, 1234.5]);
  expect(regex('1,234', '(?<n>[\\d,]+)').n[0].unreadable).toMatch(/thousands or decimals/);
  expect(() => regex('none', '(?<n>\\d+)')).toThrow(/no match/);
});

test.each(['took 1,200 ms', 'took 900.1 ms', 'took 1.2e+03 ms', 'took -5 ms'])(
  'a group that finds part of the number in "%s" is refused',
  (text) => {
    expect(regex(text, '(?<ms>\\d+) ms').ms[0].unreadable).toMatch(/only part of a number/);
  },
);

test('a separator that the regex matches does not join two numbers', () => {
  expect(regex('1,200', '(?<a>\\d+),(?<b>\\d+)')).toEqual({ a: [1], b: [200] });
  expect(regex('ms=12.9', 'ms=(?<ms>\\d+)').ms[0].unreadable).toMatch(/only part/);
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('a file in %s gives the same numbers', (_, encode) => {
  const saved = (text) => decodeText(encode(text));
  const { field } = parseOutput(saved('run;Größe\n1;1\u00a0234,5\n2;7,5\n'), { format: 'csv' });
  expect([[...field('Größe').values], readTime(saved('250µs'))]).toEqual([[1234.5, 7.5], 0.25]);
  for (const bar of ['±5%', 'under 250µs', 'under 2× higher']) {
    const limitsOf = (text) => resolveBar(readBarWords(text), { unit: 'ms' }).limits;
    expect(limitsOf(saved(bar))).toEqual(limitsOf(bar));
  }
});
