import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served, URL } from '../support/served.js';

const FULL = `'{"items":[1,2,3],"total":3}'`;
const EMPTY = `'{"items":[     ],"total":0}'`;
const LOST_ITEMS = 'for GET /cart, "items" empty, zero or missing in 100% of the answers against 0%';
const EMPTIED = `(q, r) => r.end(on && q.url.startsWith('/cart') ? ${EMPTY} : ${FULL})`;

/** The script has no check, and `at` is the server's URL. */
function underK6(handler, body, { head = '', options = {}, args, config, before, files } = {}) {
  const script = `import http, { get } from 'k6/http'; import ws from 'k6/ws'; ${head}
    const at = __ENV.AT;
    export const options = ${JSON.stringify({ iterations: 40, ...options })};
    export default async function () { ${body} }`;
  const benchmarks = { b: { k6: { script: 'load.js', env: { AT: URL }, args } } };
  return served(handler, { benchmarks, ...config }, { before, files: { 'load.js': script, ...files } });
}

/** Replies with the message or messages, and closes with the code. k6/experimental/websockets can lose a message that comes unasked. */
const SESSIONS = (message, code, opcode = 1) => `setImmediate(() => server.on('upgrade', ({ headers }, socket) => {
  const key = headers['sec-websocket-key'] + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
  const accept = require('crypto').hash('sha1', key, 'base64');
  socket.on('error', () => {}).resume();
  socket.write('HTTP/1.1 101 Switching\\r\\nUpgrade: websocket\\r\\nConnection: Upgrade\\r\\nSec-WebSocket-Accept: ' + accept + '\\r\\n\\r\\n');
  const [texts, code] = [[${message}].flat(), ${code}];
  const frames = texts.flatMap((text) => [0x80 + ${opcode}, text.length, ...Buffer.from(text)]);
  socket.once('data', () => socket.end(Buffer.from([...frames, 0x88, 2, code >> 8, code & 255])));
}));`;
const SESSION = `ws.connect(at.replace('http', 'ws') + '/feed', {}, (socket) => socket.on('open', () => socket.send('hello')));`;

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
    const { stdout, all } = await underK6(EMPTIED, body, { options: { iterations: 6000 } });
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

