import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { cli, gate, printing, project, withDefaults, written } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';
import { served, URL } from '../support/served.js';

const TIMED = { rounds: 1, benchmarks: { b: printing({ ms: 1 }, { ms: 1 }) }, metrics: { Time: 'b.ms' } };

describe.concurrent('a gate does not pass in silence', () => {
  test('a redirect in place of the answer', async () => {
    const { stdout } = await served(`(_, r) => (on ? r.writeHead(302).end() : r.end('x'.repeat(14000)))`);
    expect(stdout).toContain('status 302 against status 200; 0 B an answer against 14 kB');
  });

  test.each(['flip', 'interleave', 'switch'])('under %s, a step that prints its failure', async (pairing) => {
    const b = { ...printing({ ms: 1 }, { ms: 1 }), before: '[ $GATE = off ] || echo "ERROR: 900 rows failed"' };
    const { stdout, all } = await gate({ ...TIMED, pairing, benchmarks: { b } });
    expect(stdout, all).toContain('such as "ERROR: 900 rows failed", against none');
  });

  test("a secret in a step's error is not saved, whole or as words", async () => {
    const deploy = [{ run: 'printf alpha-%s bravo', save: 'KEY', secret: true }, 'echo "error: bad key $KEY"'];
    const { read } = await gate({ ...TIMED, deploy });
    const saved = read('perf-gate-results/runs/observations.json');
    expect([saved.includes('bad key'), /alpha.bravo/.test(saved)]).toEqual([true, false]);
  });

  test('a counter in a scrape that no metric reads', async () => {
    const handler = `(q, r) => {
      if (q.url !== '/') return r.end('# TYPE stored_total counter\\nstored_total ' + stored);
      r.end(String((stored += on ? n++ % 2 : 1) * 0));
    }`;
    const w = { scrape: `${URL}/metrics`, values: { other: 'other_total' } };
    const b = { http: { url: `${URL}/`, requests: 40, concurrency: 1 }, collect: { w } };
    const config = { rounds: 3, benchmarks: { b }, metrics: { Time: 'b.p50' } };
    const { stdout } = await served(handler, config, { before: 'let n = 0, stored = 0;' });
    expect(stdout).toContain('50% less of "stored_total"');
  });

  test.each([
    [
      'never finish',
      'null',
      { scrape: `${URL}/metrics`, values: { sum: 'job_sum', n: 'job_count' } },
      'b.w.sum / b.w.n',
      '15 samples of w.n against 30',
    ],
    [
      'are logged as skipped',
      "'skipped'",
      { logs: {}, values: { ms: 'ms' } },
      'mean(b.w.ms)',
      '"status: skipped" at 15 against 0',
    ],
  ])('jobs that %s', async (_, outcome, w, value, said) => {
    const handler = `(q, r) => {
      if (q.url !== '/') return r.end('# TYPE job summary\\njob_sum ' + done + '\\njob_count ' + done);
      const status = on && n++ % 2 ? ${outcome} : 'done';
      if (status) console.log(JSON.stringify({ status, ms: 1, job: done++ }));
      r.end();
    }`;
    const b = { http: { url: `${URL}/`, requests: 30, concurrency: 1 }, collect: { w } };
    const { stdout } = await served(
      handler,
      { benchmarks: { b }, metrics: { Job: value } },
      { before: 'let n = 0, done = 0;' },
    );
    expect(stdout).toContain(said);
  });

  test.each([
    ['a scrape', "r.end('widgets_total ' + kept)", '', '50% less of "widgets_total", in every round'],
    ['the log', "r.end('up 1')", "console.log('stored=' + Number(isKept));", 'its log counts 50% less of "stored"'],
    [
      "the log's lines",
      "r.end('up 1')",
      "if (isKept) console.log('order saved');",
      'its log counts 50% less of "saved"',
    ],
  ])('work that is lost behind good answers, and that only %s counts', async (_, metrics, log, said) => {
    const handler = `(q, r) => {
      if (q.url !== '/') return ${metrics};
      const isKept = !on || n++ % 2 === 0;
      kept += isKept;
      ${log} r.end();
    }`;
    const collect = { w: { scrape: `${URL}/metrics`, values: { up: 'up' } } };
    const b = { http: { url: `${URL}/`, requests: 40, concurrency: 1 }, collect };
    const config = { rounds: 3, benchmarks: { b }, metrics: { Time: 'b.p50', Up: 'or(b.w.up, 0)' } };
    expect((await served(handler, config, { before: 'let n = 0, kept = 0;' })).stdout).toContain(said);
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
    ['the candidate alone', "on && n++ > 9 ? 'down' : 'up'", true],
    ['both sides', "n++ > 9 ? 'down' : 'up'", false],
  ])('text beside a proof that changes on %s is no ERROR', async (_, state, warns) => {
    const wait = { url: URL, contains: 'gate=$GATE db=up' };
    const deploy = [{ run: 'node server.cjs', background: true }, { wait }];
    const handler = `(_, r) => r.end('gate=' + process.env.GATE + ' db=' + (${state}))`;
    const { code, stdout } = await served(handler, { deploy }, { before: 'let n = 0;' });
    expect([code, stdout.includes('db=up was gone after the load')]).toEqual([0, warns]);
  });

  test.each(['not ready', 'unready', 'NOT_ready'])('a wait for "ready" whose answer becomes "%s"', async (text) => {
    const deploy = [
      { run: 'node server.cjs', background: true },
      { wait: { url: `${URL}/health`, contains: 'ready' } },
    ];
    const handler = `(q, r) => r.end(q.url === '/' ? void n++ : on && n > 0 ? '${text}' : 'ready')`;
    const { stdout, all } = await served(handler, { deploy }, { before: 'let n = 0;' });
    expect(stdout, all).toContain('ready was gone after the load');
  });

  test.skipIf(process.platform !== 'linux').each([
    ['2> app.txt', 'flip', '30 errors in its log, such as "job failed"'],
    ['2> app-$PORT.txt', 'interleave', 'errors in its log, such as "job failed"'],
    ['2>> app.txt', 'interleave', 'What the sides share logged'],
    ['3> "$ARTIFACTS/error.log"', 'flip', '30 errors in its log, such as "job failed"'],
    ['3> jobs.csv', 'flip', undefined],
  ])('errors that a server writes with %s under %s', async (redirect, pairing, said) => {
    const deploy = [{ run: `node server.cjs ${redirect}`, background: true }, { wait: `${URL}/health` }];
    const handler = `(q, r) => r.end(void (on && q.url === '/' && require('fs').writeSync(${redirect[0]}, 'job failed\\n')))`;
    const { stdout, all } = await served(handler, { deploy, pairing });
    expect(/errors in its log.*|What the sides share.*/.exec(stdout) && stdout, all).toEqual(
      said ? expect.stringContaining(said) : null,
    );
  });

  test('a command that writes its results to a file, and prints a failure', async () => {
    const run = `echo '{"ms": 1}' > out.json; [ $GATE = on ] && echo '1 passed, 1 xfailed' || echo '2 passed'`;
    const { stdout } = await gate({
      ...TIMED,
      benchmarks: { b: { run, parse: { format: 'json', from: 'out.json' } } },
    });
    expect(stdout).toContain('such as "1 passed, 1 xfailed"');
  });

  test.skipIf(process.platform !== 'linux')('a launcher whose server is none of its processes', async () => {
    const servers = [];
    const relay = createServer(({ url }, response) => {
      servers.push(createServer((_, r) => r.end()).listen(url.slice(1), '127.0.0.1', () => response.end()));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const run = `curl -s 127.0.0.1:${relay.address().port}/$PORT; sleep 60`;
    const config = { deploy: [{ run, background: true }, { wait: URL }], metrics: { M: 'b.peak_memory' } };
    const [launched, own] = await Promise.all([
      served('', config),
      served('(_, r) => r.end()', { metrics: config.metrics }),
    ]);
    for (const server of [relay, ...servers]) server.close();
    expect([launched, own].map(({ warnings }) => warnings.includes('cost-left-out'))).toEqual([true, false]);
  });

  test.skipIf(!hasProgram('k6'))('two services with one path', async () => {
    const before = "require('http').createServer((_, r) => r.end()).listen(process.env.SEARCH, '127.0.0.1');";
    const script = `import http from 'k6/http';
export const options = { iterations: 10 };
export default () => [[__ENV.PORT, 'graphql'], [__ENV.SEARCH, 'graphql'], [__ENV.SEARCH, 'find']].forEach(([port, path]) => http.get(\`http://127.0.0.1:\${port}/\${path}\`));`;
    const metrics = { T: { value: 'b.p50', by: 'endpoint' } };
    const config = { ports: ['SEARCH'], benchmarks: { b: { k6: 'load.js' } }, metrics };
    const { stdout } = await served('(_, r) => r.end()', config, { before, files: { 'load.js': script } });
    for (const name of ['GET /graphql on $PORT', 'GET /graphql on $SEARCH', 'GET /find  '])
      expect(stdout).toContain(name);
  });

  test('a command that is only timed, and prints its failure', async () => {
    const benchmarks = { b: { run: '[ $GATE = on ] && echo "curl: (22) 503" >&2 || seq 500' } };
    const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: 'b.duration' } });
    expect(stdout).toMatch(
      /0 B of output against 1.9 kB; 1 mention of failure in its output, such as "curl: \(22\) 503"/,
    );
  });

  test("a proof that is part of the other side's", async () => {
    const deploy = [{ run: 'node server.cjs', background: true }, { wait: { url: URL, contains: 'pool=$POOL' } }];
    const { code, all } = await served(`(_, r) => r.end('pool=16')`, { gates: { POOL: [16, 1] }, deploy });
    expect([code, all]).toEqual([3, expect.stringContaining('"pool=1" only as a part of "pool=16"')]);
  });

  test.each([
    ["'dns_cache=on cache=' + process.env.GATE", 0, 'Performance'],
    ["'cache=off dns_cache=on'", 3, '"cache=on" only as a part of a longer name'],
  ])('a proof beside a longer name, in %s', async (answer, exit, said) => {
    const deploy = [{ run: 'node server.cjs', background: true }, { wait: { url: URL, contains: 'cache=$GATE' } }];
    const { code, all, warnings } = await served(`(_, r) => r.end(${answer})`, { deploy });
    expect([code, all, warnings.includes('reach-unproved')]).toEqual([exit, expect.stringContaining(said), false]);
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

  test.each([
    [
      'statuses',
      `for n in 1 2 3 4 5 6; do curl -sw '%{http_code}\\n' ${URL}/put; done`,
      'status 503 against status 200',
    ],
    ['errors', `curl -fsS ${URL}/put || true`, '2 mentions of failure in its output'],
  ])('a stage that prints %s', async (_, Filled, said) => {
    const config = { benchmarks: { b: { stages: { Filled } } }, metrics: { Time: 'b.duration' } };
    const { all } = await served(`(q, r) => r.writeHead(on && q.url === '/put' ? 503 : 200).end()`, config);
    expect(all).toContain(said);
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

  test('failures that judge no longer has a metric for', async () => {
    const config = { rounds: 1, benchmarks: { b: printing({ ms: 1, declined: 0 }, { ms: 1, declined: 40 }) } };
    const { folder, warnings } = await gate({
      ...config,
      metrics: { Time: 'b.ms', Declined: { value: 'b.declined', bar: 'under 50' } },
    });
    writeFileSync(join(folder, 'other.yml'), JSON.stringify(withDefaults({ ...config, metrics: { Time: 'b.ms' } })));
    const { stdout } = await cli(folder, ['judge', 'perf-gate-results', 'other.yml']);
    expect([warnings.includes('different-work'), stdout]).toEqual([
      false,
      expect.stringContaining('"declined" at 40 against 0'),
    ]);
  });

  test('a proof that fits either side', async () => {
    const deploy = [{ run: 'node server.cjs', background: true }, { wait: { url: URL, contains: '$GATE' } }];
    const { warnings } = await served(`(_, r) => r.end('{"tls":"on","cache":"off"}')`, { deploy });
    expect(warnings).toContain('reach-unproved');
  });

  test.skipIf(process.platform !== 'linux').each(['sleep 30 &', 'setsid -f sleep 30'])(
    'work left to "%s"',
    async (start) => {
      const benchmarks = { b: { run: `if [ $GATE = on ]; then ${start}\nfi` } };
      const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: 'b.duration' } });
      expect(stdout).toContain('processes that outlived the command');
    },
  );

  test.skipIf(process.platform !== 'linux')('a worker that dies under load', async () => {
    const before = `const worker = require('child_process').spawn('sleep', ['30']);`;
    const { stdout } = await served(
      `(q, r) => (on && q.url === '/' && worker.kill(), setTimeout(() => r.end(), 5))`,
      {},
      { before },
    );
    expect(stdout).toContain('1 of its processes ending under load');
  });

  test.each([
    ["on && console.error('TypeError: no price')", 'errors in its log, such as "TypeError: no price", against 0'],
    ["console.log(JSON.stringify({ level: on ? 'error' : 'info', error: null }))", 'errors in its log'],
    ["console.error('error: no cookie')", undefined],
  ])('a good answer from a server that runs %s', async (logging, said) => {
    const { stdout, warnings } = await served(`(_, r) => { ${logging}; r.end() }`);
    if (said) expect(stdout).toContain(said);
    else expect(warnings).not.toContain('different-work');
  });

  test.each([
    ['GET /items 200', false],
    ['db query /items', false],
    ['POST /orders 201', true],
  ])('a server that no longer logs "%s"', async (line, isNamed) => {
    const { stdout } = await served(`(_, r) => r.end(void (on || console.log('${line}')))`);
    expect(stdout.includes('lines in the log')).toBe(isNamed);
  });

  test.each([
    ['writes in batches', "on ? ++n % 5 || console.log('saved rows=5') : console.log('saved rows=1')"],
    ['rewords a message', "console.log(on ? 'order saved' : 'order stored')"],
    ['stops logging its answers', `on || console.log('{"res":{"statusCode":200},"msg":"request completed"}')`],
  ])('but not a server that %s', async (_, logging) => {
    const { stdout } = await served(`(_, r) => r.end(void (${logging}))`, { rounds: 3 }, { before: 'let n = 0;' });
    expect(stdout).not.toContain('The system on Gates on differs');
  });

  test.each([
    [
      "on && console.error('ERROR failed to load rules')",
      'before the load, such as "ERROR failed to load rules", against none',
    ],
    ["console.log('Imported ' + (on ? 40 : 200) + ' rows')", '"Imported" at 40 against 200 in the log of'],
    ["on && console.error('error: connect ECONNREFUSED')"],
    ["on && console.log('skipping the legacy index')"],
    ["on && process.env.ROUND > 1 && console.error('error: lock is held')"],
    ["console.error(on ? 'error: no plugins' : 'error: plugins are missing')"],
  ])('a server that starts with %s', async (before, said) => {
    const { stdout } = await served('(_, r) => r.end()', { rounds: 3 }, { before: `${before};` });
    expect(/The system on Gates on differs.*/.exec(stdout)?.[0]).toEqual(said && expect.stringContaining(said));
  });

  test.each([
    ['flip', '30 errors in its log, such as "insert failed", against 0'],
    ['interleave', 'failures while both had load'],
  ])('under %s, errors in the log of what setup started', async (pairing, said) => {
    const store = `require('http').createServer((q, r) => r.end(void (q.url === '/on' && console.log('insert failed'))))
      .listen('store.sock');`;
    const handler = `(q, r) => require('http').get({ socketPath: 'store.sock', path: '/' + process.env.GATE }, (a) => a.pipe(r))`;
    const setup = [{ run: 'node store.cjs', background: true }, 'until [ -S store.sock ]; do sleep 0.05; done'];
    const { stdout } = await served(handler, { setup, pairing }, { files: { 'store.cjs': store } });
    expect(stdout).toContain(said);
  });

  test('a log in a new format has not fallen silent', async () => {
    const handler = `(_, r) => r.end(void console.log(on ? '{"msg":"served","status":200}' : 'served / 200'))`;
    expect((await served(handler)).warnings).not.toContain('different-work');
  });

  test('errors that are logged before the load neither count, nor hide those under it', async () => {
    const before = "for (let n = 0; n < 200; n++) if (on || process.env.BOTH) console.error('error: no broker yet');";
    const [early, late] = await Promise.all([
      served('(_, r) => r.end()', {}, { before }),
      served("(_, r) => r.end(void (on && console.error('job failed')))", { vars: { BOTH: 1 } }, { before }),
    ]);
    expect(early.warnings).not.toContain('different-work');
    expect(late.stdout).toContain('30 errors in its log, such as "job failed", against 0');
  });

  test.each([
    [': docker compose run --rm batch', 'b.peak_memory', true],
    ['bash job.sh', 'b.peak_memory', true],
    [': kubectl -n a run job', 'b.peak_memory', true],
    [': docker compose exec web job', 'b.peak_memory', false],
    [": hyperfine 'docker exec web job'", 'b.user', true],
    [": hyperfine 'docker exec web job'", 'b.memory', true],
    [": hyperfine 'docker exec web job'", 'b.mean', false],
    [': docker exec web hyperfine job', 'b.user', false],
    [": hyperfine 'redis-cli ping'", 'b.user', true],
    [': /usr/bin/time -f %M docker run job', 'b.kb', true],
    [': docker run job /usr/bin/time -f %M job', 'b.kb', false],
  ])('whether "%s" leaves its container out of %s', async (command, M, isLeftOut) => {
    const b = { run: `${command}; echo '{"user": 1, "memory": 1, "mean": 1, "kb": 1}'`, parse: 'json' };
    const files = { 'job.sh': ': docker compose \\\n  run --rm batch' };
    const { warnings } = await served('(_, r) => r.end()', { benchmarks: { b }, metrics: { M } }, { files });
    expect(warnings.includes('cost-left-out')).toBe(isLeftOut);
  });

  test.each([
    ['an exit code that it only prints', { run: '[ $GATE = off ] && echo 0 || echo 137' }, 'b.duration', 'exit code'],
    [
      'a daemon beside its own figure',
      { run: `[ $GATE = off ] || setsid -f sleep 20; echo '{"ms": 1}'`, parse: 'json' },
      'b.ms',
      'processes that outlived the command',
    ],
  ])('a command with %s', async (_, b, Time, said) => {
    expect((await gate({ ...TIMED, benchmarks: { b }, metrics: { Time } })).stdout).toContain(said);
  });

  test.each([
    ['jobs_failed_total', true],
    ['jobs_total{result="Timeout"}', true],
    ['backend_calls_total{status="503"}', true],
    ['jobs_total{result="timeout"}', false],
    ['cache_invalidations_total{error="false"}', false],
  ])('a counter %s that rises on the candidate alone', async (series, isNamed) => {
    const handler = `(q, r) => r.end(q.url === '/metrics' ? 'up 1\\n${series} ' + n : void (n += on))`;
    const collect = { app: { scrape: `${URL}/metrics`, values: { late: 'jobs_total{result="timeout"}' } } };
    const benchmarks = { b: { http: { url: URL, requests: 30, concurrency: 1 }, collect } };
    const metrics = { Late: 'or(b.app.late, 0)' };
    const { code, stdout } = await served(handler, { benchmarks, metrics }, { before: 'let n = 0;' });
    expect([code, stdout.includes(`"${series}" at 30 against 0`)], stdout).toEqual([0, isNamed]);
  });

  test('a cost that leaves out the backend', async () => {
    const setup = [{ run: 'sleep 600', background: true }];
    const { stdout } = await served('(_, r) => r.end()', {
      setup,
      metrics: { CPU: 'b.cpu_per_request', Time: 'b.p50' },
    });
    expect(stdout).toContain('b.cpu_per_request leaves out what setup started');
  });

  test('two slow deployments of six are named, and no wider bar is advised', async () => {
    const run = `echo '{"ms": '$([ $GATE$((ROUND % 3)) = on1 ] && echo 35 || echo 21).$ROUND'}'`;
    const metrics = { Time: { value: 'b.ms', bar: 'under 25% higher' } };
    const { stdout } = await gate({ rounds: { max: 6 }, benchmarks: { b: { run, parse: 'json' } }, metrics });
    expect(stdout).toMatch(/far past the bar in rounds 1 and 4.*Find out what differs in the slow rounds/s);
  });

  test('a command that is only timed, and says that it did less', async () => {
    const run = 'echo "Imported $([ $GATE = on ] && echo 700 || echo 1,000) files" >&2';
    const { stdout } = await gate({ rounds: 3, benchmarks: { b: { run } }, metrics: { Time: 'b.duration' } });
    expect(stdout).toContain('"Imported" at 700 against 1,000');
  });

  test.each([
    [
      `console.log('"GET /pay HTTP/1.1" ' + (on && n++ % 4 === 0 ? 302 : 200) + ' 12')`,
      'status 302 in 25% of the statuses',
    ],
    [
      'console.log(JSON.stringify({ res: { statusCode: on && n++ % 2 ? 500 : 200 } }))',
      'status 500 in 50% of the statuses',
    ],
    ["on && process.env.ROUND === '2' && console.error('job failed')", 'against 0, in round 2'],
  ])('a log that is written by %s', async (logging, said) => {
    const config = { rounds: 3, benchmarks: { b: { http: { url: URL, requests: 40, concurrency: 1 } } } };
    const { stdout } = await served(`(q, r) => r.end(void (${logging}))`, config, { before: 'let n = 0;' });
    expect(stdout).toContain(said);
  });

  test.each([
    ['docker run -d --rm side', true],
    ['docker run --rm migrate; : curl -d x', false],
    ['bash up.sh; printf "%s run -d side" docker > up.sh', true],
  ])('a cost beside the deploy step %s', async (command, isLeftOut) => {
    const deploy = [`: ${command}`, { run: 'node server.cjs', background: true }, { wait: URL }];
    const { warnings } = await served('(_, r) => r.end()', { deploy, metrics: { M: 'b.peak_memory' } });
    expect(warnings.includes('cost-left-out')).toBe(isLeftOut);
  });

  test('a command whose whole output is a count', async () => {
    const benchmarks = { b: { run: '[ $GATE = off ] && echo 100000 || echo 60000' } };
    const { stdout } = await gate({ rounds: 3, benchmarks, metrics: { Time: 'b.duration' } });
    expect(stdout).toContain('"the printed number" at 60,000 against 100,000');
  });

  test('a command that is only timed, and prints the statuses that it got', async () => {
    const run = 'for n in $(seq 20); do [ $GATE = on ] && echo 500 || echo 200; done';
    const metrics = { Time: { value: 'b.duration', bar: 'under 9s' } };
    const { code, stdout } = await gate({ rounds: 1, benchmarks: { b: { run } }, metrics });
    expect([code, stdout]).toEqual([3, expect.stringContaining('100% of the statuses that it printed were failures')]);
  });

  test.each([
    ['one run lacks', '= on2', 'which lacked "ms" in 1 run'],
    ['only one run of the baseline has', '!= off2', 'which never had "ms" although Gates off had it in 1 run'],
  ])('a name inside or() that %s', async (_, when, said) => {
    const run = `[ $GATE$ROUND ${when} ] && echo '{"other": 1}' || echo '{"ms": 9}'`;
    const { stdout } = await gate({
      rounds: 3,
      benchmarks: { b: { run, parse: 'json' } },
      metrics: { M: 'or(b.ms, 0)' },
    });
    expect(stdout).toContain(said);
  });

  test('one of the results that share a name is gone', async () => {
    const results = (count) => ({ results: Array(count).fill({ name: 'q', ms: 9 }) });
    const metrics = { M: { value: 'mean(b.ms)', by: 'name' } };
    const { stdout } = await gate({ rounds: 3, benchmarks: { b: printing(results(3), results(2)) }, metrics });
    expect(stdout).toContain('33% fewer samples of ms in q');
  });

  test.each([',', ';'])("a task of locust's that throws, in a file of exceptions with %j", async (separator) => {
    const stats = 'Type,Name,Request Count,Failure Count,Average Response Time,Requests/s\n,Aggregated,100,0,9,50\n';
    const head = 'Count,Message,Traceback,Nodes\n'.replaceAll(',', separator);
    const thrown = '25,no price,"a\nb",local\n'.replaceAll(',', separator);
    const files = { 'a_exceptions.csv': head, 'b_exceptions.csv': head + thrown };
    const folder = project({ 'a_stats.csv': stats, 'b_stats.csv': stats, ...files });
    const sides = ['--baseline', 'a_stats.csv', '--candidate', 'b_stats.csv'];
    const { code, stdout } = await cli(folder, ['compare', ...sides, '--bar', 'mean: under 10% higher']);
    expect([code, stdout]).toEqual([3, expect.stringContaining('25 of 100 iterations failed (no price)')]);
  });

  test.each([
    ['on2', true],
    ['on?', false],
  ])('a time that is a hundred times shorter in the runs %s', async (runs, isNamed) => {
    const run = `case $GATE$ROUND in ${runs}) echo '{"ms": 0.1}' ;; *) echo '{"ms": 11}' ;; esac`;
    const metrics = { M: { value: 'b.ms', unit: 'ms' } };
    const { stdout } = await gate({ rounds: 3, benchmarks: { b: { run, parse: 'json' } }, metrics });
    expect(stdout.includes('M is far better on Gates on in round 2 than in all other runs')).toBe(isNamed);
  });

  test('a new error in a log that has others', async () => {
    const handler =
      "(q, r) => { console.error('cache error ' + n++); if (on) console.error('save failed ' + n); r.end() }";
    const { stdout } = await served(handler, {}, { before: 'let n = 0;' });
    expect(stdout).toContain('30 errors of a new kind in its log, such as "save failed');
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

  test('a time that is no longer measured', async () => {
    const benchmarks = { b: printing({ ms: 9 }, { ms: 0 }) };
    const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: { value: 'b.ms', unit: 'ms' } } });
    expect(stdout).toContain('Time is exactly 0 in every run of Gates on');
  });

  test('a few answers that are empty', async () => {
    const { stdout } = await served(
      `(_, r) => r.end(on && ++n % 15 === 0 ? '' : 'x'.repeat(1000))`,
      {},
      { before: 'let n = 0;' },
    );
    expect(stdout).toContain('some answers of 0 B against none under 1 kB');
  });

  test.skipIf(!hasProgram('k6'))('a threshold on a metric that has another which both sides cross', async () => {
    const script = `import { Trend } from 'k6/metrics';
const t = new Trend('job');
export const options = { thresholds: { job: ['max<1', 'max<5'] } };
export default () => void t.add(__ENV.GATE === 'on' ? 9 : 2);`;
    const config = { rounds: 1, benchmarks: { b: { k6: 'load.js' } }, metrics: { T: 'max(b.job)' } };
    const { stdout } = await gate(config, { files: { 'load.js': script } });
    expect(stdout).toContain("crossed the script's threshold on job (max<5), and");
  });

  test('a name inside or() that has become an object', async () => {
    const benchmarks = { b: printing({ misses: 1 }, { misses: { cold: 400 } }) };
    const metrics = { Misses: { value: 'or(b.misses, 0)', bar: 'at most 10' } };
    expect((await gate({ rounds: 1, benchmarks, metrics })).code).toBe(3);
  });

  test('a queue that drains while its side rests', async () => {
    // The queue is emptied whenever the other side has had a turn. It fills by the clock, and so also on a busy machine.
    // Until the sides take turns it never does, or its stall would make the slices too long.
    const handler = `(_, r) => {
      const fs = require('fs');
      if (!on) fs.writeFileSync('rested', '');
      else if (fs.existsSync('rested')) [rests, emptiedAt] = [rests + 1, fs.rmSync('rested') ?? Date.now()];
      setTimeout(() => r.end(), rests > 1 && Date.now() - emptiedAt > 1800 ? 4000 : 5);
    }`;
    const benchmarks = { b: { http: { url: URL, duration: '3s', concurrency: 1 } } };
    const config = { pairing: 'interleave', rounds: { max: 1, discard: 1 }, benchmarks };
    const { results, warnings, all } = await served(handler, config, { before: 'let rests = 0, emptiedAt;' });
    expect([results.pairing, warnings], all).toEqual(['flip', expect.arrayContaining(['slices-disagree'])]);
  });

  test.skipIf(process.platform !== 'linux').each([
    ["'app.db', 'w+'", 'write', 'flip'],
    ["'app.db', 'w+'", 'read', 'interleave'],
    ["process.env.PORT + '.db', 'w+'", 'write', 'interleave'],
    ["'app.log', 'a+'", 'write', 'interleave'],
  ])('sides that both open %s and %s it end in %s', async (opened, use, pairing) => {
    const before = `const fs = require('fs'); const file = fs.openSync(${opened});`;
    const handler = `(_, r) => r.end(void fs.${use}Sync(file, Buffer.alloc(1)))`;
    const { results, all } = await served(handler, { pairing: 'interleave' }, { before });
    expect(results.pairing, all).toBe(pairing);
  });

  test.each([
    [
      'lives on the cache that the baseline writes',
      "on ? fs.existsSync('cache') : !fs.writeFileSync('cache', '')",
      1,
      'flip',
    ],
    ['holds a lock that slows both', "!fs.existsSync('lock')", 1, 'flip'],
    ['shares nothing', 'true', 0, 'interleave'],
  ])('an interleaved candidate that %s', async (_, isFast, exit, pairing) => {
    const before = `const fs = require('fs'); if (on) fs.writeFileSync('lock', '');`;
    const config = {
      pairing: 'interleave',
      rounds: { max: 1, discard: 1 },
      undeploy: 'rm -f cache lock',
      benchmarks: { b: { http: { url: URL, requests: 9, concurrency: 1 } } },
      metrics: { Time: { value: 'b.p50', bar: 'at most 50ms higher' } },
    };
    const { code, results, all } = await served(`(_, r) => setTimeout(() => r.end(), (${isFast}) ? 5 : 150)`, config, {
      before,
    });
    expect([code, results.pairing], all).toEqual([exit, pairing]);
  });

  // `behind` counts the candidate's requests since the other side last had one.
  // A turn is 20 requests at the first round's pace, which a busy machine may make far slower.
  test.each([
    ['drops', 'flip', '(on && behind > 60 ? ++count : count)'],
    ['a count that keeps up', 'interleave', '++count'],
  ])('%s behind fast answers end in %s', async (_, pairing, counting) => {
    const handler = `(request, r) => {
      if (request.url === '/metrics') return r.end('jobs_total ' + count);
      const fs = require('fs');
      if (!on) fs.writeFileSync('rested', '');
      else if (fs.existsSync('rested')) behind = fs.rmSync('rested') ?? 0;
      behind++;
      ${counting};
      setTimeout(() => r.end(), 30);
    }`;
    const collect = { app: { scrape: `${URL}/metrics`, values: { jobs: 'jobs_total' } } };
    const benchmarks = { b: { http: { url: URL, requests: 80, concurrency: 1 }, collect } };
    const config = {
      pairing: 'interleave',
      rounds: { max: 1, discard: 1 },
      benchmarks,
      metrics: { Jobs: 'b.app.jobs' },
    };
    const { results, all } = await served(handler, config, { before: 'let [behind, count] = [0, 0];' });
    expect(results.pairing, all).toBe(pairing);
  });

  test.each([
    [5, 3],
    [2, 6],
  ])('work that a command leaves for the next of %d repeats', async (repeat, count) => {
    const handler = `(request, r) => {
      const fs = require('fs');
      const isBehind = on && fs.existsSync('last') && String(fs.readFileSync('last')) === 'true';
      fs.writeFileSync('last', String(on));
      setTimeout(() => r.end(), isBehind ? 1500 : 50);
    }`;
    const benchmarks = { b: { run: `curl -fsS ${URL}`, repeat } };
    const rounds = { min: count, max: count, discard: 0 };
    const config = { pairing: 'interleave', rounds, benchmarks, metrics: { Time: 'median(b.duration)' } };
    const { results, all } = await served(handler, config);
    expect([results.pairing, all]).toEqual(['flip', expect.stringContaining('right after a turn of its own')]);
  });

  test.each([
    [30, 1],
    [6, 3],
  ])('an endpoint with words for ids that gets only %d slow requests', async (count, expected) => {
    const samples = (requests, value) =>
      Array.from({ length: requests }, (_, at) => ['home', `u/${'x'.repeat(at % 50)}${'yz'.repeat(1 + at / 50)}`])
        .flat()
        .map((path) => {
          const tags = { method: 'GET', status: '200', name: `http://a/${path}` };
          const data = { time: '2025-01-01T00:00:00Z', value: path === 'home' ? 10 : value, tags };
          return `${JSON.stringify({ metric: 'http_req_duration', type: 'Point', data })}\n`;
        })
        .join('');
    const { code, all } = await gate(
      {
        rounds: 3,
        benchmarks: { b: { run: 'cat $GATE.json', parse: 'k6' } },
        metrics: { Time: { value: 'b.p50', by: 'endpoint', bar: 'under 25% higher' } },
      },
      { files: { 'off.json': samples(150, 10), 'on.json': samples(count, 150) } },
    );
    expect([code, all]).toEqual([
      expected,
      expect.stringContaining(expected === 1 ? 'GET /u/:id' : 'too few to group'),
    ]);
  });

  test('a series that has lost most of its samples', async () => {
    const benchmarks = { b: printing({ ms: Array(20).fill(1) }, { ms: [1, 1] }) };
    const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: 'median(b.ms)' } });
    expect(stdout).toContain('2 samples of ms against 20');
  });

  test('sides that read one flag', async () => {
    const deploy = [
      'echo $GATE > flag',
      { run: 'node server.cjs', background: true },
      { wait: { url: URL, contains: 'is $GATE' } },
    ];
    const { code, stdout } = await served(`(_, r) => r.end('is ' + require('fs').readFileSync('flag'))`, {
      pairing: 'interleave',
      deploy,
    });
    expect([code, stdout]).toEqual([3, expect.stringContaining('gone once both sides were up')]);
  });

  test.each([
    ['deploy', { deploy: 'echo $GATE > flag' }, {}],
    ['before', {}, { before: 'echo $GATE > flag' }],
  ])('sides whose %s steps write one flag, with no proof', async (_, config, benchmark) => {
    const { code, results, all } = await gate({
      ...config,
      pairing: 'interleave',
      rounds: { min: 3, max: 4 },
      benchmarks: {
        b: { parse: 'json', ...benchmark, run: `grep -q on flag && echo '{"ms": 12}' || echo '{"ms": 10}'` },
      },
      metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
    });
    expect([code, results?.pairing], all).toEqual([1, 'flip']);
  });

  test.skipIf(process.platform !== 'linux')('memory in a process that has detached', async () => {
    const before = `if (!process.argv[2]) { require('child_process').spawn(process.execPath, [__filename, 1], { detached: true, stdio: 'ignore' }); return setInterval(() => {}, 1000); }
globalThis.kept = Buffer.alloc(on ? 200e6 : 0, 1);`;
    const benchmarks = { b: { run: 'true', collect: { p: { process: true } } } };
    const metrics = { Memory: { value: 'max(b.p.memory)', bar: 'under 50% higher' } };
    expect((await served('(_, r) => r.end()', { benchmarks, metrics }, { before })).code).toBe(1);
  });

  test.each([
    ['that has all of it', 0],
    ['that has its tail', 0.8],
  ])('a slowdown within a bucket of a histogram %s', async (_, fast) => {
    const handler = `(q, r) => r.end(q.url === '/m' ? 't_bucket{le="0.001"} ' + n * ${fast} + '\\nt_bucket{le="0.25"} ' + n + '\\nt_bucket{le="+Inf"} ' + n + '\\nt_sum ' + n * ${1 - fast} * (on ? 0.24 : 0.11) + '\\n' : String(n++))`;
    const b = { http: { url: URL, requests: 50 }, collect: { app: { scrape: `${URL}/m`, values: { t: 't' } } } };
    const metrics = { Time: { value: 'p95(b.app.t) * 1000', bar: 'under 25% higher' } };
    const { code, all } = await served(handler, { rounds: 3, benchmarks: { b }, metrics }, { before: 'let n = 0;' });
    expect([code, all]).toEqual([3, expect.stringContaining('its exact mean moved by 120%')]);
  });

  test('a benchmark that only the baseline ran', async () => {
    const b = printing(
      [
        { name: 'a', ms: 1 },
        { name: 'b', ms: 1 },
      ],
      [{ name: 'a', ms: 1 }],
    );
    const metrics = { Time: { value: 'b.ms', by: 'name', bar: 'under 10% higher' } };
    expect((await gate({ rounds: 1, benchmarks: { b }, metrics })).warnings).toContain('different-work');
  });

  test.skipIf(!hasProgram('k6')).each([
    ['a rare endpoint that is far slower', { value: 'b.p95', by: 'endpoint', bar: 'under 200% higher' }, 'slow', 1],
    ['checks that fail, under a bar on the error rate alone', { value: 'b.error_rate', bar: 'under 50%' }, 'wrong', 3],
  ])('%s', async (_, metric, fault, expected) => {
    const handler = `(q, r) => setTimeout(() => r.end(on && ${fault === 'wrong'} ? 'no' : 'ok'), on && ${fault === 'slow'} && q.url === '/pay' ? 1500 : 20)`;
    const script = `import http from 'k6/http'; import { check } from 'k6';
export const options = { vus: 5, iterations: 50 };
export default () => check(http.get('http://127.0.0.1:' + __ENV.PORT + (__VU + __ITER === 1 ? '/pay' : '/')), { ok: (r) => r.body === 'ok' });`;
    const config = { rounds: 3, benchmarks: { b: { k6: 'load.js' } }, metrics: { M: metric } };
    const { code, all } = await served(handler, config, { files: { 'load.js': script } });
    expect(code, all).toBe(expected);
  });

  test('a misspelt name inside or()', async () => {
    const { warnings } = await gate({ ...TIMED, metrics: { Retries: 'or(b.retrys, 0)' } });
    expect(warnings).toContain('never-found');
  });

  test('a metric that JavaScript would drop', async () => {
    const folder = project({
      'perf-gate.yml': 'gates: {A: [1, 2]}\nbenchmarks: {b: {run: "true"}}\nmetrics: {__proto__: b.duration}',
    });
    expect(await cli(folder, ['validate'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('3:11: __proto__'),
    });
  });

  test.skipIf(!hasProgram('k6'))("failures and setup() that a script's options hide", async ({ onTestFinished }) => {
    const { url } = await recordingServer(
      (request, response) => response.writeHead(request.url === '/on' ? 500 : 200).end(),
      onTestFinished,
    );
    const script = `import http from 'k6/http';
http.setResponseCallback(null);
export const options = { iterations: 5, systemTags: ['name'] };
export function setup() { http.get('${url}/setup'); }
export default () => http.get('${url}/' + __ENV.GATE);`;
    const metrics = {
      Requests: { value: 'b.requests', bar: 'exactly 5' },
      Errors: 'b.errors',
      Off: 'count(b["http_req_duration{name:/off}"])',
    };
    const { code, row } = await gate(
      { rounds: 1, benchmarks: { b: { k6: 'load.js' } }, metrics },
      { files: { 'load.js': script } },
    );
    expect([
      code,
      row('Requests').values['Gates off'],
      row('Errors').values['Gates off'],
      row('Off').values['Gates off'],
    ]).toEqual([3, 5, null, 5]);
    expect([row('Requests').reason, row('Off').missing['Gates on']]).toEqual([
      expect.stringContaining('5 of 5 requests failed'),
      expect.stringContaining('there are name:/on'),
    ]);
  });
});

