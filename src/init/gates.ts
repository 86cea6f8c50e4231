/** A setting that looks like a feature gate. */
export interface Switch {
  /** As the chart or the container names it. */
  readonly key: string;
  readonly variable: string;
  readonly values: readonly [off: unknown, on: unknown];
}

const POSITIONS: readonly (readonly [unknown, unknown])[] = [
  [false, true],
  ['false', 'true'],
  ['off', 'on'],
  ['disabled', 'enabled'],
];
const SURELY = /feature|gate(?!way)|flag|experiment|toggle/i;
/** Switches of the deployment rather than of the program. */
const PLUMBING =
  /ingress|route\.|gateway|autoscal|hpa|service|rbac|persist|metrics|monitor|pdb|disruption|policy|security|probe|tls|ssl|host[A-Z]|crd|create|debug|test|auth|postgres|mysql|mariadb|mongo|redis\./i;

/** Those that are named like gates come first, and of each kind those that are still off. */
export function switchesAmong(settings: Iterable<readonly [string, unknown]>): Switch[] {
  const found = [...settings].flatMap(([key, value]) => {
    const values = POSITIONS.find((pair) => pair.includes(value));
    const rank = (SURELY.test(key) ? 0 : 2) + (value === values?.[0] ? 0 : 1);
    const isLikely = values && (SURELY.test(key) || (!PLUMBING.test(key) && value === values[0]));
    return isLikely ? [{ key, variable: variableFor(key), values, rank }] : [];
  });
  return found.sort((left, right) => left.rank - right.rank);
}

/** features.routeCache.enabled gives GATE_ROUTE_CACHE, which cannot be a variable that a shell already has. */
function variableFor(key: string): string {
  const name = key.split('.').findLast((part) => !/^(enabled?|mode)$/i.test(part)) ?? key;
  return `GATE_${name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .toUpperCase()}`;
}
