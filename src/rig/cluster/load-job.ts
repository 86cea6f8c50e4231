import { randomBytes } from 'node:crypto';
import { ExperimentError } from '../../errors';
import type { Child } from '../../system/child';
import { type Host, sleep, together } from '../../system/host';
import { runTool } from '../../system/run-tool';
import { pathOf } from './api';
import type { Cluster } from './cluster';
import { eventsOf } from './diagnose';
import { type KubeObject, LOAD_LABEL } from './objects';
import { Watch } from './watch';

const FOLDER = '/load';
const CONTAINER = 'load';
const ADMISSION_TIMEOUT_MS = 20_000;
/** If the gate is killed, the cluster removes the Job by itself. */
const LIFETIME_SECONDS = 24 * 3600;
const UNPRIVILEGED_USER = 12_345;

/**
 * A Job whose pods wait to be told what load to make. Talking to them through `kubectl exec` lets them start together,
 * and brings back every sample without a log that could be rotated.
 */
export class LoadJob {
  readonly pods: readonly string[];
  private readonly namespace: string;
  private readonly env: Readonly<Record<string, string>>;

  private constructor({ kubeconfig }: Cluster, namespace: string, pods: readonly string[]) {
    this.namespace = namespace;
    this.pods = pods;
    this.env = { KUBECONFIG: kubeconfig };
  }

  static async start(host: Host, cluster: Cluster, namespace: string, image: string, count: number): Promise<LoadJob> {
    const name = `perf-gate-load-${randomBytes(3).toString('hex')}`;
    const job = await cluster.api.json<KubeObject>(pathOf('Job', namespace), 'POST', manifestOf(name, image, count));
    const watch = new Watch({ ...cluster, isOwn: false }, { namespaces: [], others: [], isSideBySide: false });
    watch.include(namespace, { [LOAD_LABEL]: name });
    for (const deadline = performance.now() + ADMISSION_TIMEOUT_MS; watch.pods.length < count; ) {
      if (performance.now() > deadline) {
        const message = `The cluster did not admit the pods that make the load. Let it, or use "from: runner".`;
        throw new ExperimentError(message, await eventsOf(cluster.api, job));
      }
      await sleep(host, 100);
      await watch.settle(host).catch((error: unknown) => {
        if (!(error instanceof ExperimentError) || !error.message.includes('cannot get the image')) throw error;
        const message = `The pods that make the load cannot get the image ${image}. Name one that they can under "image", or use "from: runner".`;
        throw new ExperimentError(message, error.output);
      });
    }
    return new LoadJob(
      cluster,
      namespace,
      watch.pods.map(({ metadata }) => metadata.name),
    );
  }

  /** Puts a file in every pod's working folder. */
  async upload(host: Host, name: string, content: Buffer): Promise<void> {
    const command = ['sh', '-c', 'cat > "$0"', name];
    const options = { env: this.env, input: content, what: `Copying ${name} to a load pod, kubectl` };
    await together(
      host,
      this.pods.map((pod) => (shared) => runTool(shared, 'kubectl', this.argsFor(pod, command), options)),
    );
  }

  /** Talk to it through `process.stdin` and `process.stdout`. */
  exec(host: Host, pod: string, command: readonly string[]): Child {
    return host.programs.start('kubectl', this.argsFor(pod, command), { env: this.env, interactive: true });
  }

  private argsFor(pod: string, command: readonly string[]): string[] {
    return ['exec', '--stdin', '--namespace', this.namespace, '--container', CONTAINER, pod, '--', ...command];
  }
}

/** It meets the "restricted" Pod Security Standard. */
function manifestOf(name: string, image: string, count: number): object {
  const labels = { [LOAD_LABEL]: name };
  const container = {
    name: CONTAINER,
    image,
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', `trap exit TERM; sleep ${LIFETIME_SECONDS} & wait`],
    workingDir: FOLDER,
    env: [
      { name: 'HOME', value: FOLDER },
      { name: 'K6_NO_USAGE_REPORT', value: 'true' },
    ],
    volumeMounts: [{ name: 'work', mountPath: FOLDER }],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
  };
  const spread = {
    maxSkew: 1,
    topologyKey: 'kubernetes.io/hostname',
    whenUnsatisfiable: 'ScheduleAnyway',
    labelSelector: { matchLabels: labels },
  };
  const pod = {
    restartPolicy: 'Never',
    enableServiceLinks: false,
    automountServiceAccountToken: false,
    securityContext: { runAsNonRoot: true, runAsUser: UNPRIVILEGED_USER, seccompProfile: { type: 'RuntimeDefault' } },
    topologySpreadConstraints: [spread],
    containers: [container],
    volumes: [{ name: 'work', emptyDir: {} }],
  };
  const limits = { backoffLimit: 0, activeDeadlineSeconds: LIFETIME_SECONDS, ttlSecondsAfterFinished: 600 };
  return {
    metadata: { name, labels },
    spec: { parallelism: count, completions: count, ...limits, template: { metadata: { labels }, spec: pod } },
  };
}