describe.concurrent('a count that is only shown', () => {
  const Time = { value: 'b.ms', unit: 'ms', bar: 'under 10% higher' };
  test.each([
    ['of failures', { Time, Count: 'b.declined' }, 'Count is 30 on Gates on against 0'],
    ['as a detail', { Time: { ...Time, detail: 'b.declined' } }, 'declined is 30 on Gates on against 0'],
    ['of work', { Time, Stored: 'b.n' }, 'Stored is 20 on Gates on against 90'],
    ['of something else', { Time, Threads: 'b.n' }],
    ['and has a bar elsewhere', { Time, Count: 'b.declined', Limit: { value: 'b.declined', bar: 'under 50' } }],
  ])('%s', async (_, metrics, said) => {
    const declined = metrics.Stored || metrics.Threads ? 0 : 30;
    const b = printing({ ms: 5.123, declined: 0, n: 90 }, { ms: 5.123, declined, n: 20 });
    const { code, results } = await gate({ benchmarks: { b }, metrics });
    const messages = results.warnings.flatMap(({ code, message }) => (code === 'different-work' ? message : []));
    expect([code, messages]).toEqual([0, said ? [expect.stringContaining(said)] : []]);
  });
});

describe.concurrent('results that a summary pools', () => {
  const items = (...times) => JSON.stringify(times.map((ms) => ({ name: 'query', ms })));
  const rates = (last) => `SET 900 ops\nGET 950 ops\nEVAL ${last} ops`;
  const regex = { regex: '(?<r>\\d+) ops' };
  const slower = { unit: 'ms', bar: 'under 50% higher' };
  test.each([
    ['lines', regex, rates(990), rates(33), { value: 'median(b.r)', bar: 'under 50% lower' }, '3 of them is 30 times'],
    ['a formula', regex, rates(990), rates(33), { value: '1000 / median(b.r)', ...slower }, '3 of them is 30 times'],
    [
      'items',
      'json',
      items(20, 20, 20),
      items(20, 80, 20),
      { value: 'median(b.ms)', by: 'name', ...slower },
      '2 of them is 4 times',
    ],
    ['rows', 'csv', 's\n1\n90', 's\n5\n90', { value: 'sum(b.s * 1000)', ...slower }, '1 of them is 5 times'],
    ['a gain', 'json', '[20, 20, 20]', '[20, 2, 20]', { value: 'median(b.values)', ...slower }],
    ['a small loss', 'json', '[20, 20, 20]', '[20, 30, 20]', { value: 'median(b.values)', ...slower }],
    ['another number of samples', 'json', '[20, 20, 20]', '[20, 80, 20, 20]', { value: 'median(b.values)', ...slower }],
  ])('%s', async (_, parse, off, on, metric, said) => {
    const benchmarks = { b: { run: 'cat $GATE.txt', parse } };
    const files = { 'off.txt': off, 'on.txt': on };
    const { code, results } = await gate({ rounds: 3, benchmarks, metrics: { M: metric } }, { files });
    const messages = results.warnings.flatMap(({ code, message }) => (code === 'ambiguous-field' ? message : []));
    expect([code, messages]).toEqual([0, said ? [expect.stringContaining(`number ${said} worse`)] : []]);
  });
});

