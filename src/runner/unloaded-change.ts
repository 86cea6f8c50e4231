import type { Definition } from '../deployment/step';
import { type CellRecord, isWholeRun, type LoadReport } from '../measure/observations';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';
import { listed } from '../words';
import type { PlacedVariant } from './layout';
import type { Preflight } from './preflight';

// If the load passes by the only containers in which the sides differ, every guard passes.

/** No server answers a request in less, unless its requests come in batches. Then it has a larger share. */
const IDLE = { msPerRequest: 0.01, share: 0.01 };

export async function unloadedChanges(
  host: Host,
  preflight: Preflight,
  [baseline, ...others]: readonly PlacedVariant[],
  { observations }: CellRecord,
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const side of others.filter(({ variant }) => !variant.isRelease)) {
    const labels = [baseline?.variant.label, side.variant.label];
    const runs = observations.filter((run) => labels.includes(run.variant) && isWholeRun(run));
    const idle = idleIn(runs.flatMap(({ loads }) => [...loads.values()]));
    const changed = baseline && idle.length > 0 ? await changedContainers(host, preflight, baseline, side) : [];
    const names = idle.filter((name) => changed.includes(name));
    const message = `Of the containers, ${side.variant.label} changes only ${listed(names)}, which stayed idle under every load on both sides. Send load to it, or pass the change to what the load reaches.`;
    if (names.length > 0 && names.length === changed.length) warnings.push({ code: 'reach-unproved', message });
  }
  return warnings;
}

function idleIn(loads: readonly LoadReport[]): string[] {
  const [first = [], ...others] = loads.map(({ cost }) => {
    const uses = !cost || 'missing' in cost.use ? [] : [...cost.use];
    const totalMs = uses.reduce((sum, [, { cpuMs }]) => sum + cpuMs, 0);
    const mostMs = Math.min(IDLE.share * totalMs, IDLE.msPerRequest * (cost?.requests ?? 0));
    return uses.flatMap(([name, { cpuMs }]) => (cpuMs < mostMs ? name : []));
  });
  return first.filter((name) => others.every((idle) => idle.includes(name)));
}

/** Both are rendered in one place, so that their namespaces and ports do not differ. */
async function changedContainers(
  host: Host,
  preflight: Preflight,
  baseline: PlacedVariant,
  side: PlacedVariant,
): Promise<Definition['container'][]> {
  const both = await Promise.all([
    preflight.renderOnce(host, baseline),
    preflight.render(host, { ...side, site: baseline.site }),
  ]);
  if (both.flat().some(({ failure }) => failure)) return [];
  const [usual = [], own = []] = both.map((all) => all.flatMap(({ definitions = [] }) => definitions));
  const onlyIn = (some: Definition[], rest: Definition[]): Definition[] =>
    some.filter(({ text }) => !rest.some((each) => each.text === text));
  return [...new Set([...onlyIn(usual, own), ...onlyIn(own, usual)].map(({ container }) => container))];
}
