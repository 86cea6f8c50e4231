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
