import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commitAll } from '../support/git.js';
import { cli, project } from '../support/project.js';

test("init alone gives a verdict on a Dockerfile and helm create's chart", async () => {
  const folder = project({
    Dockerfile: 'FROM node:24-slim\nCOPY server.mjs /\nEXPOSE 3000\nCMD ["node", "/server.mjs"]\n',
    'server.mjs': `(await import('node:http')).createServer((_, answer) => setTimeout(() => answer.end(), 20)).listen(3000);
process.on('SIGTERM', () => process.exit());`,
  });
  execFileSync('helm', ['create', 'web'], { cwd: folder });
  commitAll(folder);
  await cli(folder, ['init']);
  const { results, warnings, all } = await cli(folder, ['run', '--rounds', '1']);
  expect([results.complete, results.error, warnings], all).toEqual([
    true,
    null,
    expect.arrayContaining(['same-commit']),
  ]);
  expect(results.rows.filter(({ verdict }) => /^(pass|fail)$/.test(verdict))).toHaveLength(2);
});
