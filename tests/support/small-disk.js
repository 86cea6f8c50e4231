import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DIST, start } from './project.js';

export const FILL = 'cat /dev/zero > small/filler || true';

/** The gate in `cwd`, where "small" is a disk of 2 MB. What it holds at the end is copied to "left". */
export async function runOnASmallDisk(cwd, args, env) {
  mkdirSync(join(cwd, 'small'));
  const script = 'mount -t tmpfs -o size=2m none small && "$@"; code=$?; cp -r small left; exit $code';
  const command = ['sh', '-c', script, 'sh', process.execPath, join(DIST, 'cli.js'), 'run', ...args];
  const ended = await start('unshare', ['--map-root-user', '--mount', ...command], { cwd, env }).ended;
  expect(ended.all).not.toMatch(/^\s+at |Please report/m);
  return ended;
}
