import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served, URL } from '../support/served.js';

const NUMBERS = Array.from({ length: 30 }, (_, n) => n);
const files = {
  'bodies.txt': NUMBERS.join('\n'),
  'load.js': `import http from 'k6/http';
    export const options = { iterations: 30, maxRedirects: 0 };
    export default () => { http.post(__ENV.AT, String(__ITER)); };`,
};
const DRIVERS = {
  http: { http: { url: URL, bodies: 'bodies.txt', requests: 30, concurrency: 1 } },
  probe: { probe: { url: URL, count: 4 } },
  k6: { k6: { script: 'load.js', env: { AT: URL } } },
};
const LONG = "r.write('<td>row</td>'.repeat(9000))";

describe.concurrent.each(Object.entries(DRIVERS))('under %s', (driver, b) => {
  const isMissing = driver === 'k6' && !hasProgram('k6');
  const gate = (handler) => served(handler, { benchmarks: { b } }, { files });

  test.skipIf(isMissing).each([
    [
      'a lost cookie',
      "r.setHeader('set-cookie', [on ? 'session=; Max-Age=0' : 'session=abc', 'theme=dark']).end()",
      'the cookie "session" empty, zero or missing in 100%',
    ],
    [
      'a cookie for another path',
      "r.setHeader('set-cookie', on ? 'id=7; Path=/internal' : 'id=7').end()",
      'the scope of the cookie "id": / changed',
    ],
    [
      'a cookie for another domain',
      "r.setHeader('set-cookie', 'id=7; domain=' + (on ? 'app.internal' : 'shop.test')).end()",
      'the scope of the cookie "id": shop.test/ changed',
    ],
    [
      'another allowed origin',
      "r.setHeader('access-control-allow-origin', on ? 'https://a.test' : 'https://b.test').end()",
      'the header access-control-allow-origin: https://b.test changed',
    ],
    [
      'fewer allowed methods',
      "r.setHeader('access-control-allow-methods', on ? 'GET' : 'GET, POST').end()",
      'the header access-control-allow-methods: post changed',
    ],
    [
      'the same terms in other words',
      `r.setHeader('access-control-allow-methods', on ? 'put,post,get' : 'GET, POST')
        .setHeader('access-control-allow-origin', 'http://localhost:' + process.env.PORT)
        .setHeader('set-cookie', on ? 'id=7; HttpOnly; Path=/' : 'id=8').end()`,
      undefined,
    ],
    [
      'a link to another host',
      "r.end(JSON.stringify({ file: on ? 'http://app_back/a' : 'http://shop.test/a' }))",
      'the host of "file": shop.test changed',
    ],
    ["a link to the side's own port", "r.end(JSON.stringify({ file: 'http://' + q.headers.host }))", undefined],
    [
      'another name for one type',
      "r.setHeader('content-type', (on ? 'application' : 'text') + '/javascript').end('a')",
      undefined,
    ],
    [
      'a packed text without its header',
      "r.writeHead(200, { 'content-type': 'text/plain', ...(!on && { 'content-encoding': 'gzip' }) }).end(require('zlib').gzipSync('a'))",
      'not what their headers say',
    ],
    ['a lost link', "r.setHeader(on ? 'vary' : 'link', 'next').end()", 'the header link empty, zero or missing'],
    [
      'an error at the end of a long page',
      `(${LONG}, r.end(on ? '502 Bad Gateway' : 'Total: 9000 EUR'))`,
      '100% of the good answers telling of an error',
    ],
    [
      'a redirect without its cookie',
      "q.url === '/' ? r.writeHead(303, { location: '/', ...(!on && { 'set-cookie': 'a=1' }) }).end() : r.end()",
      'the cookie "a"',
    ],
    ['a gRPC status', "r.setHeader('grpc-status', on ? 13 : 0).end()", 'telling of an error'],
    ['a header for errors', "r.setHeader(on ? 'x-amz-function-error' : 'age', 1).end()", 'telling of an error'],
    ['other headers of the transport', "r.setHeader(on ? 'x-cache' : 'etag', 'a').end()", undefined],
  ])('%s', async (_, answer, said) => {
    const { stdout, warnings, all } = await gate(`(q, r) => ${answer}`);
    if (said) expect(stdout, all).toContain(said);
    else expect(warnings, all).not.toContain('different-work');
  });

  // A probe sends the same request each time.
  if (driver === 'probe') return;
  test.skipIf(isMissing)('one answer to every request', async () => {
    const { stdout, all } = await gate(
      "(q, r) => { let text = ''; q.on('data', (part) => (text += part)).on('end', () => r.end((on ? '0' : text).padStart(9))); }",
    );
    expect(stdout, all).toContain('97% of the requests getting the same answer as a different one against 0%');
  });
});

describe.concurrent.each([
  ['http', { http: { url: URL, method: 'HEAD', requests: 30, concurrency: 1 } }],
  ['k6', DRIVERS.k6],
])('an answer to HEAD under %s', (driver, b) => {
  test.skipIf(driver === 'k6' && !hasProgram('k6')).each([
    ['is smaller', "{ 'content-length': 2000 }", true],
    ['has its size', "{ 'content-length': 200000 }", false],
    ['does not state its size', '{}', false],
  ])('%s', async (_, headers, isSaid) => {
    const handler = `(q, r) => r.writeHead(200, on && q.method === 'HEAD' ? ${headers} : { 'content-length': q.method === 'HEAD' ? 200000 : 0 }).end()`;
    const script = files['load.js'].replace('post(__ENV.AT, String(__ITER))', 'head(__ENV.AT)');
    const { stdout, warnings, all } = await served(handler, { benchmarks: { b } }, { files: { 'load.js': script } });
    expect([warnings.includes('different-work'), stdout.includes('2 kB an answer against 200 kB')], all).toEqual([
      isSaid,
      isSaid,
    ]);
  });
});