describe.skipIf(!hasProgram('k6')).concurrent('a script that asks for one address again and again', () => {
  // The job takes as many polls as `polls` says, and `unfinished` answers them.
  const polling = (polls, unfinished, done = `'{"state":"done"}'`) =>
    underK6(
      `(q, r) => q.method === 'POST' ? r.end(String(jobs.push(${polls}))) : jobs[q.url.slice(6) - 1]-- > 0 ? ${unfinished} : r.end(${done})`,
      `const job = at + '/jobs/' + http.post(at + '/jobs').body;
      while (!http.get(job, { tags: { name: 'job' } }).body.includes('"state":"done"'));`,
      { before: 'const jobs = [];', config: { rounds: 3 } },
    );
  const RUNNING = `r.end('{"state":"running"}')`;
  const EXPECTING = 'http.setResponseCallback(http.expectedStatuses({ min: 200, max: 503 }));';
  const retrying = (refusals, status) =>
    underK6(
      `(q, r) => q.url === '/a' && ++n % (1 + (${refusals})) ? r.writeHead(${status}).end('later') : r.end(${FULL})`,
      "while (http.post(at + '/a').status !== 200) console.error('the request failed, so it is sent again');",
      { before: 'let n = 0;', head: EXPECTING },
    );

  test.each([
    ['in a word', RUNNING],
    ['in a flag', `r.end('{"state":"half","ready":false}')`],
    ['in a number', `r.end('{"state":"half","progress":40}')`],
    ['in its status', `r.writeHead(202).end('{"state":"half"}')`],
  ])('draws no warning if a job gets faster, which says %s that it is not done', async (_, unfinished) => {
    const { code, warnings, all } = await polling('on ? 2 : 6', unfinished);
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    ["the job's id draws no warning", 'JSON.stringify({ job: __ITER })', 200, false],
    ['the same body in each iteration draws one', 'JSON.stringify({ queue: 7 })', 200, true],
    ['status 202 draws one', 'JSON.stringify({ job: __ITER })', 202, true],
  ])('fewer POSTs with %s', async (_, sent, status, isNamed) => {
    const handler = `(q, r) => q.method === 'POST' && ++n % (on ? 3 : 8) ? r.writeHead(${status}).end('running') : r.end('done')`;
    const body = `while (http.post(at + '/status', ${sent}).body !== 'done');`;
    const { code, warnings, all } = await underK6(handler, body, { before: 'let n = 0;', config: { rounds: 3 } });
    expect([code, warnings.includes('different-work')], all).toEqual([0, isNamed]);
  });

  test.each([
    [404, 1],
    [409, 0],
    [503, 1],
  ])('draws no warning if its retries after status %d fall to %d', async (status, left) => {
    const { code, warnings, all } = await retrying(`on ? ${left} : 5`, status);
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    ['more often', 'on ? 5 : 1', 404],
    ['never for a result that was not there yet', 'on ? 0 : 5', 404],
    ['less often after a status that no script waits out', 'on ? 1 : 5', 401],
  ])('draws one if it has to retry %s', async (_, refusals, status) => {
    const { stdout, all } = await retrying(refusals, status);
    expect(stdout, all).toContain('an iteration against');
  });

  test('draws one if a refusal has become a good answer', async () => {
    const handler = `(q, r) => r.writeHead(q.url === '/a' && ++n % 4 > (on ? 2 : 0) ? 409 : 200).end()`;
    const { stdout, all } = await underK6(handler, "http.get(at + '/a');", { before: 'let n = 0;', head: EXPECTING });
    expect(stdout, all).toContain('75% status 200 and 25% status 409 against');
  });

  test.each([
    ['the job gets slower', ['on ? 6 : 2', RUNNING], '8 requests an iteration against 4'],
    ['the job is done at once', ['on ? 0 : 6', RUNNING], '2 requests an iteration against 8'],
    ['the answers are results', ['on ? 2 : 6', `r.end('{"state":"item"}')`], '4 requests an iteration against 8'],
    [
      'the faster job loses its result',
      ['on ? 2 : 6', RUNNING, `JSON.stringify({ state: 'done', pending: 0, rows: on ? 0 : 9 })`],
      '"rows"',
    ],
  ])('draws one if %s', async (_, job, said) => {
    const { stdout, all } = await polling(...job);
    expect(stdout, all).toContain(said);
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('what only looks like a faster job is named', () => {
  const config = { rounds: 3 };

  test.each(['/next', '/v1/next', '/next?user=7'])('a queue at %s that hands out fewer tasks', async (path) => {
    const handler = `(q, r) => r.end(q.method === 'GET' && q.url !== '/health' && ++n % (on ? 3 : 8) ? '{"status":"queued"}' : '{}')`;
    const body = `while (http.get(at + '${path}').body !== '{}');`;
    const { stdout, all } = await underK6(handler, body, { before: 'let n = 0;', config });
    expect(stdout, all).toMatch(/\b3 requests an iteration against (8|7\.8)/);
  });

  test('jobs that the script gives up on', async () => {
    const handler = `(q, r) => r.end((polls[q.url] = (polls[q.url] ?? 0) + 1) < 6 || (on && q.url.slice(6) % 4 === 0) ? 'running' : 'done')`;
    const body = "for (let i = 0; i < 7 && http.get(http.url`${at}/jobs/${__ITER}`).body !== 'done'; i++);";
    const { stdout, all } = await underK6(handler, body, { before: 'const polls = {};', config });
    expect(stdout, all).toContain('"perf_gate_polls_timed_out" at 10 against 0');
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('what a script fetches around its load', () => {
  const SETUP = "export const setup = () => http.get(__ENV.AT + '/login').json();";
  const afterLogin = (answer, body) =>
    underK6(`(q, r) => r.end(JSON.stringify(q.url === '/login' ? ${answer} : { page: 1 }))`, body, { head: SETUP });

  test.each([
    ["{ token: on ? '' : 'secret-1' }", 'for GET /login in setup(), "token" empty, zero or missing'],
    [
      "{ token: 'secret-1', ...(on && { error: 'store is down' }) }",
      'in setup(), 100% of the good answers telling of an error',
    ],
  ])('a login that gives %s is named, and its token is not saved', async (answer, said) => {
    const { stdout, read, all } = await afterLogin(answer, 'http.get(at);');
    expect(stdout, all).toContain(said);
    expect(read('perf-gate-results/runs/observations.json')).not.toContain('secret-1');
  });

  test('another token on each side is not', async () => {
    const { code, warnings, all } = await afterLogin("{ token: 'secret-' + on }", 'http.get(at);');
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    "http.get(at + '/items/' + arguments[0][0], { tags: { name: 'item' } });",
    "http.get(at, { headers: { authorization: 'Bearer ' + arguments[0][0] } });",
  ])('an empty list is named by what it leaves in %s', async (body) => {
    const { stdout, all } = await afterLogin('on ? [] : [7]', body);
    expect(stdout, all).toContain('requests with a word such as "undefined" in their URL or headers against none');
  });

  test('the length of a list in teardown()', async () => {
    const handler = `(q, r) => r.end(q.method === 'POST' ? void ((on && ++n % 2) || orders.push({})) : JSON.stringify({ orders }))`;
    const head = "export function teardown() { http.get(__ENV.AT + '/orders'); }";
    const { stdout, all } = await underK6(handler, 'http.post(at);', {
      head,
      before: 'let n = 0, orders = [];',
      config: { rounds: 3 },
    });
    expect(stdout, all).toContain('for GET /orders in teardown(), 50% less of "orders.length"');
  });

  test.each([
    ['on && n % 2', true],
    ['false', false],
  ])('a count in teardown(), if writes are lost when %s', async (isLost, isNamed) => {
    const handler = `(q, r) => r.end(JSON.stringify(q.method === 'POST' ? (n++, (stored += !(${isLost})), {}) : { stored, queries: on ? 0 : 9 }))`;
    const head = "export function teardown() { http.get(__ENV.AT + '/count'); }";
    const options = { head, before: 'let n = 0, stored = 0;', config: { rounds: 3 } };
    const { stdout, warnings, all } = await underK6(handler, 'http.post(at);', options);
    const said = 'for GET /count in teardown(), 50% less of "stored"';
    expect([stdout.includes(said), warnings.includes('different-work')], all).toEqual([isNamed, isNamed]);
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('what a load prints', () => {
  const ONLY_ON = "if (GATE === 'on') console.log('Abbruch');";

  test.each([
    ['a line that is new', ONLY_ON, true],
    ['a line that is only reworded', "console.log(GATE === 'on' ? 'hit' : 'miss');", false],
  ])('%s, under k6', async (_, print, isNamed) => {
    const { stdout, all } = await underK6('(_, r) => r.end()', `const { GATE } = __ENV; http.get(at); ${print}`);
    expect(stdout.includes('40 lines of a new kind in its output'), all).toBe(isNamed);
  });

  test('a failure in colour, under k6', async () => {
    const print = "if (__ENV.GATE === 'on' && __ITER === 1) console.log('\\x1b[31mfailed\\x1b[0m');";
    const { stdout, all } = await underK6('(_, r) => r.end()', `http.get(at); ${print}`);
    expect(stdout, all).toContain('1 mention of failure in its output, such as "failed"');
  });

  test("a line that is new, beside a tool's report", async () => {
    const run = `[ $GATE = off ] || seq -f 'Abbruch %g' 20 >&2; echo '{"requests": 100, "errors": 0, "p50": 1}'`;
    const { stdout, all } = await served('(_, r) => r.end()', { benchmarks: { b: { run, parse: 'json' } } });
    expect(stdout, all).toContain('20 lines of a new kind in its output, such as "Abbruch 1", against none');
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
