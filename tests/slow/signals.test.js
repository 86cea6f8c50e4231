import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { canMount, hasProgram, isRunning } from '../support/machine.js';
import { cli, gate, project, startCli, withDefaults, written } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';
import { FILL, runOnASmallDisk } from '../support/small-disk.js';

const PHASES = ['setup', 'deploy', 'before', 'run', 'after', 'teardown'];
/** It ignores SIGTERM, and so do its child, a daemon that leaves the process group, and one that drops its environment. */
const STUBBORN = `[ ! -e pids ] || exit 0; trap "" TERM; sleep 300 & a=$!; env -i sleep 300 & b=$!
${hasProgram('setsid') ? 'setsid' : ''} sleep 300 & echo $$ $a $b $! > pids; wait`;

/** A gate that would pass, but for this step in the given phase: in round 2, where the phase has rounds. */
function withFault(phase, command, more) {
  const step = { run: `[ "\${ROUND:-2}" = 2 ] || exit 0; ${command}`, ...more };
  const at = (name) => (name === phase ? [step] : []);
  return withDefaults({
    setup: [{ run: 'echo kept', save: 'SAVED' }, ...at('setup')],
    deploy: at('deploy'),
    benchmarks: { b: { before: at('before'), run: 'true', ...at('run')[0], after: at('after') } },
    teardown: [...at('teardown'), 'echo $SAVED >> down'],
    metrics: { Time: { value: 'b.duration', bar: 'under 1000s' } },
  });
}

const roundsBefore = (phase) => ({ setup: 0, teardown: 3 })[phase] ?? 1;

async function expectNothingLeft(folder, temporary) {
  await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), { timeout: 60_000 });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect([read('pids').split(' ').map(Number).filter(isRunning), read('down')]).toEqual([[], 'kept\n']);
}

describe.concurrent.each(PHASES)('in %s', (phase) => {
  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('%s leaves nothing but the finished rounds, and no PASS', async (signal, exitCode) => {
    // A teardown is left to finish, so there it must end by itself.
    const limit = phase === 'teardown' ? { timeout: '8s' } : {};
    const [folder, temporary] = [project({ 'perf-gate.yml': withFault(phase, STUBBORN, limit) }), project()];
    const { child, ended } = startCli(folder, ['run'], { TMPDIR: temporary, GITHUB_ACTIONS: '' });
    await written(folder, 'pids');
    child.kill(signal);
    const { code, stdout } = await ended;
    expect([code, stdout.includes(`Interrupted by ${signal}`)]).toEqual([exitCode, exitCode !== null]);
    await expectNothingLeft(folder, temporary);
    const { results } = await cli(folder, ['report', 'perf-gate-results']);
    expect([results.verdict, results.rows[0].rounds]).toEqual(['error', roundsBefore(phase)]);
  });

  test('a step that hangs is ended at its timeout, with all that it forked', async () => {
    const [folder, temporary] = [
      project({ 'perf-gate.yml': withFault(phase, STUBBORN, { timeout: '3s' }) }),
      project(),
    ];
    const { code, stdout, results } = await cli(folder, ['run'], { TMPDIR: temporary });
    expect([code, results.rows[0].rounds]).toEqual([phase === 'teardown' ? 0 : 3, roundsBefore(phase)]);
    expect(stdout).toContain('was not done after 3s');
    await expectNothingLeft(folder, temporary);
  });
});

test.skipIf(!hasProgram('setsid'))("a daemon of one side's does not live on into the other's run", async () => {
  const { code, all } = await gate({
    deploy: ['! { [ -e last ] && ps -o stat= -p $(cat last) | grep -v Z; }', 'setsid sleep 300 & echo $! > last'],
    benchmarks: { b: { run: 'sleep 0.1' } },
    metrics: { Time: 'b.duration' },
  });
  expect(code, all).toBe(0);
});

test('a second signal leaves teardown to the watchdog, with the daemons of setup still there', async () => {
  const config = withFault('run', STUBBORN);
  config.setup.push('sleep 300 & echo $! > daemon');
  config.teardown.unshift('[ -e began ] || { echo 1 > began; sleep 300; }; ps -o stat= -p $(cat daemon) > found');
  const [folder, temporary] = [project({ 'perf-gate.yml': config }), project()];
  const { child, ended } = startCli(folder, ['run'], { TMPDIR: temporary, GITHUB_ACTIONS: '' });
  for (const file of ['pids', 'began']) await written(folder, file).then(() => child.kill('SIGINT'));
  expect((await ended).code).toBe(130);
  await expectNothingLeft(folder, temporary);
  expect([await written(folder, 'found'), isRunning(Number(await written(folder, 'daemon')))]).toEqual([
    expect.stringMatching(/^S/),
    false,
  ]);
});

