import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { project } from './project.js';

/** The cluster that the tests of one file share: the one that its first gate makes and keeps. */
export function sharedCluster() {
  const kubeconfig = join(project(), 'kubeconfig');
  const tool = (program, ...args) =>
    execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, KUBECONFIG: kubeconfig } });
  const cluster = {
    kubeconfig,
    tool,
    name: undefined,
    takeOverFrom({ stderr, results, all }) {
      if (!results.complete) throw new Error(`The first gate did not finish:\n${all}`);
      cluster.name = /--name (\S+)/.exec(stderr)[1];
      tool('kind', 'export', 'kubeconfig', '--name', cluster.name);
      tool('kubectl', 'delete', 'namespace', '--selector', 'app.kubernetes.io/managed-by=perf-gate', '--wait=false');
      cluster.earlier = cluster.leftovers();
    },
    earlier: [],
    leftovers: () =>
      (cluster.name ? tool('kubectl', 'get', 'namespaces,clusterroles', '--output', 'name') : '')
        .split('\n')
        .filter((each) => /perf-gate|echo/.test(each) && !cluster.earlier.includes(each)),
    remove: () => cluster.name && tool('kind', 'delete', 'cluster', '--name', cluster.name),
  };
  return cluster;
}
