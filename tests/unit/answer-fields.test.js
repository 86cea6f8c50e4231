import { expect, test } from 'vitest';
import { contentsOf } from '../../src/formats/answer-contents';
import { BodyEnds, endsOf } from '../../src/formats/body-ends';
import { failedOutcomes } from '../../src/formats/json-logs';
import { warningsAgainst } from '../support/work.js';

/** 200 answers, which take the given bodies in turn. */
const answering = (bodies) => ({
  requests: 200,
  contents: contentsOf(Array.from({ length: 200 }, (_, n) => ({ body: JSON.stringify(bodies[n % bodies.length]) }))),
});
const [PRICED, FREE] = [{ id: 1, price: 5 }, { id: 2 }];

test.each([
  ['a field lost from later items', [[PRICED, PRICED]], [[PRICED, FREE]], 'some "price" empty'],
  ['a field lost from an inner list', [[{ a: [PRICED, PRICED] }]], [[{ a: [PRICED, FREE] }]], 'some "a.price" empty'],
  ['a field that few items had', [[FREE, PRICED]], [[FREE, FREE]], '"price" empty'],
  ['items in another order', [[PRICED, FREE]], [[FREE, PRICED]]],
  ['a list that has grown', [[PRICED, FREE]], [[PRICED, FREE, FREE, FREE]]],
  ['a true that turns false', [{ erfolg: true }], [{ erfolg: false }], '"erfolg": true changed in 100%'],
  [
    'a false that turns true at times',
    [{ cut: false }],
    [{ cut: false }, { cut: true }],
    '"cut": false changed in 50%',
  ],
  ['the gate itself', [{ pooled: false }], [{ pooled: true }]],
  ['cache hits', [{ cached: false }], [{ cached: false }, { cached: true }]],
  ['a flag that varies anyway', [{ sale: true }, { sale: false }], [{ sale: false }]],
])('answers with %s', (_, usual, own, said) => {
  const change = answering(own);
  expect(warningsAgainst(answering(usual), change, change, change)).toEqual(
    said ? [expect.stringContaining(said)] : [],
  );
});

test.each([1, 700, 31_999, 65_536])('the ends of a body are the same in chunks of %i bytes', (size) => {
  for (const length of [0, 500, 33_000, 100_000]) {
    const body = Buffer.from(Array.from({ length }, (_, at) => at % 251));
    const ends = new BodyEnds();
    for (let at = 0; at < length; at += size) ends.add(body.subarray(at, at + size));
    expect(ends.text()).toBe(endsOf(body));
    expect(ends.text()).toHaveLength(Math.min(length, 34_000));
  }
});

test.each([
  [{ delivered: false }, ['delivered: false']],
  [{ mail: { sent: false } }, ['mail.sent: false']],
  [{ dropped: true }, ['dropped: true']],
  [{ delivered: true, dropped: false, cached: false, pooled: false }, []],
])('the failures in the log line %j', (line, failures) => {
  expect([...failedOutcomes([JSON.stringify(line)], {}).keys()]).toEqual(failures);
});
