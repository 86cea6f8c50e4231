import { expect, test } from 'vitest';
import { sampledDifferences } from '../../src/analysis/sampled-differences';
import { contentsOf } from '../../src/formats/answer-contents';

const sampled = (bodies) => ({
  requests: 40,
  sampledByEndpoint: new Map(
    ['GET /a', 'GET /b'].map((name, at) => {
      const body = typeof bodies[at] === 'string' ? bodies[at] : JSON.stringify(bodies[at]);
      return [name, { requests: 20, contents: contentsOf(Array(20).fill({ request: name, body })) }];
    }),
  ),
});
const [LAMP, DESK] = [{ name: 'lamp' }, { name: 'desk' }];
const MISROUTED = ['for GET /b, the answers that the baseline gives to GET /a'];

test.each([
  ["another's fields", [LAMP, DESK], [LAMP, LAMP], MISROUTED],
  ["another's text", ['lamp', 'desk'], ['lamp', 'lamp'], MISROUTED],
  [
    "another's fields and the gate's name",
    [LAMP, DESK].map((each) => ({ ...each, mode: 'old' })),
    Array(2).fill({ ...LAMP, mode: 'new' }),
    MISROUTED,
  ],
  ['its own', [LAMP, DESK], [LAMP, DESK], []],
  ['a new text', [LAMP, DESK], [LAMP, { name: 'sofa' }], []],
  [
    "its own, but for another's mode",
    [
      { ...LAMP, mode: 'new' },
      { ...DESK, mode: 'old' },
    ],
    [LAMP, DESK].map((each) => ({ ...each, mode: 'new' })),
    [],
  ],
])('an endpoint that answers with %s', (_, usual, own, said) => {
  expect(sampledDifferences(Array(3).fill([sampled(usual), sampled(own)]))).toEqual(said);
});
