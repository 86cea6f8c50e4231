import type { ContainerUsage, Replica } from '../deployment/selection';
import type { Missing } from '../measure/fields';

export interface Readings {
  readonly start: readonly ContainerUsage[];
  readonly end: readonly ContainerUsage[];
  /** For slow counters, which are read some seconds outside the window: one more reading, to see the use at rest. */
  readonly afterwards: readonly ContainerUsage[] | undefined;
  readonly windowMs: number;
}

/** Beyond this, the seconds outside the window are too few for a misjudged rest to matter. */
const LONG_WINDOW_MS = 25_000;
const MOST_ESTIMATED_SHARE = 0.1;

/** Each replica's CPU seconds in the window. */
export function cpuInWindow(
  replicas: readonly Replica[],
  { start, end, afterwards, windowMs }: Readings,
): number[] | Missing {
  if (replicas.length === 0) return { missing: 'nothing was running at the end of the window' };
  const all: number[] = [];
  for (const replica of replicas) {
    const own = end.filter((each) => each.replica === replica.name);
    if (own.length < replica.containers.length) return { missing: `there was no CPU counter for ${replica.name}` };
    let [used, outside] = [0, 0];
    for (const last of own) {
      const [first, next] = [start, afterwards].map((readings) => readings?.find(({ name }) => name === last.name));
      used += last.seconds - (first?.seconds ?? 0);
      if (!first || !next) continue;
      outside += ((next.seconds - last.seconds) / (next.at - last.at)) * Math.max(0, last.at - first.at - windowMs);
    }
    if (used < outside || (windowMs < LONG_WINDOW_MS && outside > MOST_ESTIMATED_SHARE * (used - outside))) {
      return {
        missing: `the kubelet counts CPU only every 10 to 15 s, too seldom for a window of ${(windowMs / 1000).toFixed(1)} s; load for 30 s or more`,
      };
    }
    all.push(used - outside);
  }
  return all;
}
