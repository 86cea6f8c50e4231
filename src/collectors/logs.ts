import * as z from 'zod';
import type { Deployment } from '../deployment/deployment';
import { ExperimentError } from '../errors';
import { failedOutcomes, logFields } from '../formats/json-logs';
import { SELECTOR_KEYS, SELECTORS, selectorIn } from '../rigs/rigs';
import { sectionOf } from '../settings/kinds';
import { needsBeside } from '../settings/rules';
import { NOTHING, SCALAR, shortFor, textMap } from '../settings/values';
import type { Values } from '../settings/variables';
import type { Child } from '../system/child';
import { type Host, sleep } from '../system/host';
import { listed } from '../words';
import { backgroundSubject, type Collector, type CollectorKind, values } from './collector';
import { type LogSource, ReplicaLogs } from './replica-logs';

/** A line is often written just after the answer that it is about. */
const LAG_MS = 200;
const STREAMS = ['stdout', 'stderr'] as const;

const logsSchema = sectionOf(SELECTORS, undefined, {
  where: textMap.optional().describe('JSON path → the text that a line must have there.'),
}).meta({ id: 'logs' });

type LogsSettings = z.output<typeof logsSchema>;

export const logsCollector: CollectorKind<LogsSettings, { values?: Values }> = {
  key: 'logs',
  schema: z
    .preprocess((value) => value ?? {}, shortFor('pods', logsSchema))
    .meta({ or: [SCALAR, NOTHING] })
    .describe('Series from JSON log lines. Without a selector, those of the background processes.'),
  beside: { values },
  rules: [needsBeside('logs', 'values', 'such as {wait: timings.queue_ms}')],
  describe: (settings, { values: paths = {} }) => ({
    fields: Object.fromEntries(Object.keys(paths).map((name) => [name, {}])),
    needs: selectorIn(settings),
    subjectIn: (deployment) =>
      selectorIn(settings) ? deployment.select(settings).subject : backgroundSubject(deployment),
    create: ({ deployment }) => watchLogs(settings, paths, deployment),
  }),
};

function watchLogs(settings: LogsSettings, paths: Values, deployment: Deployment): Collector {
  const { where = {} } = settings;
  const source = selectorIn(settings) ? new ReplicaLogs(deployment.select(settings)) : processLogs(deployment);
  let failures = new Map<string, number>();
  return {
    unread: () => ({ failureFields: failures }),
    prepare: (host: Host) => sleep(host, LAG_MS),
    open: () => source.mark(),
    sample: async () => source.sample?.(),
    async close(host) {
      await sleep(host, LAG_MS);
      const [lines, wanted] = [await source.read(), deployment.variables.expand(where)];
      failures = failedOutcomes(lines, wanted);
      return logFields(lines, wanted, deployment.variables.expand(paths));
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
        throw new ExperimentError(
          `no background process is running; start one, or name ${listed(
            SELECTOR_KEYS.map((key) => `"${key}"`),
            'or',
          )}`,
        );
      return children.flatMap((child) =>
        STREAMS.flatMap((stream, index) => child.read(stream, offsets.get(child)?.[index]).split('\n')),
      );
    },
  };
}
