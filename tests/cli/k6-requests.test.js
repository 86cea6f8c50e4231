import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served } from '../support/served.js';
import { SESSION, SESSIONS, underK6 } from '../support/under-k6.js';

test.skipIf(!hasProgram('k6')).concurrent.each([
  ['({ price: on ? 1e6 + ++count : sent.price })', '"price" no longer naming what was asked for'],
  ['({ costs: [on ? 1e6 + ++count : ++count, 0.5] })', "lying beyond the request's max_cost"],
])("the numbers in a request's body are held against the answer %s", async (answer, said) => {
  const handler = `(q, r) => q.on('data', (text) => { const sent = JSON.parse(text); r.end(JSON.stringify(${answer})); }).on('end', () => r.writableEnded || r.end())`;
  const post = "http.post(at + '/a', JSON.stringify({ price: 2 + Math.floor(Math.random() * 1e5), max_cost: 5000 }));";
  const { stdout, all } = await underK6(handler, post, { before: 'let count = 0;' });
  expect(stdout, all).toContain(said);
});

describe.skipIf(!hasProgram('k6')).concurrent('an answer is held against', () => {
  test.each([
    'http.put(...request)',
    "http.put(request[0], 'v' + (1000 + __ITER))",
    "http.request('PUT', ...request)",
    "await http.asyncRequest('PUT', ...request)",
    "http.batch([['PUT', ...request], at + '/other'])",
    "http.batch({ note: { method: 'PUT', url: request[0], body: request[1] } })",
  ])('the write before it by %s', async (call) => {
    const handler = `(q, r) => q.on('data', (text) => { if (!on || ++count % 2) note = String(text); }).on('end', () => r.end(q.method === 'GET' ? note : ''))`;
    const body = `const request = [at + '/note', JSON.stringify({ text: 'note ' + (1000 + __ITER) })]; ${call}; http.get(at + '/note');`;
    const { stdout, all } = await underK6(handler, body, { before: "let count = 0, note = '';" });
    expect(stdout, all).toContain('for GET /note, what was just written missing in 50% of the answers');
  });

  test.each([
    ['on', true],
    ['false', false],
  ])('the write before it, if status 304 comes whenever %s', async (isStale, isNamed) => {
    const handler = `(q, r) => {
      if (q.method === 'PUT') version++;
      r.writeHead(q.headers['if-none-match'] == version || (${isStale} && q.headers['if-none-match'] && version % 5 === 0) ? 304 : 200, { etag: version }).end();
    }`;
    const body = `http.put(at + '/note'); for (const _ of [1, 2, 3, 4]) tag = http.get(at + '/note', { headers: { 'If-None-Match': tag } }).headers.Etag;`;
    const { stdout, all } = await underK6(handler, body, {
      head: "let tag = '0';",
      before: 'let version = 1;',
      config: { rounds: 4 },
    });
    expect(stdout.includes('for GET /note, what was just written missing'), all).toBe(isNamed);
  });

  test.each([
    ['http.del(', 'on', true],
    ["http.request('DELETE', ", 'on', true],
    ['http.del(', 'false', false],
  ])('the deletion before it by %s, which is ignored if %s', async (call, isIgnored, isNamed) => {
    const handler = `(q, r) => r.end(q.method === 'DELETE' ? void (id = +q.url.slice(12) + !(${isIgnored})) : JSON.stringify({ id }))`;
    const body = `${call}at + '/cart/items/' + (1000 + Math.floor(Math.random() * 8000))); http.get(at + '/cart');`;
    const { stdout, all } = await underK6(handler, body, { before: 'let id = 1000;' });
    expect(stdout.includes('for GET /cart, what was just deleted still being there in 100%'), all).toBe(isNamed);
  });

  test('the message before it, where the baseline seldom repeats a value', async () => {
    const price = '1000 + (socket.remotePort % 8000) + (on ? 0 : Math.min(n, 8))';
    const { stdout, all } = await underK6('(_, r) => r.end()', SESSION, {
      before: SESSIONS(`Array.from({ length: 10 }, (_, n) => JSON.stringify({ n: n + 1, price: ${price} }))`, 1000),
    });
    expect(stdout, all).toContain('"price" staying as it was in the message before in 100%');
  });

  test.each([
    ['on ? (n * 7) % 10 : n', true],
    ['n', false],
  ])('the order of its messages, if their parts are %s', async (part, isNamed) => {
    const { stdout, all } = await underK6('(_, r) => r.end()', SESSION, {
      before: SESSIONS(`Array.from({ length: 10 }, (_, n) => JSON.stringify({ part: 1 + (${part}) }))`, 1000),
    });
    expect(stdout.includes('"part" no longer rising from message to message'), all).toBe(isNamed);
  });

  test.each([
    ['on ? from - (from % 1000) : from', true],
    ['from', false],
  ])('the range that was asked for, if it starts at %s', async (start, isNamed) => {
    const handler = `(q, r) => { const from = +q.headers.range?.match(/\\d+/), at = ${start};
      r.writeHead(q.headers.range ? 206 : 200, { 'content-range': 'bytes ' + at + '-' + (at + 3) + '/99999999' }).end('data'); }`;
    const body =
      'const from = 1e7 + 1 + 1000 * __ITER; http.get(at, { headers: { Range: `bytes=${from}-${from + 3}` } });';
    const { stdout, all } = await underK6(handler, body);
    expect(stdout.includes('the header content-range no longer naming what was asked for'), all).toBe(isNamed);
  });

  test("the query of the baseline's redirects, whether or not they are followed", async () => {
    const location = `'/cart?payment=' + (on && ++n % 3 === 0 ? 'declined' : 'complete')`;
    const handler = `(q, r) => q.url === '/' ? r.writeHead(303, { location: ${location} }).end() : r.end('cart')`;
    const options = { before: 'let n = 0;', config: { rounds: 3 } };
    const runs = await Promise.all([
      underK6(handler, "http.post(at + '/');", options),
      served(handler, { rounds: 3 }, options),
    ]);
    for (const { stdout, all } of runs) expect(stdout, all).toContain(`the redirect's "payment" differing`);
  });

  test.each([
    ["on && n % 2 ? 'toy' : category", true],
    ['category', false],
  ])("a filter in the request's JSON, if the hits have %s", async (kind, isNamed) => {
    const hits = `[1, 2, 3].map((n) => ({ id: Math.random(), category: ${kind}, name: category + Math.random() }))`;
    const handler = `(q, r) => q.method === 'GET' ? r.end() : q.on('data', (text) => { const { category } = JSON.parse(text).filter; r.end(JSON.stringify(${hits})); })`;
    const body = "http.post(at, JSON.stringify({ filter: { category: 'c' + __ITER } }));";
    const { stdout, warnings, all } = await underK6(handler, body);
    const said = `"category" differing from the request's in 100%`;
    expect([stdout.includes(said), warnings.includes('different-work')], all).toEqual([isNamed, isNamed]);
  });

  test("the request's own headers", async () => {
    const handler = `(q, r) => r.end(JSON.stringify({ at: q.url, currency: (q.headers['x-currency'] === 'EUR') === on ? 'USD' : 'EUR' }))`;
    const body =
      "http.get(at + '/p/' + Math.floor(Math.random() * 1e12), { headers: { 'x-currency': ['EUR', 'USD'][__ITER % 2] } });";
    const { stdout, all } = await underK6(handler, body);
    expect(stdout, all).toContain('"currency" no longer naming what was asked for in 100%');
  });
});
