import type { HttpSettings } from '../../config/benchmark-schema';
import { droppedArrivals, requestField } from '../../metrics/requests';
import { mean } from '../../metrics/series';
import type { Host } from '../../system/host';
import type { Driver, Output, Side, Slicing } from '../driver';
import { variablesFor } from '../placement';
import { announcingTurns, type Moments, momentsOf, UNWATCHED } from '../timing';
import { describeTraffic, generatorSaturated } from '../traffic-output';
import { loadFromCluster } from './http-in-cluster';
import { loadFromRunner } from './http-on-runner';
import type { Shift } from './shift';
import { type Target, targetOf } from './target';

const SATURATED = 0.9;
/** A load that ends in a silence of this share of it, or this long, found a system that hangs. */
const [HUNG_SHARE, HUNG_MS] = [0.25, 9000];

export function httpDriver(settings: HttpSettings): Driver {
  const isInCluster = settings.from === 'cluster';
  const targetFor = ({ deployment }: Side): Target =>
    targetOf(variablesFor(settings, deployment).expand(settings), deployment.configFolder);

  const loadWhole = (
    host: Host,
    sides: readonly Side[],
    moments: Moments,
    change: Partial<Target> = {},
  ): Promise<Shift[]> => {
    const errands = sides.map((side) => ({ deployment: side.deployment, target: { ...targetFor(side), ...change } }));
    return isInCluster
      ? loadFromCluster(host, errands, settings, moments)
      : loadFromRunner(
          host,
          errands.map(({ target }) => target),
          moments,
        );
  };

  const loadSliced = async (host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]> => {
    if (!isInCluster) {
      const targets = sides.map(targetFor);
      const shifts = await loadFromRunner(host, targets, momentsOf(sides), slicing);
      return shifts.map((shift, side) => outputOf(shift, targets[side]?.concurrency === 1));
    }
    const errands = sides.map((side, index) => ({
      deployment: side.deployment,
      target: targetFor(side),
      seat: { side: index, sides: sides.length, sliceMs: slicing.sliceMs },
    }));
    const shifts = await announcingTurns(sides, slicing, (moments) =>
      loadFromCluster(host, errands, settings, moments),
    );
    return shifts.map((shift) => outputOf(shift, false));
  };

  return {
    async warmUp(host, sides, durationMs) {
      await loadWhole(host, sides, UNWATCHED, { durationMs, mostRequests: Number.POSITIVE_INFINITY });
    },
    open(side) {
      let output: Output;
      const takeTurn = async (host: Host): Promise<void> => {
        for (const shift of await loadWhole(host, [side], momentsOf([side]))) output = outputOf(shift, false);
      };
      return { turns: 1, takeTurn, output: () => output };
    },
    slicer: {
      obstacle: async () =>
        settings.rate === undefined ? undefined : 'an arrival rate builds a queue, which a pause would drain',
      run: loadSliced,
    },
  };
}

function outputOf({ traffic, busy, firstError, silentMs }: Shift, isOneAtATime: boolean): Output {
  const { requests, errors, latency, activeMs } = traffic;
  // A hang costs each connection one failed request, which is far below max-errors.
  const hasHung = errors < requests && silentMs > Math.min(activeMs * HUNG_SHARE, HUNG_MS);
  return {
    flaw: hasHung
      ? `the system stopped answering: for the last ${Math.round(silentMs / 1000)} s every request timed out`
      : undefined,
    fields: (name) => requestField(traffic, name),
    attempts: [{ total: requests, failed: errors, noun: 'request', example: firstError }],
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate, or raise concurrency.'),
      ...(busy > SATURATED ? [generatorSaturated(`was busy ${Math.round(busy * 100)}% of the time`)] : []),
    ],
    latency,
    pace: latency.values.length > 0 ? { iterationMs: mean(latency), activeMs, isOneAtATime } : undefined,
    log: describeTraffic(traffic),
  };
}
