import type { K6Settings } from '../config/benchmark-schema';
import type { Benchmark } from '../config/config';
import { countOf } from '../config/quantities';
import type { Variables } from '../plan/variables';
import type { LoadJob } from '../rig/cluster/load-job';
import type { Deployment } from '../rig/deployment';
import type { Host } from '../system/host';
import { PINNED_VERSIONS } from '../system/releases';
import { versionOnPath } from '../system/tools';

export type Placement = Pick<K6Settings, 'from' | 'parallelism' | 'image'>;

type LoadTool = 'k6' | 'http';

/** k6 is asked once for each gate. */
const k6Versions = new WeakMap<Host['programs'], string>();

async function imageFor(host: Host, tool: LoadTool, { image }: Placement): Promise<string> {
  if (image !== undefined) return image;
  if (tool === 'http') return 'node:24-slim';
  // The pods run the k6 that makes their archive, since another may lack a module or read an option differently.
  const version = k6Versions.get(host.programs) ?? (await versionOnPath(host, 'k6')) ?? PINNED_VERSIONS.k6;
  k6Versions.set(host.programs, version);
  return `grafana/k6:${version.slice(1)}`;
}

/** The images of the pods that make these benchmarks' load. */
export async function loadImagesOf(host: Host, benchmarks: readonly Benchmark[]): Promise<string[]> {
  const images: string[] = [];
  for (const { k6, http } of benchmarks) {
    const placement = k6 ?? http;
    if (placement?.from === 'cluster') images.push(await imageFor(host, k6 ? 'k6' : 'http', placement));
  }
  return images;
}

/** Whether the benchmark times requests that start on this machine. */
export function loadsFromRunner({ stages, k6, http }: Benchmark): boolean {
  return !stages && (k6 ?? http)?.from !== 'cluster';
}

/** An exposed URL depends on who uses it. */
export function variablesFor({ from }: Placement, deployment: Deployment): Variables {
  return from === 'cluster' ? deployment.variables.with(deployment.cluster().exposedToPods) : deployment.variables;
}

export async function loadJobFor(
  host: Host,
  tool: LoadTool,
  placement: Placement,
  deployment: Deployment,
): Promise<LoadJob> {
  const { variables } = deployment;
  const image = variables.expand(await imageFor(host, tool, placement));
  return deployment.cluster().loadJob(host, image, countOf(variables.expand(placement.parallelism ?? '1')));
}