describe.concurrent('a healthy system is measured', () => {
  test('with large headers, a short keep-alive and a slow first answer', async () => {
    const handler = `(q, r) => { r.setHeader('x', 'x'.repeat(20000)); ports.add(q.socket.remotePort); setTimeout(() => r.end(String(ports.size)), q.url === '/health' ? 5200 : 0); }`;
    const benchmarks = {
      b: { http: { url: URL, requests: 30, concurrency: 1 } },
      c: { run: `curl -s ${URL}`, parse: { regex: '(?<ports>.+)' } },
    };
    const metrics = {
      Errors: { value: 'b.errors', bar: 'exactly 0' },
      Connections: { value: 'c.ports', bar: 'under 10' },
    };
    const before = 'const ports = new Set(); setImmediate(() => { server.keepAliveTimeout = 2000; });';
    const { code, all } = await served(handler, { variants: { Only: null }, benchmarks, metrics }, { before });
    expect(code, all).toBe(0);
  });

  test('from gzipped output, with True for true', async () => {
    const config =
      'cluster: none\nrounds: 1\nvariants: {Only: }\nbenchmarks: {b: {run: cp a.gz b.gz, parse: {format: json, from: b.gz}, once: True}}\nmetrics: {Time: b.ms}';
    const { row } = await cli(project({ 'perf-gate.yml': config, 'a.gz': gzipSync('{"ms": 7}') }), ['run']);
    expect(row('Time').values.Only).toBe(7);
  });
});

