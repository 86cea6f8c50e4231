import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { cli, gate, printing, project, TIMED, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';
import { served, URL } from '../support/served.js';

describe.concurrent('a gate does not pass in silence', () => {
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

  test('two slow deployments of six are named, and no wider bar is advised', async () => {
    const run = `echo '{"ms": '$([ $GATE$((ROUND % 3)) = on1 ] && echo 35 || echo 21).$ROUND'}'`;
    const metrics = { Time: { value: 'b.ms', bar: 'under 25% higher' } };
    const { stdout } = await gate({ rounds: { max: 6 }, benchmarks: { b: { run, parse: 'json' } }, metrics });
    expect(stdout).toMatch(/far past the bar in rounds 1 and 4.*Find out what differs between the rounds/s);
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

  test.each([
    ['queries', 'under 10% higher', true],
    ['queries', 'at least 50% lower', false],
    ['allocs', 'under 10% higher', false],
    ['bytes', 'under 10% higher', false],
    ['retries', 'under 10% higher', false],
  ])('a count of %s that falls to 0 under the bar "%s"', async (name, bar, isNamed) => {
    const benchmarks = { b: printing({ [name]: 9 }, { [name]: 0 }) };
    const { stdout, all } = await gate({ rounds: 3, benchmarks, metrics: { M: { value: `b.${name}`, bar } } });
    expect(stdout.includes('M is exactly 0 in every run of Gates on'), all).toBe(isNamed);
  });

  test.each([
    [200_000, false],
    [100_000, true],
  ])('a bare number of %i in place of 200000, beside the time that a regex reads', async (rows, isNamed) => {
    const run = `echo "real 0.0$((20 + ROUND))"; [ $GATE = on ] && echo ${rows} || echo 200000`;
    const benchmarks = { b: { run, parse: { regex: 'real (?<s>[\\d.]+)' } } };
    const { stdout, all } = await gate({ rounds: 3, benchmarks, metrics: { M: 'b.s' } });
    expect(stdout.includes('"the printed number" at 100,000 against 200,000'), all).toBe(isNamed);
  });

  test.each([
    [25, true],
    [15, false],
  ])(
    'one of four pooled results that is %i tenths of its usual value, on a machine that drifts',
    async (tenths, isNamed) => {
      const run = `for n in 10 10 10 $([ $GATE = on ] && echo ${tenths} || echo 10); do echo "ms $((n * (20 + 5 * ROUND)))"; done`;
      const benchmarks = { b: { run, parse: { regex: 'ms (?<ms>\\d+)' } } };
      const metrics = { M: { value: 'median(b.ms)', bar: 'under 50% higher' } };
      const { stdout, all } = await gate({ rounds: 3, benchmarks, metrics });
      expect(stdout.includes('pools 4 values, and number 4 of them'), all).toBe(isNamed);
    },
  );

  test('a time that is no longer measured', async () => {
    const benchmarks = { b: printing({ ms: 9 }, { ms: 0 }) };
    const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: { value: 'b.ms', unit: 'ms' } } });
    expect(stdout).toContain('Time is exactly 0 in every run of Gates on');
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
