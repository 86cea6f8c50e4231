import type { K6Settings } from '../config/benchmark-schema';
import type { Benchmark } from '../config/config';
import { countOf } from '../config/quantities';
import type { Variables } from '../plan/variables';
import type { LoadJob } from '../rig/cluster/load-job';
import type { Deployment } from '../rig/deployment';
import type { Host } from '../system/host';
import { PINNED_VERSIONS } from '../system/releases';

export type Placement = Pick<K6Settings, 'from' | 'parallelism' | 'image'>;

const IMAGES = { k6: `grafana/k6:${PINNED_VERSIONS.k6.slice(1)}`, http: 'node:24-slim' };

/** The image of the pods that make a benchmark's load, if pods make it. */
export function loadImageOf({ k6, http }: Benchmark): string | undefined {
  const settings = k6 ?? http;
  return settings?.from === 'cluster' ? (settings.image ?? IMAGES[k6 ? 'k6' : 'http']) : undefined;
}

/** Whether the benchmark times requests that start on this machine. */
export function loadsFromRunner(benchmark: Benchmark): boolean {
  return !benchmark.stages && loadImageOf(benchmark) === undefined;
}

/** An exposed URL depends on who uses it. */
export function variablesFor({ from }: Placement, deployment: Deployment): Variables {
  return from === 'cluster' ? deployment.variables.with(deployment.cluster().exposedToPods) : deployment.variables;
}

export function loadJobFor(
  host: Host,
  tool: keyof typeof IMAGES,
  placement: Placement,
  deployment: Deployment,
): Promise<LoadJob> {
  const { image = IMAGES[tool], parallelism = '1' } = placement;
  const { variables } = deployment;
  return deployment.cluster().loadJob(host, variables.expand(image), countOf(variables.expand(parallelism)));
}
