import { availableParallelism } from 'node:os';
import type { Warning } from '../../metrics/measurements';
import { requestField, requestFieldMeaning } from '../../metrics/requests';
import type { Host } from '../../system/host';
import { plural } from '../../words';
import type { Attempts, Output } from '../driver';
import { describeTraffic, droppedArrivals, generatorSaturated } from '../traffic-output';
import type { K6Process, LogEntry } from './k6-process';

/** The share of the machine beyond which k6 takes about as much CPU as it leaves to the system. */
const SATURATED = 0.45;
const NOTABLE_SHARE_OF_CHECKS = 0.01;

/** `sides` is how many k6 processes took turns on the machine. */
export async function k6Output(host: Host, k6: K6Process, wanted: readonly string[], sides: number): Promise<Output> {
  const samples = await k6.samples(
    host,
    wanted.filter((name) => !requestFieldMeaning(name)),
  );
  const traffic = samples.traffic();
  const { requests, errors, latency, activeMs } = traffic;
  // k6 logs an iteration that throws, carries on and exits 0.
  const entries = k6.logEntries();
  const thrown = entries.filter(({ source }) => source === 'stacktrace');
  const attempts: Attempts[] = [];
  if (thrown.length > 0 || requests === 0) {
    const total = Math.max(samples.iterations, thrown.length);
    attempts.push({ total, failed: thrown.length, noun: 'iteration', example: thrown[0]?.msg.split('\n')[0] });
  }
  if (requests > 0) attempts.push({ total: requests, failed: errors, noun: 'request', example: samples.firstError });
  const cores = k6.cores * sides;
  const evidence = `used ${cores.toFixed(1)} of this machine's ${availableParallelism()} cores`;
  const log = `${describeTraffic(traffic)}${k6.child.tail('stdout')}${k6.readableLog()}`;
  const interrupted = k6.interruptedIterations;
  k6.discard();
  return {
    fields: (name) => (requestFieldMeaning(name) ? requestField(traffic, name) : samples.field(name)),
    attempts,
    flaw: whyCutShort(entries, interrupted, samples.endedInSilence),
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate, or raise maxVUs.'),
      ...failedChecks(samples.checks),
      ...(interrupted > 0 ? [cutOffWarning(interrupted)] : []),
      ...(cores > SATURATED * availableParallelism() ? [generatorSaturated(evidence)] : []),
    ],
    latency,
    pace: samples.iterations > 0 ? { iterationMs: samples.iterationMs, activeMs } : undefined,
    log,
  };
}

function whyCutShort(entries: readonly LogEntry[], interrupted: number, endedInSilence: boolean): string | undefined {
  if (entries.some(({ msg }) => msg.includes('stopping test prematurely'))) {
    return 'a threshold with abortOnFail stopped k6 early, so this side had only part of the load';
  }
  return interrupted > 0 && endedInSilence
    ? `${plural(interrupted, 'iteration')} hung until k6 gave up on them`
    : undefined;
}

function cutOffWarning(interrupted: number): Warning {
  const message = `had ${plural(interrupted, 'iteration')} cut off by k6, whose last requests are in no figure. Lengthen gracefulStop.`;
  return { code: 'interrupted-iterations', message };
}

function failedChecks({ total, failed }: { total: number; failed: number }): Warning[] {
  if (failed <= NOTABLE_SHARE_OF_CHECKS * total) return [];
  const message = `failed ${failed} of ${plural(total, 'check')} in a run, and wrong answers may be fast ones. To block on that, give its "checks" a bar.`;
  return [{ code: 'failed-checks', message }];
}