test('after a signal, the steps after the iteration and the benchmark still run', async () => {
  const b = { run: 'echo 1 > began; sleep 300', 'after-each': 'echo each >> after', after: 'echo all >> after' };
  const folder = project({ 'perf-gate.yml': withDefaults({ benchmarks: { b }, metrics: { Time: 'b.duration' } }) });
  const { child, ended } = startCli(folder, ['run']);
  await written(folder, 'began');
  child.kill('SIGINT');
  expect([(await ended).code, readFileSync(join(folder, 'after'), 'utf8')]).toEqual([130, 'each\nall\n']);
});

describe('a server that accepts and does not answer', () => {
  const loading = async (answered, benchmark, more) => {
    const server = await recordingServer(({ url }, response) => server.to(url).length <= answered && response.end());
    const config = {
      vars: { URL: `${server.url}/$GATE` },
      rounds: 1,
      benchmarks: { b: benchmark },
      metrics: { Median: { value: 'b.p50', bar: 'under 100s' } },
    };
    return gate({ ...config, ...more });
  };

  test.each([
    ['for a time', { duration: '3s' }],
    ['for a count', { requests: 100_000 }],
  ])('any more, under load %s, is an ERROR although few requests failed', async (_, length) => {
    const http = { url: '$URL', concurrency: 1, timeout: '2s', ...length };
    const only = { variants: { Only: { vars: { GATE: 'on' } } } };
    const { code, stdout } = await loading(30, { http, 'max-errors': '50%' }, only);
    expect([code, stdout]).toEqual([3, expect.stringContaining('the system stopped answering')]);
  });

  test.each([
    ['a probe', { probe: { url: '$URL', count: 2, timeout: '200ms' } }, 'no answer after 200ms'],
    ['a wait', { before: { wait: '$URL', timeout: '500ms' }, http: '$URL' }, 'The wait step was not done after 500ms'],
  ])('%s is an ERROR', async (_, benchmark, cause) => {
    expect(await loading(0, benchmark)).toMatchObject({ code: 3, stdout: expect.stringContaining(cause) });
  });
});

describe.skipIf(!canMount())('a full disk', () => {
  test.concurrent.each(PHASES)('under the results, in %s, is an ERROR that keeps the earlier rounds', async (phase) => {
    const cwd = project({ 'perf-gate.yml': withFault(phase, FILL) });
    const { code, stdout } = await runOnASmallDisk(cwd, ['--out', 'small/out']);
    expect([code, stdout, existsSync(join(cwd, 'down'))]).toEqual([3, expect.stringContaining('no space left'), true]);
    const saved = JSON.parse((await cli(cwd, ['report', 'left/out', '--format', 'json'])).stdout);
    expect([saved.verdict, saved.rows[0].rounds]).toEqual(['error', roundsBefore(phase)]);
  });

  test('under the temporary folder does not let output that was cut off pass for the whole', async () => {
    const config = withDefaults({
      benchmarks: { b: { run: '{ yes 1 | head -c 3000000; echo 999; } || true', parse: 'csv' } },
      metrics: { Worst: { value: 'max(b.c1)', bar: 'under 10' } },
      teardown: 'touch down',
    });
    const cwd = project({ 'perf-gate.yml': config });
    const { code, stdout } = await runOnASmallDisk(cwd, [], { TMPDIR: join(cwd, 'small') });
    expect([code, stdout]).toEqual([3, expect.stringContaining('The disk is full')]);
    expect([existsSync(join(cwd, 'down')), readdirSync(join(cwd, 'left'))]).toEqual([true, []]);
  });
});

test('two gates at once keep to their own ports and processes', async () => {
  const config = (name) => ({
    deploy: [{ run: `node server.mjs ${name}`, background: true }, { wait: 'http://127.0.0.1:$PORT' }],
    benchmarks: { b: { run: 'curl -fsS 127.0.0.1:$PORT', parse: { regex: '(?<name>\\d+)' } } },
    metrics: { Name: { value: 'b.name', only: ['Gates off', 'Gates on'], bar: `exactly ${name}` } },
  });
  const server = `(await import('node:http')).createServer((_, answer) => answer.end(process.argv[2])).listen(process.env.PORT);`;
  const both = await Promise.all([1, 2].map((name) => gate(config(name), { files: { 'server.mjs': server } })));
  expect(both.map(({ code }) => code)).toEqual([0, 0]);
});
