import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, vi } from 'vitest';
import { ROOT } from './machine.js';
import { cli, project, withDefaults } from './project.js';
import { serveByDigest } from './registry.js';

const FIXTURE = join(ROOT, 'tests/fixtures/echo');
const RECORD = join(process.env.PERF_GATE_TEST_FOLDER, 'cluster.json');
const kubeconfig = join(process.env.PERF_GATE_TEST_FOLDER, 'kubeconfig');
const tool = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, KUBECONFIG: kubeconfig } });

/** Twenty requests, each on a connection of its own. It prints what each one found. */
export const ASK = `for (let i = 0; i < 20; i++) {
  const [answer] = await (await import('node:events')).once((await import('node:http')).get(process.env.URL, { agent: false }), 'response');
  const said = JSON.parse(Buffer.concat(await answer.toArray()));
  console.log(JSON.stringify({ ...said, run: process.env.ROUND + process.env.GATE, gate: process.env.GATE, url: process.env.URL }));
}`;

/** The one cluster of the kind suite. `first` tells of the gate that made it. */
export function sharedCluster() {
  const cluster = {
    kubeconfig,
    tool,
    earlier: [],
    leftovers: () =>
      tool('kubectl', 'get', 'namespaces,clusterroles', '--output', 'name')
        .split('\n')
        .filter((each) => /perf-gate|echo/.test(each) && !cluster.earlier.includes(each)),
  };
  beforeAll(async () => {
    if (!existsSync(RECORD)) await makeCluster();
    Object.assign(cluster, JSON.parse(readFileSync(RECORD, 'utf8')));
    cluster.earlier = cluster.leftovers();
  });
  return cluster;
}

let turn = Promise.resolve();

/**
 * For concurrent tests that need the machine to themselves. `run` gets a config's `teardown` key, and the next one
 * begins when that step has run: all that is left then is to wait for Kubernetes to delete a namespace.
 */
export function inTurn(run) {
  const file = join(project(), 'torn-down');
  const ran = turn.then(() => run({ teardown: `touch ${file}` }));
  let hasEnded = false;
  Promise.allSettled([ran]).then(() => {
    hasEnded = true;
  });
  turn = vi.waitUntil(() => hasEnded || existsSync(file), { timeout: 1e6 });
  return ran;
}

/** Making a cluster is slow, so this gate does all that only a new one can show. */
async function makeCluster() {
  const cleanups = [];
  tool('docker', 'build', '--tag', 'echo:test', FIXTURE);
  const image = await serveByDigest('echo:test', (cleanup) => cleanups.push(cleanup));
  const node = '$(kubectl get nodes --output jsonpath={.items[0].metadata.name})';
  const folder = project({
    'perf-gate.yml': withDefaults({
      cluster: { kind: { config: 'kind.yaml' } },
      // An existing cluster would pull the load pods' image by itself.
      images: [image, { tag: 'echo:test', build: '.' }, 'node:24-slim'],
      setup: [
        'kubectl get nodes --no-headers > nodes',
        `docker exec ${node} cat /kind/manifests/default-cni.yaml | sed 's|{{ .PodSubnet }}|10.244.0.0/16|' | kubectl apply --filename -`,
      ],
      deploy: [{ helm: { chart: 'chart', set: { image, mode: '$GATE' } } }],
      expose: { URL: 'echo:80' },
      rounds: 1,
      benchmarks: { b: { run: 'node ask.mjs >> seen' } },
      metrics: { Time: 'b.duration' },
    }),
    'kind.yaml': {
      networking: { disableDefaultCNI: true },
      nodes: [{ role: 'control-plane', labels: { from: 'config' } }],
    },
    'ask.mjs': ASK,
  });
  cpSync(FIXTURE, folder, { recursive: true });
  // As on Docker Desktop, the node's network is not this machine's.
  const docker = `#!/bin/sh\ncase "$*" in *Gateway*'{{end}} perf-gate-'*) echo "192.0.2.2 192.0.2.1" ;; *) exec ${tool('which', 'docker').trim()} "$@" ;; esac\n`;
  const PATH = `${project({ docker })}:${process.env.PATH}`;
  const { code, all, stderr, read } = await cli(folder, ['run', '--keep-cluster'], { PATH });
  for (const cleanup of cleanups) cleanup();
  if (code !== 0) throw new Error(`The first gate did not finish:\n${all}`);
  const name = /--name (\S+)/.exec(stderr)[1];
  writeFileSync(RECORD, JSON.stringify({ name, first: { seen: read('seen'), nodes: read('nodes') } }));
  tool('kind', 'export', 'kubeconfig', '--name', name);
  tool('kubectl', 'delete', 'namespace', '--selector', 'app.kubernetes.io/managed-by=perf-gate', '--wait=false');
  tool('docker', 'rmi', image);
}
