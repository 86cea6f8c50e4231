import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variantsInEveryCell } from '../config/cell-config';
import { unlessDefined } from '../config/check-definitions';
import type { Benchmark, Config, Variant } from '../config/config';
import { artifactsFolder } from '../deployment/artifacts';
import type { Site } from '../deployment/installation';
import type { Image, LocalImage } from '../rigs/images';
import { cellsOf } from '../settings/cells';
import { type Values, Variables } from '../settings/variables';
import type { Host } from '../system/host';
import { SETUP } from '../system/programs';
import { type Checkout, type Checkouts, checkOut, checkoutOf } from './checkouts';

export interface PlacedVariant {
  readonly variant: Variant;
  readonly site: Site;
  readonly checkout: Checkout;
}

/** Who runs where, and what they know from the start. */
export interface Layout {
  /** Unique to this gate: its kind cluster's name, and the start of its namespaces'. */
  readonly name: string;
  readonly checkouts: Checkouts;
  readonly setupSite: Site;
  /** By variant. */
  readonly sites: ReadonlyMap<string, Site>;
  readonly variables: Variables;
  /** Of the pods that make load. */
  readonly loadImages: readonly string[];
}

const EMPTY_KUBECONFIG = 'apiVersion: v1\nkind: Config\n';

export async function layOut(host: Host, config: Config): Promise<Layout> {
  const name = `perf-gate-${randomBytes(4).toString('hex')}`;
  const ports = await host.ports.take((config.variants.length + 1) * (config.ports.length + 1));
  const siteAt = (index: number): Site => {
    const namespace = `${name}-${index === 0 ? 'setup' : index}`;
    // Even without a cluster, a stray kubectl in a step must not find the user's own context.
    const kubeconfig = join(host.scratch, `${namespace}.kubeconfig`);
    writeFileSync(kubeconfig, EMPTY_KUBECONFIG, { mode: 0o600 });
    const own = Object.fromEntries(['PORT', ...config.ports].map((each) => [each, String(ports.pop())]));
    return { namespace, kubeconfig, ports: own };
  };
  const setupSite = siteAt(0);
  const checkouts = await checkOut(host, config);
  const variables = new Variables().withTemplates(config.vars).with({
    ...unlessDefined(config, { WORKTREE: config.folder }),
    ...artifactsVariable(host, config, SETUP),
    ...config.givenVars,
    ...config.secrets,
    ...siteVariables(setupSite),
    SETUP_NAMESPACE: setupSite.namespace,
    ...sourceVariables(checkouts.workingTree),
  });
  return {
    name,
    checkouts,
    setupSite,
    variables,
    loadImages: await loadImagesOf(host, config.benchmarks),
    sites: new Map(config.variants.map(({ label }, index) => [label, siteAt(index + 1)])),
  };
}

async function loadImagesOf(host: Host, benchmarks: readonly Benchmark[]): Promise<string[]> {
  const inPods = benchmarks.filter(({ driver }) => driver.from === 'cluster');
  return Promise.all(inPods.flatMap(({ driver }) => driver.podImage?.(host) ?? []));
}

export function placeVariants({ sites, checkouts }: Layout, variants: readonly Variant[]): PlacedVariant[] {
  return variants.flatMap((variant) => {
    const site = sites.get(variant.label);
    return site ? [{ variant, site, checkout: checkoutOf(checkouts, variant.ref) }] : [];
  });
}

export function variablesOf(global: Variables, { variant, site, checkout }: PlacedVariant, round: number): Variables {
  return global.withTemplates(variant.vars).with({
    ...siteVariables(site),
    ...sourceVariables(checkout),
    ...checkout.saved,
    VARIANT: variant.standsFor ?? variant.label,
    ROUND: String(round),
    ITERATION: '1',
  });
}

/** Each image once, with its variables filled in. */
export function imagesOf(config: Config, layout: Layout): LocalImage[] {
  const placed = placeVariants(layout, variantsInEveryCell(config, cellsOf(config.cells, config.shard)));
  const forLoad: Image[] = layout.loadImages.map((tag) => ({ tag }));
  const images = [...config.images, ...forLoad.filter(({ tag }) => config.images.every((image) => image.tag !== tag))];
  const all = placed.flatMap((side) =>
    variablesOf(layout.variables, side, 0)
      .expand(images)
      .map((image) => ({ ...image, folder: side.checkout.folder, configFolder: config.folder })),
  );
  return [...new Map(all.map((image) => [image.tag, image])).values()];
}

/** For the run of this name. */
export function artifactsVariable(host: Host, config: Config, run: string): Values {
  return unlessDefined(config, { ARTIFACTS: artifactsFolder(host, run) });
}

function siteVariables({ namespace, ports }: Site): Values {
  return { NAMESPACE: namespace, ...ports };
}

export function sourceVariables({ folder, revision }: Checkout): Values {
  return { SOURCE: folder, REVISION: revision };
}
