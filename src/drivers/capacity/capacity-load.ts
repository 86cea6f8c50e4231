import { ExperimentError } from '../../errors';
import type { Field } from '../../measure/fields';
import { percentile } from '../../measure/series';
import type { Work } from '../../measure/work';
import { countOf, milliseconds } from '../../settings/quantities';
import type { Host } from '../../system/host';
import { type Driver, NO_WINDOW, type Output, type Side } from '../driver';
import { type Condition, droppedSessionsIn, failureIn } from './conditions';
import { type Bracket, findLimit, type Trial } from './search';

export interface CapacityPlan {
  readonly rates: readonly [string, string];
  readonly step: string;
  readonly conditions: readonly Condition[];
  /** The most requests that the generator keeps in flight, if that is known. */
  readonly connections: string | undefined;
  /** Makes one step of load. */
  driverAt(rate: number): Driver;
}

interface Step extends Trial {
  readonly output: Output;
  readonly medianMs: number;
  readonly hasDropped: boolean;
}

export function capacityLoad(plan: CapacityPlan): Driver {
  return {
    whyWhole: 'a search for capacity builds queues, which a pause would drain',
    async warmUp(host, sides, ms) {
      await plan.driverAt(Math.min(...sides.map((side) => rangeOf(plan, side)[0]))).warmUp?.(host, sides, ms);
    },
    open(side) {
      let output: Output;
      const takeTurn = async (host: Host): Promise<void> => {
        await side.window.open();
        output = await search(host, plan, side);
      };
      return { turns: 1, takeTurn, output: () => output };
    },
  };
}

function rangeOf({ rates }: CapacityPlan, { deployment }: Side): [number, number] {
  const [lowest = 0, highest = 0] = deployment.variables.expand(rates).map(countOf);
  if (lowest >= highest) throw new ExperimentError(`rates goes from ${lowest} to ${highest}. Put the lower one first.`);
  return [lowest, highest];
}

async function search(host: Host, plan: CapacityPlan, side: Side): Promise<Output> {
  const { variables } = side.deployment;
  const stepMs = milliseconds(variables.expand(plan.step));
  const steps: Step[] = [];
  // With the same rates in every round, the error of rounding to them would pass for a sure result.
  const factor = 1.6 + 0.4 * Math.random();
  const bracket = await findLimit(rangeOf(plan, side), factor, async (rate) => {
    const load = plan.driverAt(rate).open({ ...side, window: NO_WINDOW });
    await load.takeTurn(host, 1);
    const output = load.output();
    const hasDropped = output.warnings.some(({ code }) => code === 'dropped-arrivals');
    const failure =
      failureIn(output, plan.conditions, stepMs) ??
      droppedSessionsIn(output, steps[0]?.output) ??
      (hasDropped ? 'some arrivals were not sent' : undefined);
    const medianMs = output.latency?.values.length ? percentile(output.latency, 50) : Number.POSITIVE_INFINITY;
    const step = { rate, failure, output, medianMs, hasDropped };
    steps.push(step);
    return step;
  });
  const connections = plan.connections === undefined ? undefined : countOf(variables.expand(plan.connections));
  const rate = rateFrom(bracket, steps, connections);
  return {
    fields: () => rate,
    // Failures above the limit are how it is found, and those below it were judged in their step.
    attempts: [],
    work: workOf(steps.find(({ failure }) => !failure)?.output.work, bracket.held?.output.work),
    warnings: bracket.held?.output.warnings ?? [],
    log: steps
      .map((step) => `${step.rate} a second, median ${step.medianMs.toFixed(1)} ms: ${step.failure ?? 'held'}\n`)
      .join(''),
  };
}

/** Every side takes the lowest rate. The answers are those at the limit, where a system may shed load and call it a success. */
function workOf(lowest: Work | undefined, highest: Work | undefined): Work | undefined {
  if (!lowest || !highest) return undefined;
  const { bytes, requests, kinds, contents, sampledByEndpoint, leastBytes, ownRates } = highest;
  return {
    ...lowest,
    kinds,
    contents,
    sampledByEndpoint,
    leastBytes,
    ownRates,
    bytes: bytes && (bytes / requests) * lowest.requests,
  };
}

function rateFrom({ held, failed }: Bracket<Step>, steps: readonly Step[], connections: number | undefined): Field {
  if (!failed)
    return {
      missing: `the limit is above ${held?.rate} a second, the highest of "rates"; raise that, unless the answers there were false`,
    };
  const unloadedMs = Math.min(...steps.filter(({ failure }) => !failure).map(({ medianMs }) => medianMs));
  const cause = generatorLimit(failed, unloadedMs, connections);
  if (cause) return { missing: `the limit at ${failed.rate} a second is the load generator's, which ${cause}` };
  if (held) return { value: held.rate };
  return { missing: `the limit is below ${failed.rate} a second, the lowest of "rates": there ${failed.failure}` };
}

/** `unloadedMs` is how long an answer takes without a queue. It is infinite if no rate held. */
function generatorLimit(failed: Step, unloadedMs: number, connections: number | undefined): string | undefined {
  if (failed.output.warnings.some(({ code }) => code === 'generator-saturated'))
    return 'ran out of CPU; use a larger runner';
  if (!Number.isFinite(unloadedMs)) return undefined;
  if (connections === undefined)
    return failed.hasDropped && failed.medianMs < 2 * unloadedMs
      ? 'ran out of users; raise preAllocatedVUs'
      : undefined;
  // Little's law gives the requests in flight.
  return (failed.rate * unloadedMs) / 1000 > 0.9 * connections
    ? 'ran out of connections; raise concurrency'
    : undefined;
}
