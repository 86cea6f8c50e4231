import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasProgram, ROOT } from '../support/machine.js';
import { cli, gate, project, withDefaults } from '../support/project.js';

const URL = 'http://127.0.0.1:$PORT';
const configOf = (capacity, more) => ({
  variants: { Only: null },
  vars: { MS: 100, WORKERS: 4 },
  rounds: 1,
  deploy: [{ run: `node ${join(ROOT, 'tests/fixtures/workers.js')}`, background: true }, { wait: URL }],
  benchmarks: { cap: { capacity: { http: URL, step: '700ms', ...capacity } } },
  metrics: { Capacity: { value: 'cap.rate', bar: 'over 1' } },
  ...more,
});

test.concurrent('the rate of a server with a queue is found', async () => {
  const { row, all, read } = await gate(configOf({ rates: [20, 400], while: 'p99 under 10s' }));
  // It serves 40 a second.
  expect(Math.abs(Math.log(row('Capacity').values.Only / 40)), all).toBeLessThan(Math.log(2));
  expect(read('perf-gate-results/runs/round-1/1-only/cap.log')).toMatch(/held\n[\s\S]*a queue was growing/);
});

test.concurrent.each([
  ['above the rates', { rates: [2, 4] }, {}, 'the limit is above 4 a second'],
  [
    'below the rates',
    { rates: [5, 50], while: ['p50 under 50ms'] },
    {},
    /below 5 a second.*p50 was \d+ms, not under 50ms/,
  ],
  [
    'hidden by fast failures',
    { rates: [5, 50], http: { url: URL, expect: 201 } },
    {},
    /below 5 a second.*requests failed \(status 200\)/,
  ],
  [
    "the generator's",
    { rates: [2, 16], step: '3500ms', http: { url: URL, concurrency: 4 }, while: 'p50 under 800ms' },
    { vars: { MS: 500, WORKERS: 1000 } },
    "is the load generator's, which ran out of connections",
  ],
])('a limit that is %s is no measurement', async (_, capacity, more, reason) => {
  const { code, row } = await gate(configOf(capacity, more));
  expect([code, row('Capacity').missing.Only]).toEqual([3, expect.stringMatching(reason)]);
});

// A k6 that waits for a core makes the limit the generator's, so these do not run beside each other.
test.skipIf(!hasProgram('k6')).each([
  ['fails', "http.get('http://127.0.0.1:' + (__ENV.RATE > 11 ? 1 : __ENV.PORT))"],
  ['fails its checks', "check(http.get('http://127.0.0.1:' + __ENV.PORT), { right: () => __ENV.RATE <= 11 })"],
])('a k6 script gets each rate, until it %s', async (_, iteration) => {
  const script = `import http from 'k6/http';
import { check } from 'k6';
export const options = { scenarios: { s: { executor: 'constant-arrival-rate', rate: __ENV.RATE, duration: __ENV.STEP, preAllocatedVUs: 20 } } };
export default () => ${iteration};`;
  const config = configOf({ http: undefined, k6: 'load.js', rates: [11, 12], step: '1s' });
  const { row, all } = await gate(config, { files: { 'load.js': script } });
  expect(row('Capacity').values.Only, all).toBe(11);
});

test.each([
  [{ rates: [50, 5] }, 'Write the lower rate first'],
  [{ rates: [5, 50], while: 'p99 under 10% higher' }, 'compares two sides'],
  [{ rates: [5, 50], while: 'under 200ms' }, 'must start with a request field'],
  [{ rates: [5, 50], http: { url: URL, rate: 5 } }, 'The search sets the load'],
  [{ rates: [5, 50], k6: 'load.js' }, 'has both http and k6'],
])('%j is refused', async (capacity, message) => {
  const { code, stderr } = await cli(project({ 'perf-gate.yml': withDefaults(configOf(capacity)) }), ['validate']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
