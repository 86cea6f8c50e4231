import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served, URL } from '../support/served.js';
import { FULL, SESSION, SESSIONS, underK6 } from '../support/under-k6.js';

const EMPTY = `'{"items":[     ],"total":0}'`;
const LOST_ITEMS = 'for GET /cart, "items" empty, zero or missing in 100% of the answers against 0%';
const EMPTIED = `(q, r) => r.end(on && q.url.startsWith('/cart') ? ${EMPTY} : ${FULL})`;

/** Answers each gRPC call with a message that has this state. */
const CALLS = (state) => `require('http2').createServer().on('stream', (stream) => {
  stream.on('error', () => {}).resume().respond({ 'content-type': 'application/grpc' }, { waitForTrailers: true });
  stream.on('wantTrailers', () => stream.sendTrailers({ 'grpc-status': 0 }));
  stream.end(Buffer.from([0, 0, 0, 0, 8, 0x0a, 6, ...Buffer.from(${state})]));
}).listen(process.env.GRPC_PORT, '127.0.0.1');`;
const PROTO = `syntax = "proto3"; message Order { string state = 1; }
  service Shop { rpc Get(Order) returns (Order); rpc Watch(Order) returns (stream Order); }`;

describe.skipIf(!hasProgram('k6')).concurrent("k6's answers are compared for each endpoint", () => {
  test.each([
    ['http.get', "http.get(at + '/a'); http.get(at + '/cart');"],
    ['a named import', "get(at + '/cart?id=' + __ITER);"],
    ['http.request', "http.request('GET', at + '/cart');"],
    ['http.asyncRequest', "await http.asyncRequest('GET', at + '/cart');"],
    ['a batch', "http.batch([at + '/a', ['GET', at + '/cart']]);"],
    ['a batch by names', "http.batch({ a: at + '/a', cart: { method: 'GET', url: at + '/cart' } });"],
  ])('of the same size, but empty, through %s', async (_, body) => {
    const { stdout, all } = await underK6(EMPTIED, body);
    expect(stdout, all).toContain(LOST_ITEMS);
  });

  test.each([
    ['in slices', 'interleave', ''],
    ['at once', 'interleave', 'sleep(0.01);'],
  ])('%s', async (_, pairing, pause) => {
    const { stdout, all } = await underK6(EMPTIED, `http.get(at + '/cart'); ${pause}`, {
      head: "import { sleep } from 'k6';",
      config: { pairing },
    });
    expect(stdout, all).toContain(LOST_ITEMS);
  });

  test('a rare endpoint beside a busy one', async () => {
    const body = "http.get(at + (__ITER % 50 ? '/list/' + __ITER : '/cart'));";
    const { stdout, all } = await underK6(EMPTIED, body, { options: { iterations: 3000 } });
    expect(stdout, all).toContain(LOST_ITEMS);
  });

  test('one operation of twelve behind one path', async () => {
    const handler = `(q, r) => r.end(on && q.headers.op === '7' ? '{"errors":["no"]}' : '{"data":1234567}')`;
    const { stdout, all } = await underK6(handler, "http.post(at, '', { headers: { op: String(__ITER % 12) } });", {
      options: { iterations: 96 },
      config: { rounds: 3 },
    });
    expect(stdout, all).toMatch(/of the good answers telling of an error, going by [^,]+, against 0%/);
  });

  test("users who get each other's answers", async () => {
    const handler = "(q, r) => r.end(JSON.stringify({ cart: 'of ' + (+q.headers['x-user'] + on) % 4 }))";
    const { stdout, all } = await underK6(handler, "http.get(at, { headers: { 'X-User': String(__ITER % 4) } });", {
      config: { rounds: 3 },
    });
    expect(stdout, all).toContain('"cart" differing from what the baseline always answers in 100%');
  });

  test.each([
    ['every third answer', 'on && ++n % 3 === 0', true],
    ['every answer, which may only name the gate,', 'on', false],
  ])('whether a discarded body that is a byte shorter in %s is named', async (_, isShort, isNamed) => {
    const { stdout, all } = await underK6(
      `(q, r) => r.end('x'.repeat(${isShort} ? 32 : 33))`,
      "http.get(at, { responseType: 'none' });",
      { before: 'let n = 0;', config: { rounds: 3 } },
    );
    expect(stdout.includes('the size differing from what the baseline always answers'), all).toBe(isNamed);
  });

  test('a page in place of JSON, while the script discards the bodies', async () => {
    const handler = `(q, r) => r.setHeader('content-type', on && q.url === '/cart' ? 'text/html' : 'application/json').end('12')`;
    const { stdout, all } = await underK6(handler, "http.get(at + '/a'); http.get(at + '/cart');", {
      options: { discardResponseBodies: true },
    });
    expect(stdout, all).toContain('for GET /cart, answers of the type text/html against none');
  });

  test.each([
    ['an error as a message', `on ? '{"error":"busy"}' : '{"price":"1234"}'`, 1000, 'telling of an error'],
    ['a close code', "'hello'", 'on ? 1011 : 1000', 'sessions that closed with the code 1011'],
  ])('over a WebSocket, %s', async (_, message, code, said) => {
    const { stdout, all } = await underK6('(_, r) => r.end()', SESSION, { before: SESSIONS(message, code) });
    expect(stdout, all).toContain(said);
  });

  test.each([
    ['k6/ws', SESSION],
    ...['blob', 'arraybuffer'].map((type) => [
      `k6/experimental/websockets as ${type}`,
      `const s = new WebSocket(at.replace('http', 'ws') + '/feed'); s.binaryType = '${type}'; s.onopen = () => s.send('hello');`,
    ]),
    ['HTTP', "http.get(at + '/feed', { responseType: 'binary' });"],
  ])('binary answers over %s', async (_, body) => {
    const answer = "(on ? '\\0' : '\\x07').repeat(64)";
    const { stdout, all } = await underK6(`(_, r) => r.end(${answer})`, body, {
      head: "import { WebSocket } from 'k6/experimental/websockets';",
      before: SESSIONS(answer, 1000, 2),
    });
    expect(stdout, all).toContain('/feed, 100% of the good answers being cut off, blank');
  });

  test.each([
    ['by its name', '{ WebSocket }', 'WebSocket', 'flip'],
    ['in a module of the script', '{ Blob }', 'OfModule', 'flip'],
    ['under another name, and in slices', '{ Blob, WebSocket as Socket }', 'Socket', 'interleave'],
  ])('over k6/experimental/websockets, imported %s', async (_, names, name, pairing) => {
    const { stdout, all } = await underK6(
      '(_, r) => r.end()',
      `const socket = new ${name}(at.replace('http', 'ws') + path); socket.onopen = () => socket.send(hello);`,
      {
        head: `import ${names} from 'k6/experimental/websockets'; import { path, OfModule } from './lib/path.js'; const hello = open('hello.txt');`,
        before: SESSIONS(`on ? '{"error":"busy"}' : '{"price":"1234"}'`, 1000),
        config: { pairing },
        files: {
          'lib/path.js': `import { WebSocket } from 'k6/experimental/websockets';
 export const [path, OfModule] = [open('./path.txt'), WebSocket];`,
          'lib/path.txt': '/feed',
          'hello.txt': 'hello',
        },
      },
    );
    expect(stdout, all).toContain('for WS /feed, 100% of the good answers telling of an error');
  });

  test.each([
    ['a call', 'grpc.Client', "client.invoke('Shop/Get', {});", 'Get'],
    ['a call by a named import', 'Client', "await client.asyncInvoke('/Shop/Get', {});", 'Get'],
    ['a stream', 'grpc.Client', "const s = new Stream(client, 'Shop/Watch'); s.write({}); s.end();", 'Watch'],
  ])('over gRPC, in %s', async (_, Client, call, method) => {
    const body = `if (__ITER === 0) client.connect('127.0.0.1:' + __ENV.GRPC_PORT, { plaintext: true }); ${call}`;
    const { code, stdout, all } = await underK6('(_, r) => r.end()', body, {
      head: `import grpc, { Client, Stream } from 'k6/net/grpc'; const client = new ${Client}(); client.load([], 'shop.proto');`,
      before: CALLS("on ? 'FAILED' : 'PLACED'"),
      config: { ports: 'GRPC_PORT' },
      files: { 'shop.proto': PROTO },
    });
    expect([code, stdout], all).toEqual([0, expect.stringContaining(`for gRPC /Shop/${method}, 100% of the good`)]);
  });

  test.each([
    ['k6/ws', SESSION],
    [
      'k6/experimental/websockets',
      "const s = new WebSocket(at.replace('http', 'ws')); s.onopen = () => s.send('hello');",
    ],
  ])('a session over %s that repeats a message in place of the next', async (_, body) => {
    const { stdout, all } = await underK6('(_, r) => r.end()', body, {
      head: "import { WebSocket } from 'k6/experimental/websockets';",
      before: SESSIONS("[1, 2, 3, on ? 2 : 4].map((part) => socket.remotePort + '-' + part)", 1000),
    });
    expect(stdout, all).toMatch(/a message coming a second time in \d+% of the answers against 0%/);
  });

  test('a file whose end was never filled', async () => {
    const handler = "(_, r) => r.end(require('crypto').randomBytes(3000).fill(0, on ? 1500 : 2900))";
    const { stdout, all } = await served(handler);
    expect(stdout, all).toContain('100% of the good answers being cut off, blank');
  });

  test.each([
    ['on && sent % 3 === 0', true],
    ['false', false],
  ])('writes that are lost if %s, as teardown() logs', async (isLost, isNamed) => {
    const handler = `(q, r) => r.end(q.method === 'POST' ? (sent++, stored += !(${isLost}), '') : 'stored ' + stored + ' of ' + sent)`;
    const { stdout, all } = await underK6(handler, 'http.post(at);', {
      before: 'let [sent, stored] = [0, 0];',
      head: 'export const teardown = () => console.log(http.get(at).body);',
      options: { iterations: 90 },
      config: { rounds: 3 },
    });
    expect(stdout.includes('33% less of "stored"'), all).toBe(isNamed);
  });

  test('compression alone draws no warning', async () => {
    const handler = `(q, r) => on ? r.setHeader('content-encoding', 'gzip').end(require('zlib').gzipSync(page)) : r.end(page)`;
    const before = "const page = 'the same long page '.repeat(3000);";
    const runs = await Promise.all([underK6(handler, 'http.get(at);', { before }), served(handler, {}, { before })]);
    for (const { code, warnings, all } of runs)
      expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    ['alone draws no warning', 'items', false],
    ['does not hide a shorter list', 'items.slice(0, 12)', true],
  ])('minifying %s', async (_, list, isNamed) => {
    const handler = `(q, r) => r.end(on ? JSON.stringify({ items: ${list} }) : JSON.stringify({ items }, null, 4))`;
    const before = "const items = Array.from({ length: 20 }, (_, id) => ({ id: id + 1, name: 'lamp' }));";
    const runs = await Promise.all([underK6(handler, 'http.get(at);', { before }), served(handler, {}, { before })]);
    for (const { code, warnings, all } of runs)
      expect([code, warnings.includes('different-work')], all).toEqual([0, isNamed]);
  });

  test.each([
    ['alone draws no warning', "({ id, name: 'lamp' })", false],
    ['does not hide a lost value', '({ id })', true],
    ['does not hide a shorter value', "({ id, name: 'l' })", true],
  ])('leaving out nulls %s', async (_, item, isNamed) => {
    const list = (each) => `JSON.stringify(Array.from({ length: 20 }, (_, id) => ${each}))`;
    const handler = `(q, r) => r.end(on ? ${list(item)} : ${list("({ id, sale: null, name: 'lamp' })")})`;
    const runs = await Promise.all([underK6(handler, 'http.get(at);'), served(handler)]);
    for (const { code, warnings, all } of runs)
      expect([code, warnings.includes('different-work')], all).toEqual([0, isNamed]);
  });

  test.each([
    [true, true],
    [false, false],
  ])(
    'with discardResponseBodies: %s, whether a great gain is left to the reader to check',
    async (discards, isLeft) => {
      const { row, all } = await underK6(
        `(q, r) => setTimeout(() => r.end(${FULL}), on ? 0 : 200)`,
        'check(http.get(at), { ok: ({ status }) => status === 200 });',
        {
          head: "import { check } from 'k6';",
          options: { iterations: 4, discardResponseBodies: discards },
          config: { metrics: { Time: { value: 'b.p50', bar: 'under 10% higher' } } },
        },
      );
      expect(row('Time').uncheckedGain ?? false, all).toBe(isLeft);
    },
  );

  test.each([
    ['alone draw no warning', 8, false],
    ['do not hide fewer events', 6, true],
  ])('fewer comments that keep a stream alive %s', async (_, events, isNamed) => {
    const handler = `(q, r) => r.end(': keepalive\\n\\n'.repeat(on ? 1 : 9) + 'data: {"name":"a lamp"}\\n\\n'.repeat(on ? ${events} : 8))`;
    const { warnings, all } = await served(handler, { rounds: 3 });
    expect(warnings.includes('different-work'), all).toBe(isNamed);
  });

  test('a page without its comments draws no warning', async () => {
    const handler = `(q, r) => r.end('<html>' + ((on ? '' : '<!-- one of the lamps on offer -->') + '<p>A lamp</p>').repeat(30) + '</html>')`;
    const { code, warnings, all } = await served(handler, { rounds: 3 });
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test('fewer headers alone draw no warning', async () => {
    const handler = `(q, r) => (on ? r : r.setHeader('x-powered-by', 'x'.repeat(200))).end(${FULL})`;
    const { code, warnings, all } = await underK6(handler, 'http.get(at);');
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test('answers that vary by chance draw no warning, and none is saved', async () => {
    const handler = `(q, r) => r.end(q.url === '/page' ? 'confidential wording throughout' : JSON.stringify({
      items: Array(Math.floor(Math.random() * 9)).fill('confidential'), ...(Math.random() < 0.1 && { error: 'no stock' }) }))`;
    const body = "http.get(at + '/page'); http.get(http.url`${at}/items/${__ITER}`);";
    const { warnings, read, all } = await underK6(handler, body, { options: { iterations: 2000 } });
    expect(warnings, all).not.toContain('different-work');
    expect(read('perf-gate-results/runs/observations.json')).not.toContain('confidential');
  });

  test("an output of the user's own gets no answers", async () => {
    const { read } = await underK6(EMPTIED, "http.get(at + '/cart');", { args: ['--out', 'json=own.json'] });
    expect(['http_reqs', 'items'].map((text) => read('own.json').includes(text))).toEqual([true, false]);
  });

  test.each([
    [['--out', 'json=own.json'], true],
    [[], false],
  ])('a pass with the arguments %o says whether the answers were seen', async (args, isSaid) => {
    const config = { metrics: { Errors: { value: 'b.errors', bar: 'exactly 0' } } };
    const { stdout, all } = await underK6(`(q, r) => r.end(${FULL})`, "http.get(at + '/cart');", { args, config });
    expect(stdout.includes('the answers behind Errors were not seen'), all).toBe(isSaid);
  });

  test('the script gets the same responses and random numbers as under plain k6', async () => {
    const body = `randomSeed(1); const first = Math.random(); randomSeed(1);
      check(http.post(at + '/a', 'x', { tags: { name: 'a' } }), { whole: (r) => r.json().total === 3, seeded: () => Math.random() === first });`;
    const { row } = await underK6(EMPTIED, body, {
      head: "import { check, randomSeed } from 'k6';",
      config: { metrics: { Checks: 'b.checks', Requests: 'b.requests' } },
    });
    expect(['Checks', 'Requests'].map((name) => row(name).values['Gates on'])).toEqual([1, 40]);
  });
});

describe.concurrent('an error in the middle of a long page is named', () => {
  const handler = `(q, r) => r.end('lamp '.repeat(8000) + (on ? 'could not load ' : 'costs 20 euros ') + 'lamp '.repeat(4000))`;
  const said = /"could not" in at least \d+% of the good answers/;

  test.skipIf(!hasProgram('k6'))('under k6', async () => {
    const { stdout, all } = await underK6(handler, "http.get(at + '/page');", { options: { iterations: 100 } });
    expect(stdout, all).toMatch(said);
  });

  test.each([
    ['could not load ', said],
    ['costs NaN euro ', /a placeholder or a part of a template in at least/],
  ])('under http, as "%s"', async (text, expected) => {
    const benchmarks = { b: { http: { url: URL, requests: 200 } } };
    const { stdout, all } = await served(handler.replace('could not load ', text), { benchmarks });
    expect(stdout, all).toMatch(expected);
  });
});

describe.concurrent('a load that both sides send to a login page', () => {
  const handler = `(q, r) => q.url === '/login' ? r.end('Sign in') : r.writeHead(302, { location: '/login' }).end()`;
  const underHttp = (path) => served(handler, { benchmarks: { b: { http: { url: URL + path, requests: 40 } } } });

  test.skipIf(!hasProgram('k6'))('is named under k6', async () => {
    const { stdout, all } = await underK6(handler, "http.get(at + '/orders');");
    expect(stdout, all).toContain('got only redirects to /login for GET /orders');
  });

  test.each([
    ['/orders', true],
    ['/logout', false],
  ])('under http, at %s', async (path, isNamed) => {
    const { stdout, all } = await underHttp(path);
    expect(stdout.includes(`got only redirects to /login for GET ${path}`), all).toBe(isNamed);
  });
});
