import { expect, test } from 'vitest';
import { flagged, SWITCH, URL } from '../support/flagged.js';
import { hasProgram } from '../support/machine.js';

const STICKY = 'globalThis.stuck ||= on; setTimeout(() => response.end(), stuck ? 150 : 2);';

test.concurrent.each([{}, { warmup: '600ms' }])(
  'a gate that stays in effect once it has been on does not pass, with %o',
  async (more) => {
    const b = { http: { url: `${URL}/work`, duration: '600ms', concurrency: 2 }, ...more };
    const { code, results, all } = await flagged(STICKY, {
      benchmarks: { b },
      rounds: { discard: more.warmup ? 0 : 1 },
    });
    expect([code, results.pairing], all).toEqual([1, 'flip']);
  },
);

test.concurrent.for([
  ['http by header', undefined, { http: { url: `${URL}/work`, headers: { 'x-flag': '$GATE' }, duration: '600ms' } }],
  ['k6 by header', undefined, { k6: 'load.js' }],
  ['k6 with a switch', SWITCH, { k6: 'load.js' }],
])('a gate that stays in effect does not pass after a warm-up of %s', async ([, steps, load], { skip }) => {
  skip(load.k6 !== undefined && !hasProgram('k6'));
  const script = `import http from 'k6/http';
export const options = { vus: 2, duration: '1s' };
export default () => void http.get('http://127.0.0.1:' + __ENV.PORT + '/work', { headers: { 'x-flag': __ENV.GATE } });`;
  const config = { switch: steps, benchmarks: { b: { ...load, warmup: '300ms' } }, rounds: { discard: 0 } };
  const { code, results, all } = await flagged(STICKY, config, { 'load.js': script });
  expect([code, results.pairing], all).toEqual([1, 'flip']);
});

test.concurrent.each([{}, { warmup: '300ms' }])(
  'a gate that stays in effect does not pass a timed command, with %o',
  async (more) => {
    const b = { run: `curl -fsS ${URL}/work`, repeat: 3, ...more };
    const { results, all } = await flagged(STICKY.replace('150', '800'), {
      benchmarks: { b },
      metrics: { Time: 'median(b.duration)' },
      rounds: { min: 3, max: 3, discard: more.warmup ? 0 : 1 },
    });
    expect([results.pairing, all]).toEqual(['flip', expect.stringContaining('did worse once every side had run')]);
  },
);

test.concurrent('a gate that stays in effect does not pass where only the second benchmark feels it', async () => {
  const load = (slow) => ({ http: { url: `${URL}/work`, headers: { slow }, duration: '600ms', concurrency: 2 } });
  const { code, results, all } = await flagged(STICKY.replace('stuck ?', "stuck && request.headers.slow === 'yes' ?"), {
    benchmarks: { a: load('no'), b: load('yes') },
  });
  expect([code, results.pairing], all).toEqual([1, 'flip']);
});

const ONCE_ON = 'globalThis.stuck ||= on; globalThis.n = (globalThis.n ?? 0) + 1;';

test.concurrent.each([
  ['redirects', 'response.writeHead(stuck ? 302 : 200).end()', 'status 302 against status 200'],
  ['empties the answers', "response.end(stuck ? '' : 'x'.repeat(900))", '0 B an answer against 900 B'],
  ['logs errors', "if (on) console.error('save failed'); response.end()", 'such as "save failed"'],
])('a gate that %s on a shared deployment gets deployments of its own', async (_, answer, said) => {
  // One stall could fail a bar on a time in two rounds, and a gate that has failed needs no other pairing.
  const config = { rounds: 2, metrics: { Dropped: { value: 'b.dropped', bar: 'at most 5 higher' } } };
  const { results, all } = await flagged(`${ONCE_ON} setTimeout(() => { ${answer} }, 40);`, config);
  expect(results.pairing, all).toBe('flip');
  expect(results.warnings.filter(({ message }) => message.includes(said))).toHaveLength(2);
});

test.concurrent('a gate that goes on slowing one request in four does not pass a bar on the tail', async () => {
  const metrics = { Tail: { value: 'b.p90', bar: 'under 50% higher' } };
  const answer = `${ONCE_ON} setTimeout(() => response.end(), stuck && n % 4 === 0 ? 400 : 2);`;
  const { code, results, all } = await flagged(answer, { metrics });
  expect([code, results.pairing], all).toEqual([1, 'flip']);
});
