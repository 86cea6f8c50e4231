import { expect, test } from 'vitest';
import { manyRows } from '../../bench/support/many-rows.js';
import { peerNoise } from '../../src/analysis/peer-noise';
import { decideBar } from '../../src/analysis/stopping-rule';
import { K6Samples } from '../../src/formats/tools/k6-samples';
import { judge } from '../../src/lib';
import { endpointOf } from '../../src/measure/endpoints';

function samplesOf(requests, by = []) {
  const samples = new K6Samples([], by);
  for (const [tags, metric = 'http_req_duration'] of requests) {
    const data = { time: '2025-01-01T00:00:00Z', value: 5, tags: { method: 'GET', status: '200', ...tags } };
    samples.add(JSON.stringify({ metric, type: 'Point', data }));
  }
  return samples;
}

test.each([
  ['http://a:1/orders/17?page=2', '/orders/:id'],
  ['https://a/u/0b9c1a52-7d1e-4c3b-9a55-2f6a1f0c8e11/cart', '/u/:id/cart'],
  ['http://a/orders/${}/items', '/orders/:id/items'],
  ['http://a/api/v2/oauth2/sha256', '/api/v2/oauth2/sha256'],
  ['http://a?x=/b', '/'],
  ['http://a/assets/app.b7e01acf.js', '/assets/:id'],
  ['http://a/assets/index-BxKqa_9f.css', '/assets/:id'],
  ['http://a/assets/app.richText.js', '/assets/app.richText.js'],
  ['http://a/1.1/posts/47.json', '/1.1/posts/:id'],
])('%s is the endpoint %s', (url, path) => {
  expect(endpointOf('GET', url)).toBe(`GET ${path}`);
});

test("an endpoint is the script's own name, a gRPC method, or the method and the path", () => {
  const samples = samplesOf([
    [{ name: 'login' }],
    [{ name: 'http://a/x', method: 'POST' }],
    [{ name: '${}/posts/${}', method: 'DELETE' }],
    [{ name: '/shop.Cart/Add', service: 'shop.Cart', status: '0' }, 'grpc_req_duration'],
  ]);
  expect([...samples.breakdown()('endpoint').keys()]).toEqual([
    'login',
    'POST /x',
    'DELETE /posts/:id',
    'shop.Cart/Add',
  ]);
});

test.each([
  ['20 words that each come once', 20, 1, ['GET /home', 'GET /:id']],
  ['20 words that each come often', 20, 5, 21],
  ['5 words that each come once', 5, 1, 6],
])('beside a busy endpoint, %s', (_, words, times, expected) => {
  const requests = Array.from({ length: words * times }, (_each, at) => [
    { name: `http://a/${'x'.repeat(1 + (at % words))}` },
  ]);
  const names = [
    ...samplesOf([...Array(30).fill([{ name: 'http://a/home' }]), ...requests])
      .breakdown()('endpoint')
      .keys(),
  ];
  expect(Array.isArray(expected) ? names : names.length).toEqual(expected);
});

test('ten thousand URLs or tags make a few rows, and lose no request', () => {
  const word = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');
  const requests = Array.from({ length: 10_000 }, (_, at) => [
    { name: `http://a/p/${word(at)}/reviews`, user: word(at) },
  ]);
  const breakdown = samplesOf([...requests, [{ name: 'http://a/checkout' }]], ['user']).breakdown();
  expect([...breakdown('endpoint')].map(([name, { tally }]) => [name, tally.requests])).toEqual([
    ['GET /p/:id/reviews', 10_000],
    ['GET /checkout', 1],
  ]);
  expect([breakdown('user').size, breakdown('user').get('(other)').tally.requests]).toEqual([201, 9800]);
});

test.each([
  [0.6, 0.7, 'pass'],
  [60, 66, 'pass'],
  [60, 70, 'fail'],
])('from %d to %d ms is a %s under a bar with a floor', (before, after, verdict) => {
  const input = { baseline: Array(3).fill(before), candidate: Array(3).fill(after) };
  expect(judge({ ...input, bar: 'under 15% higher or under 1ms higher' }).verdict).toBe(verdict);
});

test('a floor does not hold up a FAIL that is far above it', () => {
  const input = { baseline: [9, 14, 8], candidate: [45, 72, 39], maxRounds: 12 };
  expect(judge({ ...input, bar: 'under 25% higher or under 1ms higher' })).toMatchObject({
    verdict: 'fail',
    rounds: 3,
  });
});

test('fifty endpoints do not make many false alarms, or many rounds', () => {
  const simulate = (options) => manyRows({ decideBar, peerNoise }, { gates: 150, ...options });
  expect(simulate({ noise: 0.1 }).blocked).toBeLessThanOrEqual(0.02);
  expect(simulate({ noise: 0.1, change: 1 }).blocked).toBeGreaterThanOrEqual(0.98);
  expect(simulate({ noise: 0.05 }).rounds).toBeLessThanOrEqual(6);
});
