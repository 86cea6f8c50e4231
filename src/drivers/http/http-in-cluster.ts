import { readFileSync } from 'node:fs';
import { ExperimentError } from '../../errors';
import { connectionCut, type LoadJob } from '../../rig/cluster/load-job';
import type { Deployment } from '../../rig/deployment';
import { describeExit } from '../../system/child';
import { type Host, together } from '../../system/host';
import { converse, waitFor } from '../../system/run-tool';
import { loadJobFor, type Placement } from '../placement';
import { gathering, type Moments } from '../timing';
import { decode, encode, type Orders, READY } from './orders';
import { mergeShifts, type Shift } from './shift';
import type { Target } from './target';

export interface Errand extends Orders {
  readonly deployment: Deployment;
}

/** Each side's load, shared among the pods of its Job. */
export async function loadFromCluster(
  host: Host,
  errands: readonly Errand[],
  placement: Placement,
  { onStart, onEnd }: Moments,
): Promise<Shift[]> {
  const worker = readFileSync(new URL('./worker.js', import.meta.url));
  const staffed = await together(
    host,
    errands.map((errand) => async (shared) => {
      refuseLoopback(errand.target);
      const job = await loadJobFor(shared, 'http', placement, errand.deployment);
      await job.upload(shared, 'worker.mjs', worker);
      return { ...errand, job };
    }),
  );
  const start = gathering(staffed.flatMap(({ job }) => job.pods).length, onStart);
  return together(
    host,
    staffed.map(({ job, target, seat }, side) => async (ofSide) => {
      const shifts = await together(
        ofSide,
        job.pods.map(
          (pod, index) => (shared) =>
            loadFromPod(shared, job, pod, { target: shareOf(target, index, job.pods.length), seat }, start),
        ),
      );
      await onEnd?.(side);
      return mergeShifts(shifts);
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
  orders: Orders,
  start: () => Promise<void>,
): Promise<Shift> {
  const child = job.exec(host, pod, ['node', 'worker.mjs']);
  const cut = (): Error => connectionCut(pod, 'the samples', child.lastWords());
  let shift: Shift | undefined;
  try {
    child.process.stdin?.write(`${encode(orders)}\n`);
    await converse(host, child, async (line) => {
      if (line === READY) return start().then(() => 'go');
      if (!line.startsWith('{')) return undefined;
      try {
        shift = decode<Shift>(line);
      } catch {
        throw cut();
      }
      return 'received';
    });
    const exit = await waitFor(host, child);
    if (exit.code !== 0)
      throw new ExperimentError(`The load in the pod ${pod} ${describeExit(exit)}.`, child.lastWords());
    if (!shift) throw cut();
    return shift;
  } finally {
    await child.stop();
    child.discardOutput();
  }
}
