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

  test('and shows a page in place of the JSON that curl discards', async () => {
    const b = { run: `for n in 1 2 3; do curl -fsS -o /dev/null ${URL}/cart; done` };
    const handler = `(q, r) => r.setHeader('content-type', on ? 'text/html' : 'application/json').end('[7]')`;
    const { stdout, all } = await under('', handler, { benchmarks: { b }, metrics: { T: 'b.duration' } });
    expect(stdout, all).toMatch(/for GET \/cart after the load, .*text\/html/);
  });

  test('and shows what the filter after curl does not check', async () => {
    const b = { run: `curl -fsS "${URL}/cart?a=1&b=2" | grep -q items` };
    const handler = `(q, r) => r.end(on ? '{"items":[ ]}' : '{"items":[7]}')`;
    const { stdout, all } = await under('', handler, { benchmarks: { b }, metrics: { T: 'b.duration' } });
    expect(stdout, all).toContain('for GET /cart after the load, "items" empty');
  });

  test.skipIf(!hasProgram('hyperfine'))('and shows the failures of a curl under hyperfine', async () => {
    const b = { run: `hyperfine -N -r 3 "curl -s ${URL}/cart"`, parse: 'hyperfine' };
    const handler = "(q, r) => r.writeHead(on && q.url === '/cart' ? 500 : 200).end('page')";
    const { code, all } = await under('', handler, {
      benchmarks: { b },
      metrics: { T: { value: 'b.mean', bar: 'under 10s' } },
    });
    expect([code, all]).toEqual([3, expect.stringContaining("100% of the tool's requests failed")]);
  });

  test.each([
    [AB, false],
    [`echo 'request = function() return wrk.format() end' > r.lua; ${WRK} -s r.lua`, true],
  ])('or else the report says so (%#)', async (run, isSaid) => {
    const metrics = { Errors: { value: 'b.errors', bar: 'exactly 0' } };
    const { stdout, all } = await under(run, "(q, r) => r.end('page')", { rounds: 1, metrics });
    expect(stdout.includes('the answers behind Errors were not seen'), all).toBe(isSaid);
  });

  test.skipIf(!hasProgram('k6')).each([
    ['', true],
    ["check(answer, { page: ({ body }) => body === 'page' })", false],
  ])('as it does for a script that checks nothing (%#)', async (check, isSaid) => {
    const script = `import http from 'k6/http'; import { check } from 'k6';
export default () => { const answer = http.get('http://127.0.0.1:' + __ENV.PORT); ${check} }`;
    const b = { run: 'k6 run -q -i 30 --summary-export s.json load.js', parse: { format: 'k6', from: 's.json' } };
    const config = { benchmarks: { b }, metrics: { Errors: { value: 'b.errors', bar: 'exactly 0' } } };
    const { stdout, all } = await served("(q, r) => r.end('page')", config, { files: { 'load.js': script } });
    expect(stdout.includes('the answers behind Errors were not seen'), all).toBe(isSaid);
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
    // A busy machine may starve wrk, which draws warnings of another kind.
    const ofSizes = results.warnings.filter(({ message }) => /\d k?B\b/.test(message));
    expect([ofSizes, all]).toEqual([[], expect.stringContaining('The size of an answer rose')]);
  });

  test('only after the steps that count the requests', async () => {
    const b = { run: `${AB} ${URL}/cart`, parse: 'ab', after: `test $(curl -s ${URL}/count) = 100` };
    const handler = "(q, r) => r.end(q.url === '/cart' ? ++n && 'page' : String(n))";
    const { code, row, all } = await under(AB, handler, { benchmarks: { b } });
    expect([code, row('N').values['Gates on']], all).toEqual([0, 100]);
  });

  test.each([
    ['the system ends with the run', {}, true],
    ['a later step may count the writes', { undeploy: 'true' }, false],
    ['setup started something', { setup: { run: 'sleep 60', background: true } }, false],
  ])('a write, if %s', async (_, config, isSent) => {
    const handler = `(q, r) => r.end(on && q.method === 'POST' ? '{"items":[ ]}' : '{"items":[7]}')`;
    const { code, stdout, all } = await under(`${AB} -m POST`, handler, config);
    expect([code, stdout.includes('for POST /cart after the load, "items" empty')], all).toEqual([0, isSent]);
  });

  test('over as many connections, and shows what only fails then', async () => {
    const handler = `(q, r) => {
      const isFull = ++n > 4 && on;
      setTimeout(() => n-- && r.end(isFull ? '{"error":[7]}' : '{"items":[7]}'), 50);
    }`;
    const { stdout, all } = await under(`${AB} -c 20`, handler);
    expect(stdout, all).toMatch(/for GET \/cart after the load, .*"(items|error)"/);
  });

  test('and shows the failures that a filter hides', async () => {
    const b = { run: `${AB} ${URL}/cart | grep Total:`, parse: { regex: 'Total: +(?<least>\\d+)' } };
    const metrics = { N: { value: 'b.least', bar: 'under 9000' } };
    const handler = "(q, r) => r.writeHead(on && q.url === '/cart' ? 500 : 200).end('page')";
    const { code, results, all } = await under(AB, handler, { benchmarks: { b }, metrics });
    expect([code, all]).toEqual([
      3,
      expect.stringContaining("100% of the tool's requests failed when they were sent again"),
    ]);
    expect(results.warnings.map(({ code }) => code)).toContain('errors-uncounted');
  });
});

describe.skipIf(!hasProgram('hey')).concurrent('under hey', () => {
  const HEY = 'hey -n 100 -c 2';

  test('an answer that breaks off is named', async () => {
    const handler = `(q, r) => on && q.url === '/cart' && ++n % 2
      ? r.writeHead(200, { 'content-length': 4 }).write('pa', () => r.destroy()) : r.end('page')`;
    const { stdout, all } = await under(HEY, handler);
    expect(stdout, all).toContain('requests that failed or broke off against none');
  });

  test('compression is no other work', async () => {
    const handler = `(q, r) => on && q.headers['accept-encoding']
      ? r.setHeader('content-encoding', 'gzip').end(require('zlib').gzipSync('page')) : r.end('page')`;
    const { results, all } = await under(HEY, handler);
    expect(results.warnings, all).toEqual([]);
  });
});

test.concurrent.each([
  ['stops early', 'on ? 10 : 20', "its log has only 10 of the baseline's 20 different requests"],
  ['gets smaller answers', '20', '8 kB of answers against 10 kB', 'on ? 400 : 500'],
])('a timed client that %s is named', async (_, pages, said, size = '0') => {
  const handler = `(q, r) => {
    console.log('GET ' + q.url);
    r.writeHead(Number(q.url.slice(1)) >= (${pages}) ? 404 : 200).end('a'.repeat(${size}));
  }`;
  const b = { run: `for page in $(seq 20); do curl -s --fail-with-body ${URL}/$page || break; done` };
  const { stdout, all } = await served(handler, { rounds: 3, benchmarks: { b }, metrics: { Time: 'b.duration' } });
  expect(stdout, all).toContain(said);
});
