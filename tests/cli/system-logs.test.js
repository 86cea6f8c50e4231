import { describe, expect, test } from 'vitest';
import { served, URL } from '../support/served.js';

describe.concurrent('what the system logs or counts does not pass in silence', () => {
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

  test('a new error in a log that has others', async () => {
    const handler =
      "(q, r) => { console.error('cache error ' + n++); if (on) console.error('save failed ' + n); r.end() }";
    const { stdout } = await served(handler, {}, { before: 'let n = 0;' });
    expect(stdout).toContain('30 errors of a new kind in its log, such as "save failed');
  });
});
