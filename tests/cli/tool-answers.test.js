import { describe, expect, test } from 'vitest';
import { SWITCH } from '../support/flagged.js';
import { hasProgram } from '../support/machine.js';
import { served, URL } from '../support/served.js';

const under = (run, handler, config) => {
  const b = { run: `${run} ${URL}/cart`, parse: 'auto' };
  return served(
    handler,
    { rounds: 3, benchmarks: { b }, metrics: { N: 'b.requests' }, ...config },
    { before: 'let n = 0;' },
  );
};
const WRK = 'wrk -t1 -c2 -d1s';
const AB = 'ab -n 100';

describe.skipIf(!hasProgram('wrk') || !hasProgram('ab')).concurrent("a load tool's request is sent again", () => {
  test('and shows the redirects that wrk takes for successes', async () => {
    const handler = "(q, r) => r.writeHead(...(on && ++n % 2 ? [302, { location: '/login' }] : [200])).end('page')";
    const { stdout, all } = await under(WRK, handler);
    expect(stdout, all).toContain('for GET /cart after the load, redirects to /login against none');
  });

  test.each(['flip', 'interleave'])('with its headers, and shows an empty answer under %s', async (pairing) => {
    const handler = `(q, r) => r.end(on && q.headers.user ? '{"items":[ ]}' : '{"items":[7]}')`;
    const { stdout, all } = await under(`${AB} -H 'user: a'`, handler, { pairing });
    expect(stdout, all).toContain('for GET /cart after the load, "items" empty, zero or missing in 100%');
  });

  test('to each side under switch', async () => {
    const handler = `(q, r) => {
      if (q.url.startsWith('/set/')) n = q.url.slice(5);
      r.end(q.url === '/flag' ? 'flag=' + n : n === 'on' ? '{"items":[ ]}' : '{"items":[7]}');
    }`;
    const { stdout, all } = await under(AB, handler, { pairing: 'switch', switch: SWITCH });
    expect(stdout, all).toContain('for GET /cart after the load, "items" empty, zero or missing in 100%');
  });

  test('and shows that only the headers have grown', async () => {
    const handler = "(q, r) => r.writeHead(200, on ? { 'content-security-policy': 'a'.repeat(200) } : {}).end('page')";
    const { results, all } = await under(WRK, handler);
    expect(results.warnings, all).toEqual([]);
  });

  test('only after the steps that count the requests', async () => {
    const b = { run: `${AB} ${URL}/cart`, parse: 'ab', after: `test $(curl -s ${URL}/count) = 100` };
    const handler = "(q, r) => r.end(q.url === '/cart' ? ++n && 'page' : String(n))";
    const { code, row, all } = await under(AB, handler, { benchmarks: { b } });
    expect([code, row('N').values['Gates on']], all).toEqual([0, 100]);
  });
});
