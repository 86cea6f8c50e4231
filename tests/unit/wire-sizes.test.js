import { expect, test } from 'vitest';
import { withComparableSizes } from '../../src/analysis/wire-sizes';
import { contentsOf } from '../../src/formats/answer-contents';

const workOf = (endpoint, messages, bytes, size) => ({
  ...{ requests: 10, messages, bytes },
  sampledByEndpoint: new Map([[endpoint, { contents: contentsOf([{ body: 'x'.repeat(size), size }]) }]]),
});

test.each([
  ['a gRPC stream of the same messages', 'gRPC /Shop/Watch', 100, 30, undefined],
  ['a gRPC stream of far smaller messages', 'gRPC /Shop/Watch', 100, 10, 3000],
  ['gRPC calls', 'gRPC /Shop/Get', undefined, 30, 3000],
  ['a WebSocket', 'WS /feed', 100, 30, 3000],
])('the bytes on the wire that are compared for %s', (_, endpoint, messages, size, bytes) => {
  const [[, own]] = withComparableSizes([
    [workOf(endpoint, messages, 4000, 30), workOf(endpoint, messages, 3000, size)],
  ]);
  expect(own.bytes).toBe(bytes);
});

test.each([
  ['compressed', 2000, undefined],
  ['compressed and far shorter', 1000, 9000],
  ['only shorter', 80, 9000],
])('the size on the wire of WebSocket messages that are %s', (_, size, bytes) => {
  const [[, own]] = withComparableSizes([
    [workOf('WS /chat', 100, 202_000, 2000), workOf('WS /chat', 100, 9000, size)],
  ]);
  expect(own.bytes).toBe(bytes);
});

test.each([
  ['the same', 30, undefined],
  ['smaller', 25, 3000],
])('the size on the wire of HTTP answers whose bodies are %s', (_, size, bytes) => {
  const [[, own]] = withComparableSizes([
    [workOf('GET /', undefined, 4000, 30), workOf('GET /', undefined, 3000, size)],
  ]);
  expect(own.bytes).toBe(bytes);
});

test.each([
  ['at another level', 9000, 3000, undefined],
  ['and shorter', 8000, 3000, 3000],
  ['to almost nothing', 9000, 200, 200],
])('the size on the wire of a body that is compressed %s', (_, size, bytes, compared) => {
  const headers = new Map([['content-encoding', 'gzip']]);
  const packed = (size, bytes) => ({ requests: 1, bytes, contents: contentsOf([{ body: 'x', size, headers }]) });
  expect(withComparableSizes([[packed(9000, 4000), packed(size, bytes)]])[0][1].bytes).toBe(compared);
});
