import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { draftWorkflow } from '../../src/init/draft';
import { PINNED_VERSIONS } from '../../src/system/releases';
import { YAML_BLOCKS } from '../support/docs.js';
import { commitAll, git } from '../support/git.js';
import { manifest } from '../support/job.js';
import { hasProgram, ROOT } from '../support/machine.js';
import { project } from '../support/project.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const files = git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard', '*.github/workflows/*').split('\n');
const WORKFLOWS = [
  ...files.map((file) => [file, read(file)]),
  ['what init writes', draftWorkflow('api/perf-gate.yml')],
  ...YAML_BLOCKS.filter(([, text]) => /^jobs:/m.test(text)),
];
const reusable = parse(read('.github/workflows/perf-gate.yml'));
const isPerfGate = ({ uses = '' }) => /^(org\/perf-gate@|\.\/(\.perf-gate-action)?$)/.test(uses);
const shell = (script, env, cwd) =>
  spawnSync('bash', ['-e', '-c', script], { cwd, env: { ...process.env, ...env } }).status;

/** What the job's steps use of the token, beyond reading the repository. */
function neededBy({ uses, steps = [] }) {
  if (uses) return { 'pull-requests': 'write' };
  if (steps.some(({ run }) => run?.includes('git push'))) return { contents: 'write' };
  const gates = steps.filter(isPerfGate).map((step) => step.with ?? {});
  return {
    ...(gates.some(({ mode }) => mode !== 'bisect') && {
      'pull-requests': gates.every(({ shard }) => shard) ? 'read' : 'write',
    }),
    ...(gates.some(({ history, shard }) => history && !shard) && { contents: 'write' }),
    ...(gates.some(({ status }) => status) && { statuses: 'write' }),
    ...(gates.some(({ mode }) => mode === 'publish') && { actions: 'read' }),
  };
}

describe.each(WORKFLOWS)('the workflow in %s', (_, text) => {
  const { on, permissions, jobs } = parse(text);
  const steps = Object.values(jobs).flatMap((job) => job.steps ?? []);

  test.skipIf(!hasProgram('actionlint'))('passes actionlint', () => {
    expect(spawnSync('actionlint', ['-'], { input: text, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
  });

  test('gives each job the permissions that it needs, and no others', () => {
    // Those jobs of the reusable workflow that name none have their caller's.
    for (const job of Object.values(jobs).filter((each) => each.permissions || !on.workflow_call)) {
      const readsCode = job.uses || job.steps.some(({ uses }) => uses?.startsWith('actions/checkout'));
      expect(job.permissions ?? permissions).toEqual({ ...(readsCode && { contents: 'read' }), ...neededBy(job) });
    }
  });

  test('pastes nothing into a shell, and checks nothing out beside a privileged token', () => {
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
    const isPrivileged = /workflow_run|pull_request_target/.test(JSON.stringify(on));
    expect(steps.filter(({ uses }) => isPrivileged && !uses?.startsWith('org/perf-gate@'))).toEqual([]);
  });

  test('gives perf-gate only inputs that it has', () => {
    const strays = (given, known) => Object.keys(given ?? {}).filter((name) => !(name in known));
    expect([
      ...steps.filter(isPerfGate).flatMap((step) => strays(step.with, manifest.inputs)),
      ...Object.values(jobs).flatMap((job) => strays(job.with, reusable.on.workflow_call.inputs)),
    ]).toEqual([]);
  });
});

describe('the reusable workflow', () => {
  const { verdict, measure } = reusable.jobs;

  test('ends green only if the plan and every shard did their part', () => {
    const results = ['success', 'failure', 'cancelled', 'skipped'];
    const green = results
      .flatMap((plan) => ['', 'none', 'error'].flatMap((given) => results.map((shards) => [plan, given, shards])))
      .filter(
        ([PLAN, PLANNED_VERDICT, SHARDS]) => shell(verdict.steps.at(-1).run, { PLAN, PLANNED_VERDICT, SHARDS }) === 0,
      );
    expect(green).toEqual([
      ['success', '', 'success'],
      ['success', 'none', 'skipped'],
    ]);
    expect([verdict.if, verdict.steps.at(-1).if]).toEqual(['always()', 'always()']);
  });

  test("offers each of the action's inputs, and hands it on", () => {
    const { inputs, secrets } = reusable.on.workflow_call;
    expect(Object.keys(manifest.inputs).filter((name) => !(name in inputs || name in secrets))).toEqual(['shard']);
    expect(Object.keys(inputs).filter((name) => !JSON.stringify(reusable.jobs).includes(`inputs.${name} `))).toEqual(
      [],
    );
  });

  test("runs the repository's code only with a token that cannot write", () => {
    expect(measure.permissions).toEqual({ contents: 'read', 'pull-requests': 'read' });
  });

  test("hands the shards each of the action's version inputs", () => {
    const names = Object.keys(manifest.inputs).filter((name) => name.endsWith('-version'));
    const given = measure.steps.find(isPerfGate).with;
    expect(names.map((name) => given[name])).toEqual(names.map((name) => `\${{ inputs.${name} }}`));
    expect(names).toHaveLength(4);
  });

  test('installs the pinned versions', () => {
    expect(measure.steps.find(({ uses }) => uses?.startsWith('helm/kind-action')).with).toMatchObject({
      version: PINNED_VERSIONS.kind,
      kubectl_version: PINNED_VERSIONS.kubectl,
    });
  });
});

test('a release moves its major tag, unless a later one has', () => {
  const script = parse(read('.github/workflows/release.yml')).jobs.tag.steps.at(-1).run;
  const [origin, folder] = [project(), project()];
  git(origin, 'init', '--bare');
  const release = (TAG) => {
    const commit = commitAll(folder);
    git(folder, 'config', 'remote.origin.url', origin);
    git(folder, 'tag', TAG);
    return [shell(script, { TAG }, folder), git(origin, 'tag', '--format', '%(objectname)') === commit];
  };
  expect(['v1.9.0', 'v1.10.0', 'v1.9.1', 'nightly'].map(release)).toEqual([
    [0, true],
    [0, true],
    [0, false],
    [1, false],
  ]);
});

test('a release whose push is refused fails, and names a command that moves the tag', () => {
  const { steps } = parse(read('.github/workflows/release.yml')).jobs.tag;
  const [origin, folder] = [project({ 'hooks/pre-receive': '#!/bin/sh\n[ -n "$MAY_WRITE_WORKFLOWS" ]' }), project()];
  git(origin, 'init', '--bare');
  const commit = commitAll(folder);
  git(folder, 'config', 'remote.origin.url', origin);
  git(folder, 'tag', 'v1.2.3');
  const options = { cwd: folder, env: { ...process.env, TAG: 'v1.2.3' }, encoding: 'utf8' };
  const { status, stdout } = spawnSync('bash', ['-e', '-c', steps.at(-1).run], options);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/::error::v1 was not moved.*RELEASE_TOKEN/)]);
  expect(steps[0].with.token).toContain('secrets.RELEASE_TOKEN');
  expect(shell(/or run: (.*)/.exec(stdout)[1], { MAY_WRITE_WORKFLOWS: '1' }, folder)).toBe(0);
  expect(git(origin, 'rev-parse', 'v1')).toBe(commit);
});
