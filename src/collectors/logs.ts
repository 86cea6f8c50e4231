import type { CollectorSettings, LogsSettings } from '../config/collector-schema';
import { ExperimentError } from '../errors';
import { logFields } from '../formats/json-logs';
import type { Deployment } from '../rig/deployment';
import type { Child } from '../system/child';
import { type Host, sleep } from '../system/host';
import type { Assignment, Collector } from './collector';
import { PodLogs } from './pod-logs';
import { PodSelection } from './pod-selection';

/** Gives the lines written between `mark` and `read`. */
export interface LogSource {
  mark(): Promise<void>;
  sample?(): Promise<void>;
  read(): Promise<string[]>;
}

/** A line is often written just after the answer that it is about. */
const LAG_MS = 200;
const STREAMS = ['stdout', 'stderr'] as const;

export function logsCollector(
  { pods, namespace, where = {} }: LogsSettings,
  { values = {} }: CollectorSettings,
  { deployment }: Assignment,
): Collector {
  const source: LogSource =
    pods === undefined ? processLogs(deployment) : new PodLogs(new PodSelection(deployment, pods, namespace));
  return {
    prepare: (host: Host) => sleep(host, LAG_MS),
    open: () => source.mark(),
    sample: async () => source.sample?.(),
    async close(host) {
      await sleep(host, LAG_MS);
      return logFields(await source.read(), deployment.variables.expand(where), deployment.variables.expand(values));
    },
  };
}

function processLogs(deployment: Deployment): LogSource {
  let offsets = new Map<Child, number[]>();
  return {
    async mark() {
      offsets = new Map(deployment.background.map((child) => [child, STREAMS.map((stream) => child.sizeOf(stream))]));
    },
    async read() {
      const children = [...new Set([...offsets.keys(), ...deployment.background])];
      if (children.length === 0)
        throw new ExperimentError('no background process is running; start one, or name "pods"');
      return children.flatMap((child) =>
        STREAMS.flatMap((stream, index) => child.read(stream, offsets.get(child)?.[index]).split('\n')),
      );
    },
  };
}
