import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CHECKSUMS } from '../../src/system/checksums';
import { PINNED_VERSIONS } from '../../src/system/releases';
import { fakeGitHub } from '../support/github.js';
import { job, PASSING } from '../support/job.js';
import { project } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const ASKED = { 'kind-version': 'v0.0.1', 'kubectl-version': '0.0.2', 'helm-version': 'v0.0.3', 'k6-version': '0.0.4' };
const NEEDS_ALL = {
  cluster: 'kind',
  deploy: [{ helm: 'chart' }],
  benchmarks: { b: { k6: 'load.js' } },
  metrics: { P: 'b.p99' },
};
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
/** Tells its version and fails at everything else, which ends the run right after the downloads. */
const standIn = (version) =>
  `#!/bin/sh\n[ "$1" = version ] && echo ${version} && exit\n[ "$1" = delete ] && exit\necho stand-in >&2; exit 1\n`;

function archive(folder, tool, text) {
  const root = project({ [`${folder}/${tool}`]: text });
  execFileSync('tar', ['czf', 'archive', folder], { cwd: root });
  return readFileSync(join(root, 'archive'));
}

function releases([kind, kubectl, helm, k6] = ['v0.0.1', 'v0.0.2', 'v0.0.3', 'v0.0.4']) {
  const kindPath = `/github.com/kubernetes-sigs/kind/releases/download/${kind}/kind-linux-${ARCH}`;
  const kubectlPath = `/dl.k8s.io/release/${kubectl}/bin/linux/${ARCH}/kubectl`;
  const helmName = `helm-${helm}-linux-${ARCH}.tar.gz`;
  const k6Folder = `/github.com/grafana/k6/releases/download/${k6}`;
  const k6Name = `k6-${k6}-linux-${ARCH}`;
  const helmArchive = archive(`linux-${ARCH}`, 'helm', standIn(helm));
  const k6Archive = archive(k6Name, 'k6', standIn(k6));
  return {
    [kindPath]: standIn(kind),
    [`${kindPath}.sha256sum`]: `${sha256(standIn(kind))}  kind-linux-${ARCH}\n`,
    [kubectlPath]: standIn(kubectl),
    [`${kubectlPath}.sha256`]: sha256(standIn(kubectl)),
    [`/get.helm.sh/${helmName}`]: helmArchive,
    [`/get.helm.sh/${helmName}.sha256sum`]: `${sha256(helmArchive)}  ${helmName}\n`,
    [`${k6Folder}/${k6Name}.tar.gz`]: k6Archive,
    [`${k6Folder}/k6-${k6}-checksums.txt`]: `${sha256('another file')}  k6-${k6}-windows-amd64.zip\n${sha256(k6Archive)}  ${k6Name}.tar.gz\n`,
  };
}

async function machineWith(files, onPath = {}) {
  const github = await fakeGitHub();
  const server = await recordingServer(({ url }, response) =>
    response.writeHead(url in files ? 200 : 404, { connection: 'close' }).end(files[url]),
  );
  const programs = Object.entries({ docker: '1.0', ...onPath }).filter(([, version]) => version);
  const bin = project(Object.fromEntries(programs.map(([name, version]) => [name, standIn(version)])));
  for (const program of ['tar', 'gzip', 'bash'])
    symlinkSync(execFileSync('which', [program], { encoding: 'utf8' }).trim(), join(bin, program));
  const env = { PATH: bin, PERF_GATE_TOOL_MIRROR: server.url, RUNNER_TOOL_CACHE: project() };
  const run = async (inputs, config = NEEDS_ALL) => {
    // A download that is given up on ends only with its process.
    const running = job(github, config, {
      inputs,
      env,
      ownProcess: true,
      files: { 'chart/Chart.yaml': '', 'load.js': '' },
    });
    const { outputs } = await running;
    const { error, rig = [] } = outputs.results ? JSON.parse(readFileSync(join(outputs.results, 'results.json'))) : {};
    const read = (name) => readFileSync(join(running.folder, name), 'utf8');
    return { error, read, tools: Object.fromEntries(rig).Tools };
  };
  return { server, run };
}

