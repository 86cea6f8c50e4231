import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRunning, ROOT } from '../support/machine.js';
import { cli, DIST, gate, project } from '../support/project.js';

const measured = { benchmarks: { b: { run: 'true' } }, metrics: { Time: 'b.duration' } };
const say = (text) => `echo "${text}" >> log`;
const linesOf = (text) => text.trim().split('\n');

test('flipped rounds alternate after a discarded one', async () => {
  const { read, row } = await gate({ ...measured, rounds: 3, deploy: [say('$ROUND$GATE')] });
  expect(linesOf(read('log'))).toEqual(['0on', '0off', '1off', '1on', '2on', '2off', '3off', '3on']);
  expect(row('Time').samples['Gates on']).toHaveLength(3);
});

test('steps run in order, and after and teardown also on failure', async () => {
  const around = (name, run) => ({ before: say(`before ${name}`), run, after: say(`after ${name}`) });
  const { read, code } = await gate({
    ...measured,
    setup: [say('setup')],
    deploy: [say('deploy')],
    teardown: ['false', say('teardown')],
    benchmarks: {
      b: { ...around('b', say('b$ITERATION')), repeat: 2, 'before-each': say('each') },
      c: around('c', 'false'),
    },
  });
  const log = linesOf(read('log')).join(', ');
  const b = 'deploy, before b, each, b1, each, b2, after b';
  // The round starts again without the benchmark that failed.
  expect(log).toMatch(new RegExp(`^setup, ${b}, before c, after c(, ${b})+, teardown$`));
  expect(code).toBe(3);
});

test('interleaved commands take whole turns, A B B A', async () => {
  const { read, stdout } = await gate({
    ...measured,
    rounds: 1,
    pairing: 'interleave',
    deploy: [say('deploy $GATE')],
    benchmarks: { b: { run: say('$GATE'), repeat: 3 } },
  });
  expect(linesOf(read('log'))).toEqual(['deploy off', 'deploy on', 'off', 'on', 'on', 'off', 'off', 'on']);
  expect(stdout).toContain('Load of b: whole turns');
});

test('variables reach commands as data, with the right precedence', async () => {
  const { read, folder } = await gate(
    {
      ...measured,
      rounds: 1,
      vars: { A: 'default', B: 'default', JOINED: '$A/${B}/$$' },
      variants: { one: null, two: { vars: { A: 'variant' } } },
      setup: [{ run: 'echo " global "', save: 'GLOBAL' }],
      deploy: [{ run: 'echo $VARIANT', save: 'OWN' }, say('$JOINED $GLOBAL $OWN')],
    },
    { args: ['--var', 'A=$(touch hacked)', '--var', 'B=flag'] },
  );
  expect(linesOf(read('log'))).toEqual(['$(touch hacked)/flag/$ global one', 'variant/flag/$ global two']);
  expect(existsSync(join(folder, 'hacked'))).toBe(false);
});

test("secrets are in no output, and steps see neither the token nor the user's kubeconfig", async () => {
  const { all, folder, read } = await gate(
    {
      ...measured,
      secrets: ['PASSWORD'],
      deploy: [{ run: 'echo $PASSWORD | rev', save: 'KEY', secret: true }, 'env > seen; echo $PASSWORD $KEY'],
      benchmarks: { b: { run: 'echo $PASSWORD $KEY; false' } },
    },
    {
      env: {
        PASSWORD: 'hunter2-secret',
        GITHUB_TOKEN: 'token-text',
        'INPUT_GITHUB-TOKEN': 'token-text',
        KUBECONFIG: '/own/config',
        INPUT_FILE: 'own',
      },
    },
  );
  const written = execFileSync('sh', ['-c', 'find perf-gate-results -type f | xargs cat'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(all).toContain('*** ***');
  expect(all + written).not.toMatch(/hunter2-secret|terces-2retnuh/);
  for (const line of ['PASSWORD=hunter2-secret', 'INPUT_FILE=own']) expect(read('seen')).toContain(line);
  expect(read('seen')).not.toMatch(/token-text|\/own\/config/);
});

test("a run's processes end with it, and setup's daemons live until teardown", async () => {
  const { code, read, warnings } = await gate({
    ...measured,
    setup: ['sleep 600 & echo $! > daemon'],
    deploy: [
      '! { [ -e last ] && ps -o stat= -p $(cat last) | grep -v Z; }',
      { run: 'trap "" TERM; sleep 600 & echo $! > last; wait', background: true },
    ],
    benchmarks: { b: { run: 'until [ -s last ]; do sleep 0.05; done' } },
    teardown: ['kill -0 $(cat daemon)'],
    rounds: 1,
  });
  expect([code, warnings]).toEqual([0, []]);
  expect([read('daemon'), read('last')].map(Number).filter(isRunning)).toEqual([]);
});

test.skipIf(process.platform !== 'linux')('a daemon with no environment ends with its run', async () => {
  const { code, read, all } = await gate({
    ...measured,
    deploy: [
      '! { [ -e last ] && ps -o stat= -p $(cat last) | grep -v Z; }',
      `rm -f last; env -i setsid -f sh -c 'echo $$ > last; exec sleep 60'; until [ -s last ]; do sleep 0.05; done`,
    ],
    rounds: 1,
  });
  expect([code, isRunning(Number(read('last')))], all).toEqual([0, false]);
});

test('a background process that dies is an error unless restarts are allowed', async () => {
  const config = (more) => ({
    ...measured,
    rounds: 1,
    deploy: [{ run: 'until [ -e $GATE ]; do sleep 0.02; done; echo segfault; rm $GATE; exit 9', background: true }],
    benchmarks: { b: { run: 'touch $GATE; while [ -e $GATE ]; do sleep 0.02; done; sleep 0.5', ...more } },
  });
  expect(await gate(config())).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/exited with code 9 on Gates off[\s\S]*segfault/),
  });
  expect((await gate(config({ 'allow-restarts': true }))).code).toBe(0);
});

