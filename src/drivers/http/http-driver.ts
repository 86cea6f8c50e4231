import type { HttpSettings } from '../../config/benchmark-schema';
import { requestField } from '../../metrics/requests';
import { mean } from '../../metrics/series';
import { ownerOfSlice } from '../../plan/order';
import { type Host, together } from '../../system/host';
import type { Driver, Output, Side, Slicing } from '../driver';
import { describeTraffic, droppedArrivals, generatorSaturated } from '../traffic-output';
import { Generator } from './generator';
import { type Target, targetOf } from './target';

const SATURATED = 0.9;

export function httpDriver(settings: HttpSettings): Driver {
  const targetFor = ({ deployment }: Side): Target =>
    targetOf(deployment.variables.expand(settings), deployment.folder);
  return {
    async warmUp(host, sides, durationMs) {
      const generators = sides.map(
        (side) => new Generator({ ...targetFor(side), durationMs, mostRequests: Number.POSITIVE_INFINITY }),
      );
      await together(
        host,
        generators.map((generator) => (shared) => runWhole(shared, generator)),
      );
    },
    open(side) {
      const generator = new Generator(targetFor(side));
      return { turns: 1, takeTurn: (host) => runWhole(host, generator), output: () => outputOf(generator) };
    },
    slicer: {
      obstacle: async () =>
        settings.rate === undefined ? undefined : 'an arrival rate builds a queue, which a pause would drain',
      run: (host, sides, slicing) =>
        runSliced(
          host,
          sides.map((side) => new Generator(targetFor(side))),
          slicing,
        ),
    },
  };
}

async function runWhole(host: Host, generator: Generator): Promise<void> {
  try {
    await generator.runUntil(host, Number.POSITIVE_INFINITY);
  } finally {
    await generator.close();
  }
}

async function runSliced(
  host: Host,
  generators: readonly Generator[],
  { sliceMs, onTurn }: Slicing,
): Promise<Output[]> {
  try {
    for (let slice = 0; generators.some(({ isDone }) => !isDone); slice++) {
      const owner = ownerOfSlice(slice, generators.length);
      const generator = generators[owner];
      // Two slices in a row are one turn, with no pause between them.
      if (!generator || generator.isDone || owner === ownerOfSlice(slice + 1, generators.length)) continue;
      onTurn(owner);
      await generator.runUntil(host, (Math.floor(slice / generators.length) + 1) * sliceMs);
    }
  } finally {
    await Promise.all(generators.map((generator) => generator.close()));
  }
  return generators.map(outputOf);
}

function outputOf(generator: Generator): Output {
  const traffic = generator.traffic();
  const { requests, errors, latency, activeMs } = traffic;
  const busy = generator.busyMs / activeMs;
  return {
    fields: (name) => requestField(traffic, name),
    attempts: [{ total: requests, failed: errors, noun: 'request', example: generator.tally.firstError }],
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate, or raise concurrency.'),
      ...(busy > SATURATED ? [generatorSaturated(`was busy ${Math.round(busy * 100)}% of the time`)] : []),
    ],
    latency,
    pace:
      latency.values.length > 0
        ? { iterationMs: mean(latency), activeMs, isOneAtATime: generator.target.concurrency === 1 }
        : undefined,
    log: describeTraffic(traffic),
  };
}