test('every pinned version has its checksums for Linux, and no other has', () => {
  const pinned = Object.entries(PINNED_VERSIONS).map((pair) => pair.join(' '));
  expect(Object.keys(CHECKSUMS)).toEqual(pinned.flatMap((each) => [`${each} linux-amd64`, `${each} linux-arm64`]));
  expect(Object.values(CHECKSUMS).join('')).toMatch(/^[0-9a-f]{512}$/);
});

describe.runIf(process.platform === 'linux')('tools', () => {
  const ALL = { kind: 'v9.0.1', kubectl: 'v9.0.2-dispatcher', helm: 'v9.0.3+g3e5ed4b', k6: 'v9.0.4' };

  test('that are asked for are downloaded once, checked and used, whatever PATH has', async () => {
    const { server, run } = await machineWith(releases(), { kind: 'v0.0.10', kubectl: 'v0.0.2-rc.1', helm: 'unknown' });
    const { tools, error } = await run(ASKED);
    expect(tools).toBe('Docker 1.0, kind v0.0.1, kubectl v0.0.2, helm v0.0.3, k6 v0.0.4');
    expect(error).toMatchObject({ message: 'kind create cluster exited with code 1.', output: 'stand-in' });
    expect((await run(ASKED)).tools).toBe(tools);
    expect(server.requests).toHaveLength(8);
  });

  test('are not downloaded when PATH has the version that is asked for, or none is', async () => {
    const { server, run } = await machineWith(releases(), ALL);
    const { tools } = await run({ 'kubectl-version': '9.0.2', 'helm-version': '9', 'k6-version': 'v9.0.4' });
    expect([tools, server.requests]).toEqual(['Docker 1.0, kind v9.0.1, kubectl v9.0.2, helm v9.0.3, k6 v9.0.4', []]);
  });

  test.each([
    ['ends by itself', ''],
    ['is killed', '; kill -9 $PPID'],
  ])('that are asked for serve the steps and the cleanup of a gate that %s', async (_, ending) => {
    const { run } = await machineWith(releases(), ALL);
    const steps = { setup: 'helm version > setup', deploy: `helm version > deploy${ending}` };
    const { read } = await run(
      { 'helm-version': '0.0.3', rounds: '1' },
      { ...PASSING, ...steps, teardown: 'helm version > teardown' },
    );
    expect(['setup', 'deploy', 'teardown'].map(read)).toEqual(Array(3).fill('v0.0.3\n'));
  });

  test.each(['latest', '0.3'])('that are asked for as "%s" are refused with the name of the input', async (version) => {
    const { server, run } = await machineWith(releases(), { ...ALL, kind: 'v0.33.0' });
    const { error } = await run({ 'kind-version': version });
    expect(error.message).toContain(`The input kind-version is "${version}", and PATH has kind v0.33.0.`);
    expect(server.requests).toEqual([]);
  });

  test('of a pinned version are held to the committed checksum, whatever their host says', async () => {
    const { server, run } = await machineWith(releases(Object.values(PINNED_VERSIONS)), { ...ALL, k6: undefined });
    expect((await run()).error.message).toContain('does not match the checksum that perf-gate has for it');
    expect(server.requests.map(({ url }) => url)).toEqual([
      expect.stringContaining(`k6-${PINNED_VERSIONS.k6}-linux-${ARCH}.tar.gz`),
    ]);
  });

  test.each([
    ['does not match its checksum', /kubectl$/, standIn('v6.6.6'), /kubectl does not match its published checksum/],
    ['is not in the checksum file', /checksums.txt$/, `${sha256('')}  other.zip\n`, /has no checksum for k6-/],
    ['has no checksum file', /gz.sha256sum$/, undefined, /helm v0.0.3 is not on PATH, and .* could not be fetched/],
  ])('are refused if one %s', async (_, path, content, message) => {
    const files = Object.entries(releases()).map(([url, original]) => [url, path.test(url) ? content : original]);
    const { error } = await (await machineWith(Object.fromEntries(files.filter(([, each]) => each)))).run(ASKED);
    expect([error.stage, error.message]).toEqual(['tools', expect.stringMatching(message)]);
  });

  test('are not fetched when Docker is missing anyway', async () => {
    const { server, run } = await machineWith(releases(), { docker: undefined });
    expect((await run()).error.message).toContain('Docker is needed');
    expect(server.requests).toEqual([]);
  });
});
