import { COLLECTOR_KINDS, type CollectorKind, type CollectorSettings } from '../config/collector-schema';
import type { Deployment } from '../rig/deployment';
import type { Assignment, Collector } from './collector';
import { logsCollector } from './logs';
import { PodsCollector } from './pods';
import { processCollector } from './process';
import { scrapeCollector } from './scrape';

type Settings = { [Kind in CollectorKind]: NonNullable<CollectorSettings[Kind]> };
type Maker<Kind extends CollectorKind> = (
  own: Settings[Kind],
  all: CollectorSettings,
  assignment: Assignment,
) => Collector;

const COLLECTORS: { [Kind in CollectorKind]: Maker<Kind> } = {
  scrape: scrapeCollector,
  pods: (selector, { namespace }, assignment) => new PodsCollector(selector, namespace, assignment),
  process: (_, __, assignment) => processCollector(assignment),
  logs: logsCollector,
};

export function collectorFor(settings: CollectorSettings, assignment: Assignment): Collector {
  for (const kind of COLLECTOR_KINDS) {
    const own = settings[kind];
    if (own !== undefined) return make(kind, own, settings, assignment);
  }
  throw new Error('A collector got past the config checks without a kind.');
}

/** Names what a collector would watch on one side, to tell whether another side's would watch the same. */
export function subjectOf(written: CollectorSettings, deployment: Deployment): string {
  const { scrape, logs, ...own } = deployment.variables.expand(written);
  const { pods, namespace } = scrape ?? logs ?? own;
  if (pods !== undefined) return `${namespace ?? deployment.cluster().namespace} ${pods}`;
  return scrape?.url ?? deployment.background.map(({ process }) => process.pid).join();
}

function make<Kind extends CollectorKind>(kind: Kind, ...call: Parameters<Maker<Kind>>): Collector {
  return COLLECTORS[kind](...call);
}
