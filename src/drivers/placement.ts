import * as z from 'zod';
import type { Deployment } from '../deployment/deployment';
import { clusterOf } from '../rigs/kubernetes/installation';
import type { LoadJob } from '../rigs/kubernetes/load-job';
import type { Keys } from '../settings/kinds';
import type { Path } from '../settings/problems';
import { countOf } from '../settings/quantities';
import { count, filledText } from '../settings/values';
import type { Variables } from '../settings/variables';
import type { Host } from '../system/host';
import type { DriverContext, Origin } from './description';

export const placement = {
  from: z
    .enum(['runner', 'cluster'])
    .optional()
    .describe('`runner`, or `cluster` for [load from pods](kubernetes.md#load-from-inside-the-cluster).'),
  parallelism: count.optional().describe('How many pods share the load. Default 1.'),
  image: filledText.optional().describe("The pods' image."),
};

export type Placement = Keys<typeof placement>;

/** The settings with `from` filled in. `path` is theirs within the benchmark. */
export function placed<Settings extends Placement>(
  settings: Settings,
  path: Path,
  { defaultOrigin, report }: DriverContext,
): Settings & { from: Origin } {
  const from = settings.from ?? ((settings.parallelism ?? '1') === '1' ? defaultOrigin : 'cluster');
  for (const key of ['parallelism', 'image'] as const) {
    const message = `${key} is for load that runs in pods. Use "from: cluster", or remove it.`;
    if (from === 'runner' && (settings[key] ?? '1') !== '1') report({ path: [...path, key], atKey: true, message });
  }
  return { ...settings, from };
}

/** An exposed URL depends on who uses it. */
export function variablesFor({ from }: Placement, deployment: Deployment): Variables {
  return from === 'cluster' ? deployment.variables.with(clusterOf(deployment).exposedToPods) : deployment.variables;
}

export function loadJobFor(
  host: Host,
  image: string,
  { parallelism = '1' }: Placement,
  deployment: Deployment,
): Promise<LoadJob> {
  const { variables } = deployment;
  return clusterOf(deployment).loadJob(host, variables.expand(image), countOf(variables.expand(parallelism)));
}
