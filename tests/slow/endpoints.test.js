import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served } from '../support/served.js';

const BY_ENDPOINT = { value: 'b.p50', by: 'endpoint', bar: 'under 100% higher or under 100ms higher' };

/** Each iteration asks for the paths that `paths`, an expression, gives. */
function loaded(handler, paths, config) {
  const script = `import http from 'k6/http';
import exec from 'k6/execution';
export const options = { vus: 6, iterations: 6 };
export default function () {
  const at = exec.scenario.iterationInTest;
  for (const path of ${paths}) http.get('http://127.0.0.1:' + __ENV.PORT + path, { tags: { team: path[1] } });
}`;
  const all = { benchmarks: { b: { k6: 'load.js' } }, metrics: { Latency: BY_ENDPOINT }, ...config };
  return served(handler, all, { files: { 'load.js': script } });
}

describe.skipIf(!hasProgram('k6')).concurrent('endpoints', () => {
  test('the one that got slower is named, the others are folded, and a rare one is not judged', async () => {
    const handler = `(q, r) => setTimeout(() => r.end(), on && q.url.startsWith('/orders') ? 1500 : 100)`;
    const metrics = { Latency: BY_ENDPOINT, Teams: { value: 'median(b.http_req_waiting)', by: 'team' } };
    const { code, read, results } = await loaded(handler, `['/a', '/b', '/orders/' + at, ...(at ? [] : ['/rare'])]`, {
      metrics,
    });
    const report = read('perf-gate-results/report.md');
    expect(code, report).toBe(1);
    expect(report).toMatch(/^### .* GET \/orders\/:id is [\d.]+ times slower/);
    expect(report).toMatch(/\| Latency, 2 other endpoints \|.*PASS/);
    expect(report).toMatch(/Too few samples to be judged: .*GET \/rare/);
    expect(results.rows.flatMap(({ cell }) => cell.team ?? []).sort()).toEqual(['a', 'b', 'o', 'r']);
  });

  test('a new one is reported, and is left out of the pooled figures of both sides', async () => {
    const handler = `(q, r) => (q.url === '/new' && !on ? r.writeHead(404).end() : setTimeout(() => r.end(), q.url === '/new' ? 2000 : 200))`;
    const metrics = {
      Latency: BY_ENDPOINT,
      Limit: { ...BY_ENDPOINT, bar: 'under 1.5s' },
      Wide: { ...BY_ENDPOINT, bar: 'under 60s' },
      Max: { value: 'b.max', bar: 'under 4x higher' },
      Rate: { value: 'b.rps', bar: 'under 4x lower' },
    };
    const { code, stdout, warnings } = await loaded(handler, `['/a', '/new']`, { metrics });
    expect(code, stdout).toBe(0);
    expect(stdout).toContain('New, and not compared: GET /new');
    expect(stdout.match(/\w+ misses its fixed limit for GET \/new/g)).toEqual([
      'Limit misses its fixed limit for GET /new',
    ]);
    expect(warnings).not.toContain('different-work');
  });

  test.each([
    ['is lost by the candidate', 'on', 404],
    ['is on neither side', 'true', 404],
    ['is broken on the baseline', '!on', 500],
  ])('one that %s is an ERROR', async (_, condition, status) => {
    const { code, stdout } = await loaded(
      `(q, r) => r.writeHead(q.url === '/b' && ${condition} ? ${status} : 200).end()`,
      `['/a', '/b']`,
    );
    expect([code, stdout]).toEqual([3, expect.stringMatching(/requests (to GET \/b )?failed/)]);
  });

  test('one that always fails is an ERROR even below max-errors, with no "by"', async () => {
    const handler = `(q, r) => r.writeHead(on && q.url === '/pay' ? 500 : 200).end()`;
    const metrics = { Time: { value: 'b.p50', bar: 'under 10s' } };
    const { code, stdout } = await loaded(handler, `[...Array(110).fill('/a'), '/pay']`, { metrics });
    expect([code, stdout]).toEqual([3, expect.stringContaining('100% of the requests to GET /pay failed')]);
  });

  test('a tag that no sample has is an ERROR', async () => {
    const { code, stdout } = await loaded('(_, r) => r.end()', `['/a']`, {
      metrics: { Latency: { ...BY_ENDPOINT, by: 'taem' } },
    });
    expect([code, stdout]).toEqual([3, expect.stringContaining('no sample of k6 has the tag "taem"')]);
  });
});
