import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { FOUND, K6_FILES, ODD_FOLDER, SCRIPT_PATH } from '../support/k6-files.js';
import { hasProgram } from '../support/machine.js';
import { cli, project, start, startCli, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const WAYS = {
  'interleaved, with warm-up': [{ pairing: 'interleave' }, { warmup: '30s' }],
  'flipped, with a collector': [
    { deploy: { run: 'sleep 60', background: true } },
    { collect: { usage: { process: true } } },
  ],
};
const [SLICED, COLLECTED] = Object.values(WAYS);

function projectFor({ url }, script, files, [config, benchmark]) {
  const settings = { vars: { URL: url }, rounds: 1, metrics: { N: 'b.requests' }, ...config };
  return project({
    'perf-gate.yml': withDefaults({ ...settings, benchmarks: { b: { k6: script, ...benchmark } } }),
    ...files,
  });
}

/** A folder's time changes with every file that is made in it, even for a moment. Root would ignore a read-only one. */
const timesIn = (folder) =>
  ['.', ...readdirSync(folder, { recursive: true })].map((name) => [name, statSync(join(folder, name)).mtimeMs]);
const foundBy = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.found))];

describe.skipIf(!hasProgram('k6'))('a k6 script that reads files in every way', () => {
  test('sets the standard under plain k6', async () => {
    const server = await recordingServer();
    const cwd = project(K6_FILES);
    const args = ['run', '--no-usage-report', '--address=', SCRIPT_PATH];
    const { code, all } = await start('k6', args, { cwd, env: { URL: server.url } }).ended;
    expect([code, foundBy(server)], all).toEqual([0, [FOUND]]);
    expect(readFileSync(join(cwd, 'out/summary.txt'), 'utf8')).toBe(FOUND);
  });

  test.each(Object.keys(WAYS))('finds the same through a link, and leaves its folder alone: %s', async (way) => {
    const server = await recordingServer();
    const folder = projectFor(server, SCRIPT_PATH, K6_FILES, WAYS[way]);
    // k6 takes paths from where the link is, not from where it leads.
    renameSync(join(folder, SCRIPT_PATH), join(folder, 'elsewhere.ts'));
    symlinkSync(join(folder, 'elsewhere.ts'), join(folder, SCRIPT_PATH));
    const before = timesIn(join(folder, ODD_FOLDER));
    const { code, all, row, read } = await cli(folder, ['run'], { TMPDIR: join(project({ 'a %/.keep': '' }), 'a %') });
    expect([code, foundBy(server), row('N').values['Gates on']], all).toEqual([0, [FOUND], 4]);
    expect(all.includes('Load of b: slices')).toBe(WAYS[way] === SLICED);
    expect([read('out/summary.txt'), timesIn(join(folder, ODD_FOLDER))]).toEqual([FOUND, before]);
  });

  test('has nothing left beside it, and nothing taken, after the gate is killed', async () => {
    const server = await recordingServer(() => running.child.kill('SIGKILL'));
    const [folder, TMPDIR] = [projectFor(server, SCRIPT_PATH, K6_FILES, SLICED), project()];
    const before = timesIn(join(folder, ODD_FOLDER));
    const running = startCli(folder, ['run'], { TMPDIR });
    expect((await running.ended).code).toBe(null);
    await vi.waitFor(() => expect(readdirSync(TMPDIR)).toEqual([]), { timeout: 60_000 });
    expect(timesIn(join(folder, ODD_FOLDER))).toEqual(before);
  });
});

describe.skipIf(!hasProgram('k6'))('k6', () => {
  const COMMON_JS = `const http = require('k6/http');
    const client = new (require('k6/net/grpc').Client)();
    const found = open('a.txt') + client.load([], 'a.proto').length;
    module.exports = {
      options: { scenarios: { a: { executor: 'shared-iterations', iterations: 3, exec: 'work' } } },
      setup: () => 'set',
      work: (data) => void http.get(__ENV.URL + '/' + __ENV.GATE, { headers: { found: found + data } }),
    };`;
  const files = { 'b é/load.js': COMMON_JS, 'b é/a.txt': 'a', 'b é/a.proto': 'syntax = "proto3";' };

  test.each(Object.keys(WAYS))('runs a CommonJS script %s', async (way) => {
    const server = await recordingServer();
    const { code, all, row } = await cli(projectFor(server, 'b é/load.js', files, WAYS[way]), ['run']);
    expect([code, foundBy(server), row('N').values['Gates on']], all).toEqual([0, ['a0set'], 3]);
  });

  test('runs an archive in whole turns', async () => {
    const server = await recordingServer();
    const folder = projectFor(server, 'archive.tar', files, SLICED);
    execFileSync('k6', ['archive', 'b é/load.js'], { cwd: folder });
    const { code, all, row } = await cli(folder, ['run']);
    expect([code, foundBy(server), row('N').values['Gates on']], all).toEqual([0, ['a0set'], 3]);
    expect(all).toContain('whole turns: a k6 archive');
  });

  test("names a missing file by its path in the user's folder", async () => {
    const { 'b é/a.proto': _, ...others } = files;
    const folder = projectFor(await recordingServer(), 'b é/load.js', others, COLLECTED);
    const { code, results } = await cli(folder, ['run']);
    expect([code, results.error.output]).toEqual([3, expect.stringContaining(` ${folder}/b é/a.proto`)]);
  });
});
