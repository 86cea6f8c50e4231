import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { gate } from '../support/project.js';
import { recordingServer, switchesIn } from '../support/recording-server.js';

const IMPORTS = `import http from 'k6/http';\n`;
const GET = 'export default function () { http.get(`${__ENV.URL}/${__ENV.GATE}`); }';

async function k6(script, { answer, metrics = { N: 'b.requests' }, benchmark, files, ...config } = {}) {
  const server = await recordingServer(answer);
  const benchmarks = { b: { k6: 'bench/load.js', ...benchmark } };
  const ran = await gate(
    { vars: { URL: server.url }, rounds: 1, benchmarks, metrics, ...config },
    { files: { 'bench/load.js': IMPORTS + script, ...files } },
  );
  return { ...ran, server, on: (metric) => ran.row(metric).values['Gates on'] };
}

describe.skipIf(!hasProgram('k6'))('k6', () => {
  const ELABORATE = `
    import { check } from 'k6';
    import { Counter, Trend } from 'k6/metrics';
    import { path } from './lib/path.js';
    const secret = open('./beside.txt');
    const sizes = new Trend('sizes');
    const logins = new Counter('logins');
    export const options = {
      summaryTrendStats: ['min'],
      thresholds: { http_req_duration: ['max<0'] },
      scenarios: {
        browse: { executor: 'shared-iterations', vus: 2, iterations: 100, exec: 'browse' },
        login: { executor: 'per-vu-iterations', vus: 1, iterations: 10, exec: 'login' },
      },
    };
    export function setup() { http.get(__ENV.URL + '/setup'); return { token: secret }; }
    export function browse(data) { check(http.get(path('browse'), { headers: { token: data.token } }), { ok: (r) => r.status === 200 }); }
    export function login() { http.get(path('login'), { tags: { name: 'login' } }); logins.add(1); sizes.add(__ITER + 1); }
    export function teardown(data) { http.get(__ENV.URL + '/teardown/' + data.token); }
    export function handleSummary() { return { stdout: 'custom' }; }`;

  test.each(['flip', 'interleave'])('a script with all the trimmings runs unchanged under %s', async (pairing) => {
    const { code, on, server } = await k6(ELABORATE, {
      pairing,
      answer: ({ url }, response) => response.writeHead(url.endsWith('login') ? 429 : 200).end(),
      files: {
        'bench/beside.txt': 'abc',
        'bench/lib/path.js': 'export const path = (name) => `${__ENV.URL}/${__ENV.GATE}/${name}`;',
      },
      metrics: {
        N: 'b.requests',
        E: 'b.errors',
        S: 'b.status[429]',
        L: 'b.logins',
        P: 'p85(b.sizes)',
        T: 'count(b["http_req_duration{name:login}"])',
        C: 'b.checks',
        Z: 'or(b.never, 0)',
      },
    });
    expect([code, ...[...'NESLPTCZ'].map(on)]).toEqual([0, 110, 10, 10, 10, 9, 10, 1, 0]);
    expect(server.to('/on/browse').map(({ headers }) => headers.token)).toEqual(Array(100).fill('abc'));
    expect([server.to('/setup').length, server.to('/teardown/abc').length]).toEqual([2, 2]);
  });

  test.each([
    ['constant users', 'export const options = { vus: 2, duration: "2s" };', {}],
    [
      'a ramp',
      'export const options = { stages: [{ duration: "1s", target: 3 }, { duration: "1s", target: 1 }] };',
      {},
    ],
    ['flags', '', { k6: { script: 'bench/load.js', args: ['--vus', 2, '--duration=2s'] } }],
  ])('sliced for %s, with rates over active time', async (_, options, benchmark) => {
    const metrics = { N: 'b.requests', Rate: 'b.rps', Iterations: 'sum(b.iteration_duration)' };
    // An iteration that outlasts its slice is rightly active for longer. The second round's slices fit the machine's pace.
    const answer = (_, response) => setTimeout(() => response.end(), 5);
    const script = options + GET.replace('GATE}', 'GATE}/${__ENV.ROUND}');
    const { row, server, stdout } = await k6(script, { pairing: 'interleave', rounds: 2, answer, benchmark, metrics });
    const on = (metric) => row(metric).samples['Gates on'][1];
    expect(stdout).toContain('Load of b: slices of');
    expect(on('N')).toBe(server.to('/on/2').length);
    expect(switchesIn(server.requests)).toBeGreaterThan(10);
    // The load's span on the wall clock holds the other side's slices too.
    const times = server.requests.flatMap(({ url, at }) => (url.endsWith('/2') ? at : []));
    const spanMs = Math.max(...times) - Math.min(...times);
    expect((on('N') / on('Rate')) * 1000).toBeLessThan(0.75 * spanMs);
    expect(on('Iterations')).toBeLessThan(0.75 * 2 * spanMs);
  });

  test.each([
    [
      'think time',
      `import { sleep } from 'k6'; export default function () { http.get(__ENV.URL + '/' + __ENV.GATE); sleep(0.1); }`,
    ],
    [
      'not a closed loop',
      `export const options = { scenarios: { a: { executor: 'constant-arrival-rate', rate: 20, duration: '1s', preAllocatedVUs: 5 } } }; ${GET}`,
    ],
  ])('whole turns are taken for "%s"', async (reason, script) => {
    const { stdout, server } = await k6(script, { pairing: 'interleave' });
    expect(stdout).toMatch(new RegExp(`whole turns: .*${reason}`));
    expect(switchesIn(server.requests)).toBe(1);
  });

  test('iterations longer than a slice get whole turns once that is seen', async () => {
    const answer = (_, response) => setTimeout(() => response.end(), 200);
    const { stdout } = await k6(`export const options = { vus: 1, duration: '1s' }; ${GET}`, {
      answer,
      pairing: 'interleave',
      rounds: { max: 1, discard: 1 },
    });
    expect(stdout).toMatch(/whole turns: one iteration takes \d+ ms/);
  });

  test('warm-up runs the script without counting it', async () => {
    const { on, server } = await k6(`export const options = { iterations: 5 }; ${GET}`, {
      benchmark: { warmup: '30s' },
    });
    expect([on('N'), server.to('/on').length]).toEqual([5, 10]);
  });

  test('a warm-up that is longer than the script runs it again', async () => {
    const script = `export const options = { duration: '1s' };
      export function setup() { http.get(__ENV.URL + '/setup'); }
      export default () => http.get(__ENV.URL);`;
    const answer = (_, response) => setTimeout(() => response.end(), 100);
    const { server } = await k6(script, { answer, variants: { Only: null }, benchmark: { warmup: '8s' } });
    expect(server.to('/setup').length).toBeGreaterThan(2);
  });

  test('a server that stops answering is an ERROR, although k6 reports no failure', async () => {
    const options = `export const options = { scenarios: { a: { executor: 'constant-vus', duration: '2s', gracefulStop: '5s' } } };`;
    const answer = ({ number }, response) => number < 5 && response.end();
    const config = { answer, variants: { only: null }, metrics: { P: { value: 'b.max', bar: 'under 1min' } } };
    const benchmark = { k6: { script: 'bench/load.js', args: ['--quiet'] } };
    const { code, stdout } = await k6(options + GET, { ...config, benchmark });
    expect([code, stdout]).toEqual([3, expect.stringContaining('1 iteration hung')]);
  });

  test("options that are built from variables follow each run's values", async () => {
    const script = `export const options = { scenarios: { a: { executor: 'per-vu-iterations', iterations: 500, env: { AT: __ENV.GATE + __ENV.ROUND } } } };
      export default function () { http.get(__ENV.URL + '/' + __ENV.AT); }`;
    const { server } = await k6(script, { pairing: 'interleave', rounds: 2 });
    expect([server.to('/on1').length, server.to('/on2').length]).toEqual([500, 500]);
  });

  test("the gate's own requests are not counted, even without the group tag", async () => {
    const { on } = await k6(`export const options = { iterations: 5, systemTags: ['status'] }; ${GET}`, {
      pairing: 'interleave',
    });
    expect(on('N')).toBe(5);
  });

  test('a script that keeps k6 from reaching the gate is told so', async () => {
    const { code, results } = await k6(`export const options = { blacklistIPs: ['127.0.0.0/8'] }; ${GET}`, {
      benchmark: { warmup: '1s' },
    });
    expect([code, results.error.output]).toEqual([3, expect.stringContaining('out of blacklistIPs')]);
  });

  test('failed checks are warned of', async () => {
    const script = `import { check } from 'k6'; export default function () { check(http.get(__ENV.URL), { right: () => __ENV.GATE === 'off' }); }`;
    expect((await k6(script)).stdout).toContain('b on Gates on failed 1 of 1 check');
  });

  test('dropped arrivals are counted and warned of', async () => {
    const options = `export const options = { scenarios: { a: { executor: 'constant-arrival-rate', rate: 50, duration: '1s', preAllocatedVUs: 1 } } };`;
    const { on, warnings } = await k6(options + GET, {
      answer: (_, response) => setTimeout(() => response.end(), 300),
      metrics: { D: 'b.dropped' },
    });
    expect(on('D')).toBeGreaterThan(20);
    expect(warnings).toContain('dropped-arrivals');
  });

  test.each([
    [
      'throws',
      `export default function () { http.get(__ENV.URL + '/' + __ENV.GATE); throw new Error('boom'); }`,
      /1 of 1 iteration failed \(Error: boom/,
    ],
    [
      'throws in an async function',
      `export default async function () { await http.asyncRequest('GET', __ENV.URL + '/' + __ENV.GATE); throw new Error('boom'); }`,
      /1 of 1 iteration failed \(Uncaught \(in promise\) Error: boom/,
    ],
    ['does not parse', 'export default function ( { __ENV.GATE', /k6 exited with code/],
    [
      'is stopped by a threshold',
      `export const options = { duration: '60s', thresholds: { http_reqs: [{ threshold: 'count<1', abortOnFail: true }] } }; ${GET}`,
      /abortOnFail stopped k6 early/,
    ],
    [
      'only mentions the gate',
      'const { URL } = __ENV; /* GATE */ export default function () { http.get(URL); }',
      /GATE reaches nothing/,
    ],
    ['sends nothing', 'export default function () { __ENV.GATE; }', /no request was made/],
    ['ignores the gate', 'export default function () { http.get(__ENV.URL); }', /GATE reaches nothing/],
  ])('a script that %s is an ERROR', async (_, script, message) => {
    const { code, stdout } = await k6(script, { metrics: { P: { value: 'b.p50', bar: 'under 1min' } } });
    expect(stdout).toMatch(message);
    expect(code).toBe(3);
  });

  test("a gate that the benchmark's env hides reaches nothing", async () => {
    const { code, stdout } = await k6('export default function () { http.get(__ENV.URL + __ENV.GATE); }', {
      benchmark: { k6: { script: 'bench/load.js', env: { GATE: 'off' } } },
      metrics: { P: { value: 'b.p50', bar: 'under 1min' } },
    });
    expect([code, stdout]).toEqual([3, expect.stringContaining('GATE reaches nothing')]);
  });
});