describe.concurrent('nothing is lost, and no stack trace is shown', () => {
  test.each([
    ['a variable that is too large', { vars: { BIG: 'x'.repeat(3e5) } }, 'The largest variable is BIG'],
    [
      'a temporary folder that is deleted',
      { deploy: 'rm -r "$TMPDIR"/perf-gate-*' },
      'Do not delete the temporary folder',
    ],
  ])('for %s', async (_, config, message) => {
    const { code, all } = await gate({ ...TIMED, ...config }, { env: { TMPDIR: project() } });
    expect([code, all]).toEqual([3, expect.stringContaining(message)]);
    expect(all).not.toMatch(/^\s+at /m);
  });

  test('when a run cannot start', async () => {
    const { folder, results } = await gate(TIMED);
    const other = project({
      'perf-gate.yml': withDefaults({ ...TIMED, variants: { Base: { ref: 'nowhere' }, Head: null } }),
    });
    const again = await cli(folder, ['run', other]);
    expect([again.code, again.results, again.stderr]).toEqual([
      3,
      results,
      expect.stringContaining("earlier run's results"),
    ]);
  });

  test.skipIf(process.platform !== 'linux')('when two gates are given one folder', async () => {
    const folder = project({
      'perf-gate.yml': withDefaults({ ...TIMED, setup: 'echo > began; until [ -e go ]; do sleep 0.1; done' }),
    });
    const first = cli(folder, ['run']);
    await written(folder, 'began');
    const second = await cli(project({ 'perf-gate.yml': withDefaults({ ...TIMED }) }), [
      'run',
      '--out',
      join(folder, 'perf-gate-results'),
    ]);
    await gate({ ...TIMED, setup: `touch ${folder}/go` });
    expect([second.code, second.stderr, (await first).code]).toEqual([
      2,
      expect.stringContaining('Another gate is writing'),
      0,
    ]);
  });

  test('nor a secret that is swept, or a control character', async () => {
    const config = { ...TIMED, title: '\u001b[31ma@-b.example.test\u0007', secrets: ['TOKEN'], vars: { A: 'x' } };
    const { all, read } = await gate(config, { args: ['--sweep', 'A=one,zq7Kx9mPw2'], env: { TOKEN: 'zq7Kx9mPw2' } });
    expect(all + read('perf-gate-results/results.json')).not.toContain('zq7Kx9mPw2');
    expect(read('perf-gate-results/report.md').split('\n')[0]).toMatch(/ a@\u2060-b\.example\.test: /);
  });
});

test("a secret in an artifact's name is masked", async () => {
  const config = { ...TIMED, secrets: ['KEY'], deploy: ['touch "$ARTIFACTS/key-$KEY.txt"'] };
  const { results } = await gate(config, { env: { KEY: 'made-up-secret' } });
  expect(results.files).toContain('runs/round-1/1-gates-off/artifacts/key-***.txt');
});
