import { stripVTControlCharacters } from 'node:util';
import { workCountedIn } from '../../formats/logged-work';
import { errorsOf, hasFailure } from '../../formats/printed-failures';
import { ambiguousFields, K6Samples, k6Field } from '../../formats/tools/k6-samples';
import { type Fields, isSeries } from '../../measure/fields';
import { type Attempts, droppedArrivals, requestField } from '../../measure/requests';
import { unordered } from '../../measure/series';
import { contentsIn, type Work } from '../../measure/work';
import type { Values } from '../../settings/variables';
import type { Host } from '../../system/host';
import type { Warning } from '../../warnings';
import { plural } from '../../words';
import type { DriverPlan } from '../description';
import type { Output, Side } from '../driver';
import { describeTraffic, generatorSaturated } from '../traffic-output';
import type { K6Run, LogEntry } from './k6-run';
import { withoutEndpoints } from './without-endpoints';

/** The share of the machine beyond which k6 takes about as much CPU as it leaves to the system. */
const SATURATED = 0.45;
const NOTABLE_SHARE_OF_CHECKS = 0.01;
/** More than these come from the iterations, and their numbers are likely to be ids. */
const MOST_SUMMARY_LINES = 10;

/** `runs` shared one side's load, and their samples are pooled. `sides` is how many sides took turns. */
export async function k6Output(
  host: Host,
  { deployment }: Side,
  runs: readonly K6Run[],
  { wanted, by }: DriverPlan,
  sides: number,
): Promise<Output> {
  const samples = new K6Samples(wanted, by, hostsIn(deployment.variables.environment()));
  for (const k6 of runs) await k6.addSamplesTo(host, samples);
  const { account } = samples;
  const traffic = account.traffic();
  const { requests, errors, latency, activeMs } = traffic;
  // k6 logs an iteration that throws, carries on and exits 0. Its "source" is no guide: an async function's error
  // has none, and in k6 2 that of handleSummary() has the same.
  const entries = runs
    .flatMap((k6) => k6.logEntries())
    .map((entry) => ({ ...entry, msg: stripVTControlCharacters(entry.msg) }));
  const thrown = entries.filter(({ level, executor }) => level === 'error' && executor !== undefined);
  const attempts: Attempts[] = [];
  if (thrown.length > 0 || requests === 0) {
    const total = Math.max(account.iterations, thrown.length);
    attempts.push({ total, failed: thrown.length, noun: 'iteration', example: thrown[0]?.msg.split('\n')[0] });
  }
  if (requests > 0) attempts.push({ total: requests, failed: errors, noun: 'request', example: account.firstError });
  const share = Math.max(...runs.map(({ shareOfMachine }) => shareOfMachine)) * sides;
  const log = describeTraffic(traffic) + runs.map((k6) => k6.printed + k6.readableLog()).join('');
  const { interrupted, iterations, iterationMs } = account;
  const ofScript: Fields = (name) => samples.field(name);
  const crossed = runs.flatMap((k6) => k6.crossedThresholds());
  const logged = entries.filter(
    ({ level, source, msg }) => source === 'console' && (level === 'error' || level === 'warning' || hasFailure(msg)),
  );
  const printed = entries.flatMap(({ source, msg }) => (source === 'console' ? msg : []));
  for (const k6 of runs) k6.discard();
  const fields: Fields = (name) => {
    const field = k6Field(name, (each) => requestField(traffic, each), ofScript);
    return runs.length > 1 && isSeries(field) ? unordered(field) : field;
  };
  const work = samples.work();
  const output: Output = {
    fields,
    breakdown: samples.breakdown(),
    attempts,
    work: {
      ...work,
      crossed,
      isUnsampled: (requests > 0 || Boolean(traffic.bytes)) && contentsIn(work).length === 0 ? true : undefined,
      systemCounts: printed.length > 0 && printed.length <= MOST_SUMMARY_LINES ? workCountedIn(printed) : undefined,
      logged: errorsOf(logged.map(({ msg }) => msg)),
      printedLines: errorsOf(printed),
    },
    flaw: stoppedEarly(entries) ?? account.hang,
    warnings: [
      ...droppedArrivals(traffic, 'Lower the rate or raise maxVUs, or with a count of iterations raise maxDuration.'),
      ...failedChecks(work),
      ...ambiguousFields(wanted, ofScript),
      ...(interrupted > 0 ? [cutOffWarning(interrupted)] : []),
      ...(share > SATURATED
        ? [generatorSaturated(`used or waited for ${Math.min(100, Math.round(share * 100))}% of its machine's CPU`)]
        : []),
    ],
    latency: runs.length > 1 ? unordered(latency) : latency,
    pace: iterations > 0 ? { iterationMs, activeMs } : undefined,
    log,
  };
  return { ...output, without: (endpoints) => withoutEndpoints(output, samples, endpoints) };
}

/** Of several variables with one host, the last to be set names it, so that those of `expose` do. */
function hostsIn(variables: Values): Map<string, string> {
  return new Map(
    Object.entries(variables).flatMap(([name, value]) => {
      const host = /^\d{4,5}$/.test(value) ? value : URL.parse(value)?.host;
      return host ? [[host, name]] : [];
    }),
  );
}

function stoppedEarly(entries: readonly LogEntry[]): string | undefined {
  return entries.some(({ msg }) => msg.includes('stopping test prematurely'))
    ? 'a threshold with abortOnFail stopped k6 early, so this side had only part of the load'
    : undefined;
}

function cutOffWarning(interrupted: number): Warning {
  const message = `had ${plural(interrupted, 'iteration')} cut off by k6, whose last requests are in no figure. Lengthen gracefulStop.`;
  return { code: 'interrupted-iterations', message };
}

function failedChecks({ checks, checksByName = new Map() }: Work): Warning[] {
  const { total = 0, failed = 0 } = checks ?? {};
  const [worst] = [...checksByName].sort(([, a], [, b]) => b.failed - a.failed)[0] ?? [];
  if (failed <= NOTABLE_SHARE_OF_CHECKS * total) return [];
  const message = `failed ${failed.toLocaleString('en-US')} of ${plural(total, 'check')} in a run, most often "${worst}", and wrong answers may be fast ones. To limit that even where the baseline fails as many, give its "checks" a bar.`;
  return [{ code: 'failed-checks', message }];
}
