import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fakeGitHub, TOKEN } from '../support/github.js';
import { uploadingJob } from '../support/job.js';
import { tagsIn } from '../support/markdown.js';
import { cli, gate } from '../support/project.js';

const TEXT =
  '=1+1 | <img src=x> [a](https://example.test) www.example.test @team #1 ``` $(touch hacked) ##[error]x \u001b[2J\n::error::x';
const LITERAL = TEXT.replaceAll('$', '$$$$');
const hostile = (more) => ({
  title: TEXT,
  variants: { [TEXT]: { vars: { VALUE: LITERAL } }, Other: { vars: { VALUE: 'x' } } },
  sweep: { AXIS: [LITERAL] },
  rounds: 1,
  benchmarks: { b: { run: 'echo "$VALUE $AXIS"; echo {}', parse: 'json' } },
  metrics: { [TEXT]: { value: 'b.duration', bar: 'under 1000s' }, Lacking: { value: 'b.x', unit: TEXT } },
  tables: [{ title: TEXT, rows: 'AXIS' }],
  ...more,
});
const COMMAND = /^\s*::(error|warning)::x|##\[/m;

test.each([
  ['a verdict', {}],
  ['an error', { deploy: 'echo "$VALUE" >&2; exit 1' }],
  ['a bad config', { [TEXT]: 1 }],
])('hostile text in %s adds nothing to the comment, the log or a shell', async (_, more) => {
  const github = await fakeGitHub();
  const running = uploadingJob(github, hostile(more));
  const { stdout, summary } = await running;
  expect(summary).toContain('touch hacked');
  expect(
    tagsIn(summary).filter((tag) => !/^(h[34]|p|t\w+|ul|li|blockquote|details|summary|pre|code)$/.test(tag)),
  ).toEqual([]);
  expect(github.comments[0].body.replace(/^(`{3,})\n[\s\S]*?\n\1$/gm, '')).not.toMatch(/@team|#1\b/);
  expect(stdout).not.toMatch(COMMAND);
  expect([stdout.includes('\u001b'), existsSync(join(running.folder, 'hacked'))]).toEqual([false, false]);
});

test("nor does the command line's output, in a workflow's log", async () => {
  const env = { GITHUB_ACTIONS: 'true' };
  const { folder, all, results } = await gate(hostile(), { env });
  const commands = [
    ['plan'],
    ...['markdown', 'csv', 'json'].map((format) => ['report', 'perf-gate-results', '--format', format]),
  ];
  const printed = await Promise.all(commands.map((args) => cli(folder, args, env)));
  expect(all + printed.map((each) => each.all).join('')).not.toMatch(COMMAND);
  expect(JSON.parse(printed.at(-1).stdout).title).toBe(results.title);
});

test("secrets and the token are in no output, whole or cut off, and the token in no child's environment", async () => {
  const github = await fakeGitHub();
  const secret = 'first-half-of-it/second-half+of"it';
  const leak = `echo "$KEY"; echo "$KEY" | base64; echo "\${KEY:0:20}" "\${KEY:10}"; cat token; printf x-access-token:%s $(cat token) | base64`;
  const config = {
    secrets: ['KEY'],
    deploy: [`env > seen; ${leak}`],
    benchmarks: { b: { run: `${leak}; [ $GATE = off ]` } },
    metrics: { Time: 'b.duration' },
  };
  const env = { KEY: secret, ALIAS: `Bearer ${TOKEN}` };
  const running = uploadingJob(github, config, { env, files: { token: TOKEN }, inputs: { vars: `OTHER=${TOKEN}x` } });
  const { stdout, summary, outputs } = await running;
  const uploaded = Object.entries(unzipSync(github.artifacts.all[0].zip));
  expect(uploaded.map(([name]) => name)).toEqual(
    expect.arrayContaining(['report.html', expect.stringMatching(/\.log$/)]),
  );
  const everything = [
    stdout.replace(/^::add-mask::.*/gm, ''),
    summary,
    ...github.bodies,
    ...uploaded.map(([, bytes]) => Buffer.from(bytes).toString()),
    execFileSync('cat', [join(outputs.results, 'results.json')], { encoding: 'utf8' }),
  ].join('\n');
  expect(summary).toContain('***');
  for (const piece of ['first-half', 'second-half', btoa(secret).slice(0, 16), TOKEN, btoa(`x-access-token:${TOKEN}`)])
    expect(everything).not.toContain(piece);
  const seen = readFileSync(join(running.folder, 'seen'), 'utf8');
  expect(seen.replace(/^OTHER=.*/m, '')).not.toMatch(new RegExp(`${TOKEN}|ACTIONS_RUNTIME`));
});
