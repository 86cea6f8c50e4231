import { describe, expect, test } from 'vitest';
import { gate, printing, TIMED } from '../support/project.js';
import { served, URL } from '../support/served.js';

describe.concurrent('a command does not pass in silence', () => {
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

  test('a command that writes its results to a file, and prints a failure', async () => {
    const run = `echo '{"ms": 1}' > out.json; [ $GATE = on ] && echo '1 passed, 1 xfailed' || echo '2 passed'`;
    const { stdout } = await gate({
      ...TIMED,
      benchmarks: { b: { run, parse: { format: 'json', from: 'out.json' } } },
    });
    expect(stdout).toContain('such as "1 passed, 1 xfailed"');
  });

  test('a command that is only timed, and prints its failure', async () => {
    const benchmarks = { b: { run: '[ $GATE = on ] && echo "curl: (22) 503" >&2 || seq 500' } };
    const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: 'b.duration' } });
    expect(stdout).toMatch(
      /0 B of output against 1.9 kB; 1 mention of failure in its output, such as "curl: \(22\) 503"/,
    );
  });

  test.each([
    ['> $ARTIFACTS/o.log 2>&1', true],
    ['&> "$ARTIFACTS"/"my out"', true],
    ['>> all.txt', true],
    ['| tee -a all.txt > /dev/null', true],
    ['> /dev/null', false],
  ])('a command that is only timed, and sends its failures to "%s"', async (target, isNamed) => {
    const run = `for n in 1 2 3; do [ $GATE = on ] && echo "ERROR: no table" || echo "INSERT 0 1 done"; done ${target}`;
    const { stdout, all } = await gate({ rounds: 2, benchmarks: { b: { run } }, metrics: { Time: 'b.duration' } });
    expect(/3 mentions of failure in its output, such as "ERROR: no table", against 0/.test(stdout), all).toBe(isNamed);
  });

  test.each([
    [`work > $ARTIFACTS/o.log; report`, 'json'],
    [`work >> all.txt; report > out.json`, { format: 'json', from: 'out.json' }],
    [`work | tee o.txt >&2; report | tee out.json`, 'json'],
    [`work > o.txt; report >&2`, { format: 'json', from: 'stderr' }],
  ])('a command that is parsed, and has its failures in a file: %s', async (last, parse) => {
    const work = 'work() { for n in 1 2 3; do [ $GATE = on ] && echo "ERROR: no table" || echo "INSERT 0 1"; done; }';
    const run = `${work}; report() { echo '{"ms": 1}'; }; ${last}`;
    const { stdout, all } = await gate({ ...TIMED, benchmarks: { b: { run, parse } } });
    expect(stdout, all).toContain('3 mentions of failure in its output, such as "ERROR: no table", against 0');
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

  test.skipIf(process.platform !== 'linux').each(['sleep 30 &', 'setsid -f sleep 30'])(
    'work left to "%s"',
    async (start) => {
      const benchmarks = { b: { run: `if [ $GATE = on ]; then ${start}\nfi` } };
      const { stdout } = await gate({ rounds: 1, benchmarks, metrics: { Time: 'b.duration' } });
      expect(stdout).toContain('processes that outlived the command');
    },
  );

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

  test('a command that is only timed, and says that it did less', async () => {
    const run = 'echo "Imported $([ $GATE = on ] && echo 700 || echo 1,000) files" >&2';
    const { stdout } = await gate({ rounds: 3, benchmarks: { b: { run } }, metrics: { Time: 'b.duration' } });
    expect(stdout).toContain('"Imported" at 700 against 1,000');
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
});
