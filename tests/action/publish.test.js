import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { afterRun, fakeGitHub, fromFork } from '../support/github.js';
import { FAILING, job, PASSING, uploadingJob } from '../support/job.js';
import { gate } from '../support/project.js';

const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));
const publish = (github, event, inputs) =>
  job(github, { ...PASSING, setup: 'touch ran' }, { event, runId: 900, inputs: { mode: 'publish', ...inputs } });
const passed = gate(PASSING).then(({ results }) => results);

async function withArtifact(changes, state) {
  const github = await fakeGitHub({ pulls: [fromFork('head1')], ...state });
  github.artifacts.add('perf-gate', zipOf({ 'results.json': JSON.stringify({ ...(await passed), ...changes }) }));
  return github;
}

test("a fork's gates are commented on from their uploads, and none of its code runs", async () => {
  const github = await fakeGitHub({ pulls: [fromFork('head1')] });
  await uploadingJob(github, FAILING, { inputs: { comment: 'false' } });
  await uploadingJob(github, PASSING, { inputs: { comment: 'false', name: 'api' } });
  await uploadingJob(github, PASSING, { inputs: { name: 'part', shard: '1/1' } });
  const running = publish(github, afterRun(100, 'head1'), { status: 'true' });
  expect((await running).code).toBe(0);
  expect(existsSync(join(running.folder, 'ran'))).toBe(false);
  expect(github.comments.map(({ body }) => body)).toEqual([
    expect.stringMatching(/perf-gate api run 100[\s\S]*✅ PASS/),
    expect.stringMatching(/❌ FAIL[\s\S]*actions\/runs\/100\/artifacts\/500/),
  ]);
  expect(github.statuses.map(({ sha, context, state }) => `${sha} ${context} ${state}`)).toEqual([
    'head1 perf-gate: api success',
    'head1 perf-gate failure',
  ]);
});

test.each([
  ['a commit that is no longer the head', afterRun(100, 'older')],
  ['the same branch of another fork', afterRun(100, 'head1', { head_repository: { full_name: 'visitor/other' } })],
  ['a push', afterRun(100, 'head1', { event: 'push' })],
])('the run of %s is not published', async (_, event) => {
  const github = await withArtifact({ pullRequest: 7 });
  expect([(await publish(github, event)).code, github.comments]).toEqual([0, []]);
});

test('a new run, and one that ends without results, leave no green comment', async () => {
  const other = { id: 1, user: { type: 'Bot' }, body: '<!-- perf-gate other run 5 workflow 8 -->\n✅' };
  const github = await withArtifact({ gate: 'api' }, { comments: [{ ...other }] });
  await publish(github, afterRun(100, 'head1'));
  await publish(github, afterRun(100, 'head1', { status: 'queued' }));
  expect(github.comments[1].body).toContain('✅');
  await publish(github, afterRun(101, 'head1', { status: 'queued' }));
  expect(github.comments[1].body).toContain('Measuring the latest commit');
  github.artifacts.all.length = 0;
  await publish(github, afterRun(101, 'head1'));
  await publish(github, afterRun(101, 'head1', { status: 'queued' }));
  expect(github.comments).toMatchObject([other, { body: expect.stringContaining('did not finish') }]);
});

test('nothing in the artifact becomes markup or a mention, or passes against its rows', async () => {
  const hostile = '@everyone <img src=x> [pay](https://example.test) -->';
  const [row] = (await passed).rows;
  const github = await withArtifact({
    ...{ template: hostile, title: hostile, gate: hostile, acceptedBy: undefined },
    rows: [{ ...row, metric: hostile, verdict: 'fail' }],
  });
  await publish(github, afterRun(100, 'head1'));
  const [marker, ...lines] = github.comments[0].body.split('\n');
  expect(marker).toMatch(/^<!-- perf-gate [\w%.()]+ run 100 workflow 3 -->$/);
  expect(lines.join('\n')).not.toMatch(/@everyone|<img|https:\/\/example/);
  expect(lines[0]).toContain('❌');
});

const huge = () => zipOf({ 'results.json': ' '.repeat(33e6) });
const understated = () => {
  const zip = huge();
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
};

test.each([
  ['is no archive', () => [Buffer.from('hello')], 'not a zip file'],
  ['lacks the file', () => [zipOf({ other: '' })], 'holds no results.json'],
  ['names a file outside itself', () => [zipOf({ '../event.json': '' })], 'invalid relative path'],
  ['holds something else', () => [zipOf({ 'results.json': '{"format": 1}' })], 'is not a results file'],
  ['is of a later format', () => [zipOf({ 'results.json': '{"format": 2}' })], 'Upgrade perf-gate'],
  ['is too large', () => [zipOf({}), 501e6], 'over 500 MB'],
  ['unpacks to too much', () => [huge()], 'results.json is over 32 MB'],
  ['understates its size', () => [understated()], 'too many bytes'],
])('an artifact that %s is refused', async (_, make, message) => {
  const github = await fakeGitHub({ pulls: [fromFork('head1')] });
  github.artifacts.add('perf-gate', ...make());
  const running = publish(github, afterRun(100, 'head1'));
  expect(await running).toMatchObject({ code: 3, stdout: expect.stringContaining(message) });
  expect([github.comments, readFileSync(join(running.folder, 'event.json'), 'utf8').length > 0]).toEqual([[], true]);
});

test('on another event it says what it needs', async () => {
  expect(await publish(await fakeGitHub(), { pull_request: { number: 7 } })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('needs the event workflow_run'),
  });
});
