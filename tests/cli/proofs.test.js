import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { gate } from '../support/project.js';
import { served, URL } from '../support/served.js';

describe.concurrent('a proof that the gate is in effect', () => {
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

  const PROOF = { wait: { url: `${URL}/flags`, contains: 'gate=$GATE' } };
  const LOAD = { http: { url: URL, requests: 30, concurrency: 1 } };
  const RESET = `curl -fsS ${URL}/reset`;

  test.each([
    ['before', { ...LOAD, before: [PROOF] }, 'off', 3],
    ['before-each', { run: `curl -fsS ${URL}`, 'before-each': [PROOF] }, 'off', 3],
    ['before', { ...LOAD, before: [PROOF] }, 'done', 0],
    ['before, with a reset after it,', { ...LOAD, before: [PROOF], after: RESET }, 'on', 0],
    ['before-each, with a reset after it,', { run: 'true', 'before-each': [PROOF], 'after-each': RESET }, 'on', 0],
  ])('a proof in %s of a load (%#)', async (_, b, later, exit) => {
    const handler = `(q, r) => {
      if (on) gate = { '/': '${later}', '/reset': 'off' }[q.url] ?? gate;
      r.end(q.url === '/flags' ? 'gate=' + gate : 'ok');
    }`;
    const config = { benchmarks: { b }, metrics: { Time: b.http ? 'b.p50' : 'b.duration' } };
    const { code, all } = await served(handler, config, { before: 'let gate = process.env.GATE;' });
    expect([code, all.includes(`the other side's "gate=off"`)], all).toEqual([exit, exit === 3]);
  });

  test.skipIf(!hasProgram('k6')).each([
    ['a command', { run: `curl -fsS ${URL}/a; ${RESET}` }, 'b.duration'],
    ["k6's teardown", { k6: 'load.js' }, 'b.p50'],
  ])('a proof in before is only in doubt if %s may have reset the gate', async (_, load, Time) => {
    const handler = `(q, r) => {
      if (q.url === '/reset') gate = 'off';
      r.end(q.url === '/flags' ? 'gate=' + gate : 'ok');
    }`;
    const script = `import http from 'k6/http';
export const options = { iterations: 30 };
export default () => void http.get('http://127.0.0.1:' + __ENV.PORT);
export function teardown() { http.get('http://127.0.0.1:' + __ENV.PORT + '/reset'); }`;
    const config = { benchmarks: { b: { ...load, before: [PROOF] } }, metrics: { Time } };
    const options = { before: 'let gate = process.env.GATE;', files: { 'load.js': script } };
    const { code, all, warnings } = await served(handler, config, options);
    expect([code, all.includes(`the other side's "gate=off"`)], all).toEqual([0, true]);
    expect(warnings).toContain('reach-unproved');
  });

  test.each([
    ['flip', 'Date.now() - last < 600', 3],
    ['interleave', 'Date.now() - last < 600', 3],
    ['flip', 'false', 0],
  ])('under %s, a gate that is off while %s', async (pairing, isTripped, exit) => {
    const handler = `(q, r) => {
      if (q.url === '/') last = Date.now();
      r.end(q.url === '/flags' ? 'gate=' + (on && !(${isTripped}) ? 'on' : 'off') : 'ok');
    }`;
    const deploy = [{ run: 'node server.cjs', background: true }, PROOF];
    const b = { http: { url: URL, duration: '2s', concurrency: 1 } };
    const config = { pairing, deploy, rounds: { min: 1, max: 1, discard: 1 }, benchmarks: { b } };
    const { code, all } = await served(handler, config, { before: 'let last = 0;' });
    expect([code, all.includes(`under load the answer had the other side's "gate=off"`)], all).toEqual([
      exit,
      exit === 3,
    ]);
  });

  test('a benchmark may turn the gate off for its own load, and on again after it', async () => {
    const handler = `(q, r) => {
      if (q.url.startsWith('/set/')) gate = q.url.slice(5);
      r.end(q.url === '/flags' ? 'gate=' + gate : 'ok');
    }`;
    const set = (value) => `curl -fsS ${URL}/set/${value}`;
    const b = { http: { url: URL, duration: '600ms', concurrency: 1 }, before: set('off'), after: set('$GATE') };
    const deploy = [{ run: 'node server.cjs', background: true }, PROOF];
    const config = { deploy, rounds: { min: 1, max: 1, discard: 1 }, benchmarks: { b } };
    const { code, all } = await served(handler, config, { before: 'let gate = process.env.GATE;' });
    expect(code, all).toBe(0);
  });

  test('a proof that fits either side', async () => {
    const deploy = [{ run: 'node server.cjs', background: true }, { wait: { url: URL, contains: '$GATE' } }];
    const { warnings } = await served(`(_, r) => r.end('{"tls":"on","cache":"off"}')`, { deploy });
    expect(warnings).toContain('reach-unproved');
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
});
