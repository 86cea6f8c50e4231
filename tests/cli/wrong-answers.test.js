import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served, URL } from '../support/served.js';

describe.concurrent('an answer does not pass in silence', () => {
  test('a redirect in place of the answer', async () => {
    const { stdout } = await served(`(_, r) => (on ? r.writeHead(302).end() : r.end('x'.repeat(14000)))`);
    expect(stdout).toContain('status 302 against status 200; 0 B an answer against 14 kB');
  });

  test('a redirect to another place', async () => {
    const { stdout } = await served(
      `(_, r) => r.writeHead(302, { location: on ? '/account/login?e=1' : '/account/' + n++ }).end()`,
      {},
      { before: 'let n = 0;' },
    );
    expect(stdout).toContain('redirects to /account/login?e, which the baseline never had');
  });

  test('a relative redirect to another place', async () => {
    const { stdout } = await served(`(_, r) => r.writeHead(302, { location: on ? 'login' : 'orders' }).end()`);
    expect(stdout).toContain('redirects to /login, which the baseline never had');
  });

  describe.each([
    ['http', { http: { url: URL, requests: 600, concurrency: 2 } }],
    ['probe', { probe: { url: URL, count: 4 } }],
  ])('a status of 200 under %s', (_, b) => {
    const GOOD = { data: { cart: [{ price: 12, sale: true }] }, took_ms: 3, error: null };
    test.each([
      [
        { data: GOOD.data, errors: [{ message: 'no' }] },
        'of the good answers telling of an error, going by "errors", against 0%',
      ],
      [{ ...GOOD, data: { cart: [{ price: null, sale: true }] } }, '"data.cart.price" empty, zero or missing in'],
      [{ data: { cart: [...GOOD.data.cart, { sale: true }] } }, 'some "data.cart.price" empty, zero or missing in'],
      [{ ...GOOD, data: { cart: [] } }, '"data.cart.price" empty, zero or missing in'],
      [{ next: null, error: null, took_ms: 0, data: { cart: [{ sale: true, price: 13 }] } }, undefined],
    ])('with %j in every second answer', async (other, said) => {
      const [good, bad] = [GOOD, other].map((body) => JSON.stringify(JSON.stringify(body).padEnd(100)));
      // Two of four probes could be chance.
      const rounds = b.probe ? { min: 3, max: 3, discard: 0 } : 1;
      const handler = `(_, r) => r.end(on && n++ % 2 ? ${bad} : ${good})`;
      const { stdout, warnings } = await served(handler, { benchmarks: { b }, rounds }, { before: 'let n = 0;' });
      if (said) expect(stdout).toContain(said);
      else expect(warnings).not.toContain('different-work');
    });
  });

  test.each([
    ['gzip', "pack('gzipSync', on ? BAD : GOOD, 'gzip')"],
    ['brotli', "pack('brotliCompressSync', on ? BAD : GOOD, 'br')"],
    ['a gRPC trailer', "(r.write(GOOD), r.addTrailers({ 'grpc-status': on ? 13 : 0 }), r.end())"],
    ['one deployment of three', "r.end(on && process.env.ROUND === '2' ? BAD : GOOD)"],
  ])('an error behind a status of 200 and %s', async (_, answer) => {
    const before = `const [GOOD, BAD] = ['{"total":12}', '{"error":12}'];`;
    const pack =
      "const pack = (by, body, name) => r.setHeader('content-encoding', name).end(require('zlib')[by](body));";
    const rounds = { min: 3, max: 3, discard: 0 };
    const { stdout } = await served(`(_, r) => { ${pack} ${answer} }`, { rounds }, { before });
    expect(stdout).toMatch(/100% of the good answers telling of an error, going by [^,]+, against 0%/);
  });

  test('a body that cannot be unpacked', async () => {
    const { stdout } = await served("(_, r) => (on ? r.setHeader('content-encoding', 'gzip') : r).end('{}')");
    expect(stdout).toContain('100% of the good answers being cut off, blank or not what their headers say');
  });

  test.each([
    ['a 500 that breaks off', "r.writeHead(500, CUT).write('x', () => q.socket.end())", true, '(status 500)'],
    ['a 200 that breaks off', "r.writeHead(200, CUT).write('x', () => q.socket.end())", true, 'an answer broke off'],
    ['a reset', 'q.socket.resetAndDestroy()', undefined, '"probes that met a closed connection" at 4 against 0'],
  ])('a probe that meets %s before each good answer', async (_, fault, isUnsound, said) => {
    const { row, all } = await served(
      `(q, r) => (on && q.url === '/' && n++ % 2 === 0 ? ${fault} : r.end())`,
      { benchmarks: { b: { probe: { url: `${URL}/`, count: 4 } } } },
      { before: "let n = 0; const CUT = { 'content-length': 9 };" },
    );
    expect([row('Time').unsound, all]).toEqual([isUnsound, expect.stringContaining(said)]);
  });

  test('a probe that is answered by a placeholder of the usual size', async () => {
    const { all } = await served(
      "(_, r) => r.end(on ? '<p>Back in two minutes, sorry</p>' : '<p>Three items in your basket</p>')",
      { benchmarks: { b: { probe: { url: `${URL}/`, count: 2 } } }, rounds: 3 },
    );
    expect(all).toContain('100% of the answers lacking most of the usual words');
  });

  const BY_PATH = [{ url: `${URL}/fn/$ITERATION` }, "q.url.split('/')[2]"];
  test.each([
    ['its path', ...BY_PATH, 1],
    ['its query', { url: `${URL}/fn?name=$ITERATION` }, "q.url.split('=')[1]", 1],
    ['a header', { url: `${URL}/fn`, headers: { 'X-Function': '$ITERATION' } }, "q.headers['x-function']", 1],
    ['its path, and gets it', ...BY_PATH, 0],
  ])('a probe that names the function it wants in %s', async (_, target, asked, behind) => {
    const { all } = await served(`(q, r) => r.end(JSON.stringify({ fn: 'f' + (${asked} - (on ? ${behind} : 0)) }))`, {
      benchmarks: { b: { probe: { ...target, count: 4 } } },
      rounds: 3,
    });
    expect(all.includes('"fn" no longer naming what was asked for'), all).toBe(behind > 0);
  });

  test.each([
    ['Content-Disposition', 'attachment; filename=a.html', 'content-disposition: attachment'],
    ['Refresh', '0; url=/login', 'refresh'],
    ['Content-Disposition', 'inline', undefined],
  ])('a page that gains the header %s: %s', async (name, value, said) => {
    const { all } = await served(`(_, r) => r.writeHead(200, on ? { '${name}': '${value}' } : {}).end('<p>Cart</p>')`, {
      benchmarks: { b: { http: { url: `${URL}/`, duration: '300ms' } } },
    });
    expect(/answers with the header (.*?), which/.exec(all)?.[1], all).toBe(said);
  });

  const CREATE = { 'before-each': `curl -fsS ${URL}/create` };
  test.each([
    ['probe', { probe: { url: `${URL}/`, count: 1, ...CREATE } }],
    ['run', { run: `curl -fsS ${URL}/`, ...CREATE }],
  ])('a cost that moves into the before-each of %s', async (_, b) => {
    const { all } = await served("(q, r) => setTimeout(() => r.end('ok'), on && q.url === '/create' ? 1000 : 0)", {
      benchmarks: { b },
      rounds: { min: 3, max: 3, discard: 0 },
      metrics: { Time: b.run ? 'b.duration' : 'b.p50' },
    });
    expect([all.includes('spent longer in before-each'), all.includes('did other work')], all).toEqual([true, false]);
  });

  test('the work of two variants that a metric compares, where the first has no load', async () => {
    const variants = Object.fromEntries(
      ['A', 'B', 'C'].map((name) => [name, { vars: { GATE: name === 'C' ? 'on' : 'off' } }]),
    );
    const only = ['B', 'C'];
    const benchmarks = { a: { run: 'true' }, b: { only, http: { url: URL, requests: 30 } } };
    const config = { variants, benchmarks, metrics: { Time: { value: 'b.p50', only } } };
    const { all } = await served(`(_, r) => r.writeHead(on ? 302 : 200).end()`, config);
    expect(all).toContain('b on C did other work than on B: status 302 against status 200');
    const compared = { variants, metrics: { Time: { value: 'b.p50', compare: only } } };
    const result = await served(`(_, r) => r.writeHead(on ? 302 : 200).end()`, compared);
    expect(result.all).toContain('b on C did other work than on B');
  });

  test.skipIf(!hasProgram('k6'))('a rare endpoint with other answers, and a script that warns', async () => {
    const script = `import http from 'k6/http';
      export const options = { iterations: 100 };
      export default () => { if (http.get(__ENV.AT + (__ITER % 16 ? '/a' : '/pay')).body === '{}') console.warn('odd'); };`;
    const handler = "(q, r) => r.end(q.url === '/a' ? 'x'.repeat(5000) : on ? '{}' : 'x'.repeat(200))";
    const config = { benchmarks: { b: { k6: { script: 'load.js', env: { AT: URL } } } } };
    const { stdout } = await served(handler, config, { files: { 'load.js': script } });
    expect(stdout).toMatch(/\d+ B an answer of GET \/pay against \d+ B/);
    expect(stdout).toContain('7 mentions of failure in its output, such as "odd"');
  });

  test('a few answers that are empty', async () => {
    const { stdout } = await served(
      `(_, r) => r.end(on && ++n % 15 === 0 ? '' : 'x'.repeat(1000))`,
      {},
      { before: 'let n = 0;' },
    );
    expect(stdout).toContain('some answers of 0 B against none under 1 kB');
  });
});
