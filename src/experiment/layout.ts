import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variantsInEveryCell } from '../config/cell-config';
import { unlessDefined } from '../config/check-definitions';
import type { Config, Variant } from '../config/config';
import type { Image } from '../config/schema';
import { loadImagesOf } from '../drivers/placement';
import { cellsOf } from '../plan/cells';
import { type Values, Variables } from '../plan/variables';
import { artifactsFolder } from '../rig/artifacts';
import type { LocalImage } from '../rig/images';
import type { Site } from '../rig/rig';
import type { Host } from '../system/host';
import { freePorts } from '../system/ports';
import { SETUP } from '../system/programs';
import { type Checkout, type Checkouts, checkOut, checkoutOf } from './checkouts';

export interface Seat {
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
  const ports = await freePorts((config.variants.length + 1) * (config.ports.length + 1));
  const siteAt = (index: number): Site => {
    const namespace = `${name}-${index === 0 ? 'setup' : index}`;
    // Even without a cluster, a stray kubectl in a step must not find the user's own context.
    const kubeconfig = join(host.scratch, `${namespace}.kubeconfig`);
    writeFileSync(kubeconfig, EMPTY_KUBECONFIG, { mode: 0o600 });
    const morePorts = Object.fromEntries(config.ports.map((each) => [each, String(ports.pop())]));
    return { namespace, kubeconfig, port: ports.pop() ?? 0, morePorts };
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

export function seatsOf({ sites, checkouts }: Layout, variants: readonly Variant[]): Seat[] {
  return variants.flatMap((variant) => {
    const site = sites.get(variant.label);
    return site ? [{ variant, site, checkout: checkoutOf(checkouts, variant.ref) }] : [];
  });
}

export function variablesOf(global: Variables, { variant, site, checkout }: Seat, round: number): Variables {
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
  const seats = seatsOf(layout, variantsInEveryCell(config, cellsOf(config.cells, config.shard)));
  const forLoad: Image[] = layout.loadImages.map((tag) => ({ tag }));
  const images = [...config.images, ...forLoad.filter(({ tag }) => config.images.every((image) => image.tag !== tag))];
  const all = seats.flatMap((seat) =>
    variablesOf(layout.variables, seat, 0)
      .expand(images)
      .map((image) => ({ ...image, folder: seat.checkout.folder, configFolder: config.folder })),
  );
  return [...new Map(all.map((image) => [image.tag, image])).values()];
}

/** For the run of this name. */
export function artifactsVariable(host: Host, config: Config, run: string): Values {
  return unlessDefined(config, { ARTIFACTS: artifactsFolder(host, run) });
}

function siteVariables({ namespace, port, morePorts }: Site): Values {
  return { NAMESPACE: namespace, PORT: String(port), ...morePorts };
}

export function sourceVariables({ folder, revision }: Checkout): Values {
  return { SOURCE: folder, REVISION: revision };
}
