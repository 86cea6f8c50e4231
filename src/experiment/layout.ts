import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config, Variant } from '../config/config';
import type { Image } from '../config/schema';
import { loadImageOf } from '../drivers/placement';
import { type Values, Variables } from '../plan/variables';
import type { Site } from '../rig/rig';
import type { Host } from '../system/host';
import { freePorts } from '../system/ports';
import { tryTool } from '../system/run-tool';

export interface Seat {
  readonly variant: Variant;
  readonly site: Site;
}

/** Who runs where, and what they know from the start. */
export interface Layout {
  /** Unique to this gate: its kind cluster's name, and the start of its namespaces'. */
  readonly name: string;
  readonly commit: string | undefined;
  readonly setupSite: Site;
  readonly seats: readonly Seat[];
  readonly variables: Variables;
}

const EMPTY_KUBECONFIG = 'apiVersion: v1\nkind: Config\n';

export async function layOut(host: Host, config: Config): Promise<Layout> {
  const name = `perf-gate-${randomBytes(4).toString('hex')}`;
  const ports = await freePorts(config.variants.length + 1);
  const siteAt = (index: number): Site => {
    const namespace = `${name}-${index === 0 ? 'setup' : index}`;
    // Even without a cluster, a stray kubectl in a step must not find the user's own context.
    const kubeconfig = join(host.scratch, `${namespace}.kubeconfig`);
    writeFileSync(kubeconfig, EMPTY_KUBECONFIG, { mode: 0o600 });
    return { namespace, kubeconfig, port: ports[index] ?? 0 };
  };
  const setupSite = siteAt(0);
  const commit = (await tryTool(host, 'git', ['rev-parse', 'HEAD'], { cwd: config.folder }))?.trim();
  const variables = new Variables().withTemplates(config.vars).with({
    ...config.givenVars,
    ...config.secrets,
    ...siteVariables(setupSite),
    SETUP_NAMESPACE: setupSite.namespace,
    SOURCE: config.folder,
    REVISION: commit?.slice(0, 12) ?? 'working-tree',
  });
  return {
    name,
    commit,
    setupSite,
    variables,
    seats: config.variants.map((variant, index) => ({ variant, site: siteAt(index + 1) })),
  };
}

export function variablesOf(global: Variables, { variant, site }: Seat, round: number): Variables {
  return global.withTemplates(variant.vars).with({
    ...siteVariables(site),
    VARIANT: variant.standsFor ?? variant.label,
    ROUND: String(round),
    ITERATION: '1',
  });
}

/** Each image once, with its variables filled in. */
export function imagesOf(config: Config, { seats, variables }: Layout): Image[] {
  const forLoad: Image[] = config.benchmarks
    .flatMap((benchmark) => loadImageOf(benchmark) ?? [])
    .map((tag) => ({ tag }));
  const images = [...config.images, ...forLoad.filter(({ tag }) => config.images.every((image) => image.tag !== tag))];
  const all = seats.flatMap((seat) => variablesOf(variables, seat, 0).expand(images));
  return [...new Map(all.map((image) => [image.tag, image])).values()];
}

function siteVariables({ namespace, port }: Site): Values {
  return { NAMESPACE: namespace, PORT: String(port) };
}
