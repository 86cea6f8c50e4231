import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PINNED_VERSIONS } from '../../src/system/releases';
import { cli, project, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
/** Tells its version and fails at everything else, which ends the run right after the downloads. */
const standIn = (version) => `#!/bin/sh\n[ "$1" = version ] && echo ${version} && exit\necho stand-in >&2; exit 1\n`;

function archive(folder, tool, text) {
  const root = project({ [`${folder}/${tool}`]: text });
  execFileSync('tar', ['czf', 'archive', folder], { cwd: root });
  return readFileSync(join(root, 'archive'));
}

function releases() {
  const { kind, kubectl, helm, k6 } = PINNED_VERSIONS;
  const kindPath = `/github.com/kubernetes-sigs/kind/releases/download/${kind}/kind-linux-${ARCH}`;
  const kubectlPath = `/dl.k8s.io/release/${kubectl}/bin/linux/${ARCH}/kubectl`;
  const helmName = `helm-${helm}-linux-${ARCH}.tar.gz`;
  const k6Folder = `/github.com/grafana/k6/releases/download/${k6}`;
  const k6Name = `k6-${k6}-linux-${ARCH}`;
  const helmArchive = archive(`linux-${ARCH}`, 'helm', standIn('v0.0.3'));
  const k6Archive = archive(k6Name, 'k6', standIn('v0.0.4'));
  return {
    [kindPath]: standIn('v0.0.1'),
    [`${kindPath}.sha256sum`]: `${sha256(standIn('v0.0.1'))}  kind-linux-${ARCH}\n`,
    [kubectlPath]: standIn('v0.0.2'),
    [`${kubectlPath}.sha256`]: sha256(standIn('v0.0.2')),
    [`/get.helm.sh/${helmName}`]: helmArchive,
    [`/get.helm.sh/${helmName}.sha256sum`]: `${sha256(helmArchive)}  ${helmName}\n`,
    [`${k6Folder}/${k6Name}.tar.gz`]: k6Archive,
    [`${k6Folder}/k6-${k6}-checksums.txt`]: `${sha256('another file')}  k6-${k6}-windows-amd64.zip\n${sha256(k6Archive)}  ${k6Name}.tar.gz\n`,
  };
}

async function machineWith(files, onPath = { docker: standIn('1.0') }) {
  const server = await recordingServer(({ url }, response) =>
    response.writeHead(url in files ? 200 : 404).end(files[url]),
  );
  const bin = project(onPath);
  for (const program of ['tar', 'gzip'])
    symlinkSync(execFileSync('which', [program], { encoding: 'utf8' }).trim(), join(bin, program));
  const config = {
    cluster: 'kind',
    deploy: [{ helm: 'chart' }],
    benchmarks: { b: { k6: 'load.js' } },
    metrics: { P: 'b.p99' },
  };
  const folder = project({ 'perf-gate.yml': withDefaults(config), 'chart/Chart.yaml': '', 'load.js': '' });
  const env = { PATH: bin, PERF_GATE_TOOL_MIRROR: server.url, RUNNER_TOOL_CACHE: project() };
  return { server, run: () => cli(folder, ['run', '--format', 'json'], env) };
}

const toolsOf = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).rig).Tools;

describe.runIf(process.platform === 'linux')('missing tools', () => {
  test('are downloaded once, checked and used', async () => {
    const { server, run } = await machineWith(releases());
    const first = await run();
    expect(toolsOf(first)).toBe('Docker 1.0, kind v0.0.1, kubectl v0.0.2, helm v0.0.3, k6 v0.0.4');
    expect(first.results.error).toMatchObject({
      message: 'kind create cluster exited with code 1.',
      output: 'stand-in',
    });
    expect(toolsOf(await run())).toBe(toolsOf(first));
    expect(server.requests).toHaveLength(8);
  });

  test('are not downloaded when they are on PATH', async () => {
    const { server, run } = await machineWith(releases(), { docker: standIn('1.0'), kind: standIn('v9.9.9') });
    expect(toolsOf(await run())).toContain('kind v9.9.9');
    expect(server.to('/github.com/kubernetes-sigs')).toEqual([]);
  });

  test.each([
    ['does not match its checksum', /kubectl$/, standIn('v6.6.6'), /kubectl does not match its published checksum/],
    ['is not in the checksum file', /checksums.txt$/, `${sha256('')}  other.zip\n`, /has no checksum for k6-/],
    ['has no checksum file', /gz.sha256sum$/, undefined, /helm is not on PATH, and .* could not be fetched/],
  ])('one that %s is refused', async (_, path, content, message) => {
    const files = Object.entries(releases()).map(([url, original]) => [url, path.test(url) ? content : original]);
    const { code, results } = await (await machineWith(Object.fromEntries(files.filter(([, each]) => each)))).run();
    expect([code, results.error.stage, results.error.message]).toEqual([3, 'tools', expect.stringMatching(message)]);
  });

  test('are not fetched when Docker is missing anyway', async () => {
    const { server, run } = await machineWith(releases(), {});
    expect((await run()).results.error.message).toContain('Docker is needed');
    expect(server.requests).toEqual([]);
  });
});
