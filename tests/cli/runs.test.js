import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, gate, printing } from '../support/project.js';

const TIMED = { benchmarks: { b: { run: 'true' } }, metrics: { Time: 'b.duration' } };

describe('ports', () => {
  test('each name is a port of its own on each side', async () => {
    const deploy = 'echo $PORT $GRPC_PORT $ADMIN_PORT >> ports';
    const { read } = await gate({ ...TIMED, ports: ['GRPC_PORT', 'ADMIN_PORT'], deploy, rounds: 2 });
    const ports = read('ports').match(/\d+/g);
    expect([ports.length, new Set(ports).size]).toEqual([12, 6]);
  });

  test('a name that is taken is refused', async () => {
    const { code, stderr } = await gate({ ...TIMED, ports: ['GATE'] });
    expect([code, stderr]).toEqual([2, expect.stringContaining('GATE is already set by gates')]);
  });
});

describe('undeploy', () => {
  const deploy = [{ run: 'echo $$ > pid; exec sleep 60', background: true }, 'until [ -s pid ]; do sleep 0.01; done'];
  const undeploy = 'kill -0 $(cat pid); rm pid; echo $ROUND$GATE >> undeployed';

  test('ends every run while its processes are alive, the last one and a failed one too', async () => {
    const benchmarks = { b: { run: '[ $ROUND$GATE != 2off ]' } };
    const { results, read } = await gate({ ...TIMED, deploy, undeploy, benchmarks });
    expect([results.error.stage, read('undeployed')]).toEqual(['benchmark b on Gates off', '1off\n1on\n2on\n2off\n']);
  });

  test('a step that fails is an ERROR, and the later ones still run', async () => {
    const { code, results, read } = await gate({ ...TIMED, deploy, undeploy: ['false', undeploy] });
    expect([code, results.error.stage, read('undeployed')]).toEqual([3, 'undeploy of Gates off', '1off\n']);
  });
});

describe('$ARTIFACTS', () => {
  test('is kept for each run, masked, linked from the page, and replaced by the next gate', async () => {
    const deploy = `cd "$ARTIFACTS"; mkdir 'a #1'; echo "$GATE $TOKEN" > 'a #1/12:00.txt'; printf '\\377\\0' > raw; ln -s nowhere broken`;
    const env = { TOKEN: 'hunter2-hunter2' };
    const { folder, read, results } = await gate({ ...TIMED, secrets: 'TOKEN', deploy, rounds: 1 }, { env });
    const links = [...read('perf-gate-results/report.html').matchAll(/href="(runs[^"]*)"/g)];
    const linked = links.map(([, href]) =>
      readFileSync(new URL(href, `file://${folder}/perf-gate-results/`), 'latin1'),
    );
    expect(linked.sort()).toEqual(['off ***\n', 'on ***\n', '\xff\0', '\xff\0']);
    expect(results.files).toContain('runs/round-1/2-gates-on/artifacts/a #1/12%3a00.txt');
    expect(results.warnings).toContainEqual({
      code: 'artifact-not-kept',
      message: expect.stringContaining('$ARTIFACTS/broken'),
    });

    const again = await gate(TIMED, { args: ['--out', join(folder, 'perf-gate-results')] });
    expect([again.code, existsSync(join(folder, 'perf-gate-results/runs/round-1/2-gates-on/artifacts'))]).toEqual([
      0,
      false,
    ]);
  });

  test("a config's own ARTIFACTS and WORKTREE keep their meaning", async () => {
    const setup = { run: 'echo tree', save: 'WORKTREE' };
    const deploy = 'echo $ARTIFACTS $WORKTREE > seen';
    const { read } = await gate({ ...TIMED, vars: { ARTIFACTS: 'mine' }, setup, deploy, rounds: 1 });
    expect(read('seen')).toBe('mine tree\n');
  });
});

describe.each(['flip', 'interleave'])('under %s, one failing benchmark', (pairing) => {
  const cost = { value: 'good.ms', bar: 'under 10% higher' };
  const config = (failsIn, metrics) => ({
    pairing,
    rounds: { min: 3, max: 12, discard: 0 },
    deploy: 'rm -f broken-$GATE',
    benchmarks: {
      bad: { run: `[ $ROUND$GATE != ${failsIn} ] || { touch broken-$GATE; echo no route >&2; exit 7; }` },
      good: { ...printing({ ms: 100 }, { ms: 101 }), before: '[ ! -e broken-$GATE ]' },
    },
    metrics,
  });

  test.each(['1on', '2off'])('in run %s is an ERROR that leaves the other rows', async (failsIn) => {
    const { code, stdout, results, row } = await gate(
      config(failsIn, { Bad: { value: 'bad.duration', bar: 'under 1h' }, Cost: cost }),
    );
    expect([code, results.verdict, results.error.output]).toEqual([3, 'error', 'no route']);
    expect(row('Bad')).toMatchObject({ verdict: 'error', reason: expect.stringContaining('exited with code 7') });
    expect(row('Cost')).toMatchObject({
      verdict: 'pass',
      samples: { 'Gates off': [100, 100, 100], 'Gates on': [101, 101, 101] },
    });
    expect(stdout).toMatch(/Cost.*PASS/);
  });

  test('is an ERROR although no bar rests on it, also when the results are read again', async () => {
    const { code, folder, row } = await gate(config('1off', { Cost: cost }));
    expect([code, row('Cost').verdict, (await cli(folder, ['report', 'perf-gate-results'])).stdout]).toEqual([
      3,
      'pass',
      expect.stringContaining('error in benchmark bad'),
    ]);
  });
});

describe('the report', () => {
  test("shows the range of a share's counts, whose means would give another share", async () => {
    const run = `[ $ROUND = 1 ] && echo '{"hits": 60, "misses": 20}' || echo '{"hits": 1000, "misses": 0}'`;
    const Ratio = { value: 'b.hits / (b.hits + b.misses)', unit: '%', detail: ['b.hits', 'b.misses'] };
    const { read } = await gate({ benchmarks: { b: { run, parse: 'json' } }, metrics: { Ratio } });
    expect(read('perf-gate-results/report.md')).toContain('91.7% (60 to 1,000 hits, 0 to 20 misses)');
  });

  const noisy = (ms) => ({
    run: `[ $GATE = off ] && echo '{"ms": 100}' || echo "{\\"ms\\": $((${ms}))}"`,
    parse: 'json',
  });
  const metrics = { Time: { value: 'b.ms', bar: 'under 10% higher' } };

  test.each([
    [
      'what can help',
      { benchmarks: { b: noisy('90 + 5 * ROUND') } },
      '"pairing: interleave" if two copies can run at once, longer load, more rounds or a wider bar',
    ],
    [
      'no more rounds if they would hardly help, and no interleave if it would be refused',
      {
        deploy: 'true',
        benchmarks: { b: noisy('100 + 5 * ROUND'), fixed: { http: { url: 'http://127.0.0.1:1', requests: 1 } } },
      },
      'longer load or a wider bar',
    ],
  ])('advises %s', async (_, config, advice) => {
    const { read } = await gate({ ...config, metrics });
    expect(/For a clear answer use (.*)\. Running/.exec(read('perf-gate-results/report.md'))[1]).toBe(advice);
  });
});
