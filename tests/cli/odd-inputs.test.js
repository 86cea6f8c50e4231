import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cli, gate, project, TIMED, withDefaults, written } from '../support/project.js';
import { served, URL } from '../support/served.js';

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
