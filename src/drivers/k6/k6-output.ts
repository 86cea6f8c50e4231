import { availableParallelism } from 'node:os';
import { requestField, requestFieldMeaning } from '../../metrics/requests';
import type { Host } from '../../system/host';
import type { Attempts, Output } from '../driver';
import { describeTraffic, droppedArrivals, generatorSaturated } from '../traffic-output';
import type { K6Process } from './k6-process';

/** The share of the machine beyond which k6 takes about as much CPU as it leaves to the system. */
const SATURATED = 0.45;

/** `sides` is how many k6 processes took turns on the machine. */
export async function k6Output(host: Host, k6: K6Process, wanted: readonly string[], sides: number): Promise<Output> {
  const samples = await k6.samples(
    host,
    wanted.filter((name) => !requestFieldMeaning(name)),
  );
  const traffic = samples.traffic();
  const { requests, errors, latency, activeMs } = traffic;
  // k6 logs an iteration that throws, carries on and exits 0.
  const thrown = k6.logEntries().filter(({ source }) => source === 'stacktrace');
  const attempts: Attempts[] = [];
  if (thrown.length > 0 || requests === 0) {
    const total = Math.max(samples.iterations, thrown.length);
    attempts.push({ total, failed: thrown.length, noun: 'iteration', example: thrown[0]?.msg.split('\n')[0] });
  }
  if (requests > 0) attempts.push({ total: requests, failed: errors, noun: 'request', example: samples.firstError });
  const cores = k6.cores * sides;
  const evidence = `used ${cores.toFixed(1)} of this machine's ${availableParallelism()} cores`;
  const log = `${describeTraffic(traffic)}${k6.child.tail('stdout')}${k6.readableLog()}`;
  k6.discard();
  return {
    fields: (name) => (requestFieldMeaning(name) ? requestField(traffic, name) : samples.field(name)),
    attempts,
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate, or raise maxVUs.'),
      ...(cores > SATURATED * availableParallelism() ? [generatorSaturated(evidence)] : []),
    ],
    latency,
    pace: samples.iterations > 0 ? { iterationMs: samples.iterationMs, activeMs } : undefined,
    log,
  };
}