test("output is read from stderr or a file, but never from the other side's file", async () => {
  const from = (run, place) =>
    gate({
      benchmarks: { b: { run, parse: { format: 'json', from: place } } },
      metrics: { X: { value: 'b.x', bar: 'within 1%' } },
    });
  expect((await from(`echo '{"x": 1}' >&2`, 'stderr')).code).toBe(0);
  expect((await from(`sleep 0.02; echo '{"x": 1}' > out.json`, 'out.json')).code).toBe(0);
  expect(await from(`[ $GATE = on ] || echo '{"x": 1}' > out.json`, 'out.json')).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('did not write out.json'),
  });
});

test.each([
  ['a file', '', 'out.csv'],
  ['stdout', '; cat out.csv', 'stdout'],
])("a command that adds to %s is judged without the other side's rows", async (_, then, from) => {
  const run = `echo "$(date +%s)000,$([ $GATE = on ] && echo 50 || echo 10)" >> out.csv${then}`;
  const leftOver = from === 'stdout' ? '' : '1700000000000,1\n';
  const { code, row } = await gate(
    {
      rounds: { min: 3, max: 3, discard: 0 },
      benchmarks: { b: { run, parse: { format: 'csv', from } } },
      metrics: { X: { value: 'min(b.ms)', bar: 'under 10% higher' } },
    },
    { files: { 'out.csv': `at,ms\n${leftOver}` } },
  );
  expect([code, row('X').samples]).toEqual([1, { 'Gates off': [10, 10, 10], 'Gates on': [50, 50, 50] }]);
});

test('a second run replaces its own raw output and nothing else', async () => {
  const { folder } = await gate(measured);
  writeFileSync(join(folder, 'perf-gate-results/runs/round-2/notes.log'), 'mine');
  await cli(folder, ['run', '--rounds', '1']);
  expect(readdirSync(join(folder, 'perf-gate-results/runs'))).toEqual(['observations.json', 'round-1', 'round-2']);
  expect(readdirSync(join(folder, 'perf-gate-results/runs/round-2'))).toEqual(['notes.log']);
});

test.each(['report.md', 'report.html', 'results.json'])('a %s of the user is not overwritten', async (name) => {
  const { code, stderr, read } = await gate(measured, { files: { [name]: 'mine' }, args: ['--out', '.'] });
  expect([code, read(name), stderr]).toEqual([2, 'mine', expect.stringContaining(`${name} would be overwritten`)]);
});

test('--benchmark runs only that one and says so', async () => {
  const config = {
    benchmarks: { b: { run: 'true' }, c: { run: 'false' } },
    metrics: { B: 'b.duration', C: 'c.duration' },
  };
  const { code, results, warnings } = await gate(config, { args: ['--benchmark', 'b'] });
  expect([code, results.rows.map(({ metric }) => metric), warnings]).toEqual([0, ['B'], ['partial']]);
});

test('the local example passes, from a bundle with no node_modules', async () => {
  const { code, stdout, results } = await cli(project(), ['run', join(ROOT, 'examples/local')]);
  expect(stdout).toMatch(/Metric +Bar +Gates off +Gates on +Delta +Verdict/);
  expect([code, results.verdict]).toEqual([0, 'pass']);
});

test('the bundled library judges', async () => {
  const { judge } = await import(join(DIST, 'lib.js'));
  expect(judge({ baseline: [2, 2, 2], candidate: [1, 1, 1], bar: 'at least 20% lower' })).toMatchObject({
    verdict: 'pass',
    delta: -0.5,
  });
});
