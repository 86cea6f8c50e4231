import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasProgram, ROOT } from '../support/machine.js';
import { gate } from '../support/project.js';

const FIXTURE = join(ROOT, 'tests/fixtures/failing');
const url = 'http://127.0.0.1:$PORT';
const k6 = (PROTOCOL) => ({ k6: { script: join(FIXTURE, 'load.js'), env: { PROTOCOL }, args: '--quiet' } });
const CURL = `curl -fsS -m 2 ${url} | grep yes`;

/** Each with its field, and whether it looks at the answers' text. */
const DRIVERS = {
  http: [{ http: { url, duration: '500ms', concurrency: 1, timeout: '2s' } }, 'p50', false],
  'k6 over HTTP': [k6('http'), 'p50', true],
  'k6 over gRPC': [k6('grpc'), 'p50', true],
  'k6 over WebSocket': [k6('ws'), 'p50', true],
  capacity: [
    { capacity: { http: { url, timeout: '2s' }, rates: [5, 6], step: '1s', while: 'requests under 6' } },
    'rate',
    false,
  ],
  probe: [{ probe: { url, count: 3, timeout: '2s' } }, 'p50', false],
  run: [{ run: CURL, repeat: 3 }, 'duration', true],
  stages: [{ stages: { One: CURL, Two: [CURL, CURL] } }, 'Two.duration', true],
};
const FAULTS = ['refuse', '5xx', 'hang', 'crash'];
const IN_THE_TEXT = ['wrong body', 'throw'];

describe.skipIf(!hasProgram('k6')).concurrent.each(['flip', 'interleave'])('under %s', (pairing) => {
  const cells = Object.entries(DRIVERS).flatMap(([driver, [, , readsText]]) =>
    ['none', ...FAULTS, ...(readsText ? IN_THE_TEXT : [])].map((fault) => [driver, fault]),
  );

  test.each(cells)('%s with the fault "%s"', async (driver, FAULT) => {
    const [b, field] = DRIVERS[driver];
    const { code, all } = await gate({
      pairing,
      rounds: 1,
      ports: 'GRPC_PORT',
      vars: { FAULT },
      deploy: [{ run: `node ${FIXTURE}/server.mjs`, background: true }, { wait: `${url}/health` }],
      benchmarks: { b },
      metrics: { Any: { value: `max(b.${field})`, bar: 'under 1000000' } },
    });
    expect(code, all).toBe(FAULT === 'none' ? 0 : 3);
    expect(all).not.toMatch(/Gates off, round|error in .* on Gates off|configuration error/);
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('a fault that strikes only some requests', () => {
  const withFault = (FAULT, b, rounds) =>
    gate({
      rounds: { min: rounds, max: rounds, discard: 0 },
      ports: 'GRPC_PORT',
      vars: { FAULT },
      deploy: [{ run: `node ${FIXTURE}/server.mjs`, background: true }, { wait: `${url}/health` }],
      benchmarks: { b },
      metrics: { Any: { value: 'b.mean', bar: 'under 1000000' } },
    });
  const users = (PROTOCOL, duration) => {
    const SCENARIO = JSON.stringify({ executor: 'constant-vus', vus: 10, duration, gracefulStop: '0s' });
    return { k6: { script: join(FIXTURE, 'load.js'), env: { PROTOCOL, SCENARIO } } };
  };

  test.each([
    ['some hang', 'http', 3, 'hung until k6 gave up'],
    ['some dropped', 'ws', 3, 'of the WebSocket sessions ended with few or no messages'],
    ['none', 'ws', 0, 'PASS'],
  ])('%s, over %s', async (fault, protocol, expected, said) => {
    const { code, all } = await withFault(fault, users(protocol, fault === 'some hang' ? '4s' : '1s'), 3);
    expect([code, all]).toEqual([expected, expect.stringContaining(said)]);
  });

  test('connections that are closed, on which k6 tries again', async () => {
    expect((await withFault('some dropped', users('http', '1s'), 1)).all).toContain('a new connection for');
  });

  test.skipIf(!hasProgram('ab'))('connections that are closed, under ab', async () => {
    const { code, all } = await withFault('some dropped', { run: `ab -n 40 ${url}/`, parse: 'ab' }, 1);
    expect([code, all]).toEqual([3, expect.stringContaining('10 of 40 requests failed')]);
  });
});
