import { randomBytes } from 'node:crypto';
import { appendFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { ExperimentError } from '../../errors';
import type { Child } from '../../system/child';
import { type Host, sleep, together } from '../../system/host';
import { runTool, whileAlive } from '../../system/run-tool';
import { pathOf } from './client/api';
import { type KubeObject, LOAD_JOB_PREFIX, LOAD_LABEL } from './client/objects';
import type { Cluster } from './cluster';
import { eventsOf } from './health/diagnose';
import { ImageError, Watch } from './health/watch';

const FOLDER = '/load';
const CONTAINER = 'load';
const ADMISSION_TIMEOUT_MS = 20_000;
/** If the gate is killed, the cluster removes the Job by itself. */
const LIFETIME_SECONDS = 24 * 3600;
const UNPRIVILEGED_USER = 12_345;
const END_OF_FILE = 'perf-gate: end of the file';
const DOWNLOAD_ATTEMPTS = 3;

/** `kubectl exec` can lose output and still exit 0. So whatever a pod sends has a marked end, and this is for when that is missing. */
export function connectionCut(pod: string, what: string, output: string): ExperimentError {
  return new ExperimentError(
    `Only a part of ${what} came back from the pod ${pod}, so none of it counts. Check the pod and the connection to the cluster, or use "from: runner".`,
    output,
  );
}

/**
 * A Job whose pods wait to be told what load to make. Talking to them through `kubectl exec` lets them start together,
 * and brings back every sample without a log that could be rotated.
 */
export class LoadJob {
  private readonly env: Readonly<Record<string, string>>;

  private constructor(
    { kubeconfig }: Cluster,
    private readonly namespace: string,
    readonly pods: readonly string[],
  ) {
    this.env = { KUBECONFIG: kubeconfig };
  }

  static async start(host: Host, cluster: Cluster, namespace: string, image: string, count: number): Promise<LoadJob> {
    const name = `${LOAD_JOB_PREFIX}${randomBytes(3).toString('hex')}`;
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
        if (!(error instanceof ImageError)) throw error;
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
    const command = ['sh', '-c', 'cat > "$0" && [ $(wc -c < "$0") -eq $1 ]', name, String(content.length)];
    const options = { env: this.env, input: content, what: `Copying ${name} to a load pod, kubectl` };
    await together(
      host,
      this.pods.map((pod) => (shared) => runTool(shared, 'kubectl', this.argsFor(pod, command), options)),
    );
  }

  /** Copies a file of a pod's working folder to `target`, gzipped. */
  async downloadCompressed(host: Host, pod: string, name: string, target: string): Promise<void> {
    // What is still under way when the command ends can be lost, so it stays until its stdin is closed.
    const command = ['sh', '-c', `gzip -1c "$0" && printf '${END_OF_FILE}' && cat >/dev/null`, name];
    for (let attempt = 1; ; attempt++) {
      const child = this.exec(host, pod, command);
      try {
        if (await saveUpToEnd(host, child, target)) return;
        if (attempt === DOWNLOAD_ATTEMPTS) throw connectionCut(pod, name, child.outputTail());
      } finally {
        child.process.stdin?.end();
        await child.stop();
        child.discardOutput();
      }
    }
  }

  /** Talk to it through `process.stdin` and `process.stdout`. */
  exec(host: Host, pod: string, command: readonly string[]): Child {
    return host.programs.start('kubectl', this.argsFor(pod, command), { env: this.env, interactive: true });
  }

  private argsFor(pod: string, command: readonly string[]): string[] {
    return ['exec', '--stdin', '--namespace', this.namespace, '--container', CONTAINER, pod, '--', ...command];
  }
}

/** Whether the mark of the end came. */
async function saveUpToEnd(host: Host, { process: { stdout } }: Child, target: string): Promise<boolean> {
  writeFileSync(target, '');
  let tail = Buffer.alloc(0);
  for await (const chunk of stdout ? whileAlive<Buffer>(host, stdout, 'A load pod') : []) {
    appendFileSync(target, chunk);
    tail = Buffer.concat([tail, chunk]).subarray(-END_OF_FILE.length);
    if (!tail.equals(Buffer.from(END_OF_FILE))) continue;
    truncateSync(target, statSync(target).size - END_OF_FILE.length);
    return true;
  }
  return false;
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
