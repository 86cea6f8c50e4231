import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { DIST, gate, printing, project, start, withDefaults } from '../support/project.js';

const CONFIG = {
  sweep: { SIZE: ['small', 'a-size-whose-name-is-wider-than-the-terminal'] },
  rounds: 4,
  benchmarks: { b: printing({ ms: 100 }, { ms: 50 }) },
  metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
  setup: 'true',
};
const OUTSIDE_CI = { CI: '', GITHUB_ACTIONS: '', TERM: 'xterm', NO_COLOR: '' };

/** script gives the command a real terminal. */
async function inTerminal(env) {
  const command = `stty cols 40; '${process.execPath}' '${join(DIST, 'cli.js')}' run`;
  const cwd = project({ 'perf-gate.yml': withDefaults(CONFIG) });
  const { stdout } = await start('script', ['-qec', command, '/dev/null'], { cwd, env: { ...OUTSIDE_CI, ...env } })
    .ended;
  const [progress, report] = stdout.replaceAll('\r\n', '\n').split(/(?=✅ Performance gate)/);
  return { progress, report };
}

test.skipIf(process.platform !== 'linux')(
  'a narrow terminal gets a status in place, and a table that fits',
  async () => {
    const { progress, report } = await inTerminal();
    const plain = stripVTControlCharacters(progress).replaceAll('\r', '');
    expect(plain).toMatch(/SIZE=small \(cell 1 of 2\)\nRound 2: Gates on\nSo far: Time −50.0%\n.*\d s left\n/);
    expect(Math.max(...plain.split('\n').map((line) => stringWidth(line)))).toBeLessThan(40);
    // Drawn once for each of the 20 runs, and erased at the end.
    expect([progress.split('\x1b[J').length - 1, progress.endsWith('\x1b[J')]).toEqual([20, true]);
    expect(report).toContain('Time\n  SIZE: small  Bar: <10% higher\n  Gates off: 100  Gates on: 50\n');
    expect(progress).toContain('\x1b[1m');
    expect((await inTerminal({ NO_COLOR: '1' })).progress).not.toMatch(/\[\dm/);
  },
);

test('elsewhere it is plain lines, folded on GitHub', async () => {
  const { stderr } = await gate(CONFIG, { env: OUTSIDE_CI });
  expect(stderr).toMatch(/s\] SIZE=small \(cell 1 of 2\): Round 2: Gates on · Time −50.0% · .* left\n/);
  expect(stderr).not.toContain('\x1b');
  const folded = await gate(CONFIG, { env: { GITHUB_ACTIONS: 'true' } });
  expect(folded.stderr.match(/^::\w+::\w*/gm)).toEqual(
    ['Preparing', 'Measuring', 'Measuring'].flatMap((title) => [`::group::${title}`, '::endgroup::']),
  );
});
