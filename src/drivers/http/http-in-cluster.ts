import { readFileSync } from 'node:fs';
import type { Deployment } from '../../deployment/deployment';
import { ExperimentError } from '../../errors';
import { connectionCut, type LoadJob } from '../../rigs/kubernetes/load-job';
import { describeExit } from '../../system/child';
import { type Host, together } from '../../system/host';
import { answerLines, waitFor } from '../../system/run-tool';
import { loadJobFor, type Placement } from '../placement';
import { barrier, type LoadHooks } from '../timing';
import { type LoadResult, mergeResults } from './load-result';
import { httpImage } from './settings';
import type { Target } from './target';
import { decode, encode, type LoadPlan, READY } from './worker-protocol';

export interface PodLoad extends LoadPlan {
  readonly deployment: Deployment;
}

/** Each side's load, shared among the pods of its Job. */
export async function loadFromCluster(
  host: Host,
  loads: readonly PodLoad[],
  placement: Placement,
  { onStart, onEnd }: LoadHooks,
): Promise<LoadResult[]> {
  const worker = readFileSync(new URL('./worker.js', import.meta.url));
  const withJobs = await together(
    host,
    loads.map((load) => async (shared) => {
      refuseLoopback(load.target);
      const job = await loadJobFor(shared, httpImage(placement), placement, load.deployment);
      await job.upload(shared, 'worker.mjs', worker);
      return { ...load, job };
    }),
  );
  const start = barrier(withJobs.flatMap(({ job }) => job.pods).length, onStart);
  return together(
    host,
    withJobs.map(({ job, target, schedule }, side) => async (ofSide) => {
      const results = await together(
        ofSide,
        job.pods.map(
          (pod, index) => (shared) =>
            loadFromPod(shared, job, pod, { target: shareOf(target, index, job.pods.length), schedule }, start),
        ),
      );
      await onEnd?.(side);
      return mergeResults(results);
    }),
  );
}

function refuseLoopback({ origin }: Target): void {
  if (!/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(origin)) return;
  throw new ExperimentError(
    `The load runs in a pod, where ${origin} is the pod itself. Use a variable from expose, or "from: runner".`,
  );
}

function shareOf(target: Target, index: number, pods: number): Target {
  const { concurrency, rate, mostRequests } = target;
  const connections = Math.min(concurrency, mostRequests);
  if (connections < pods)
    throw new ExperimentError(`${pods} pods need at least one connection and one request each. Lower parallelism.`);
  const [from, to] = [Math.floor((connections * index) / pods), Math.floor((connections * (index + 1)) / pods)];
  // In proportion to its connections, so that all pods end together.
  const requestsUpTo = (connection: number): number => Math.floor((mostRequests * connection) / connections);
  return {
    ...target,
    concurrency: to - from,
    rate: rate && (rate * (to - from)) / connections,
    mostRequests: Number.isFinite(mostRequests) ? requestsUpTo(to) - requestsUpTo(from) : mostRequests,
  };
}

export async function loadFromPod(
  host: Host,
  job: LoadJob,
  pod: string,
  plan: LoadPlan,
  start: () => Promise<void>,
): Promise<LoadResult> {
  const child = job.exec(host, pod, ['node', 'worker.mjs']);
  const cut = (): Error => connectionCut(pod, 'the samples', child.outputTail());
  let result: LoadResult | undefined;
  try {
    child.process.stdin?.write(`${encode(plan)}\n`);
    await answerLines(host, child, async (line) => {
      if (line === READY) return start().then(() => 'go');
      if (!line.startsWith('{')) return undefined;
      try {
        result = decode<LoadResult>(line);
      } catch {
        throw cut();
      }
      return 'received';
    });
    const exit = await waitFor(host, child);
    if (exit.code !== 0)
      throw new ExperimentError(`The load in the pod ${pod} ${describeExit(exit)}.`, child.outputTail());
    if (!result) throw cut();
    return result;
  } finally {
    await child.stop();
    child.discardOutput();
  }
}
