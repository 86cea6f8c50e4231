import { groupsOf } from '../groups';
import { isWholeRun, type Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { isInAThird, type Pair } from './difference';
import { withoutPolls } from './polls';
import { STEADY } from './steady-loss';
import { connecting, longerBeforeEach } from './traffic-differences';
import { withComparableSizes } from './wire-sizes';
import { differencesIn, inRoundsAtLeast } from './work-differences';

/** In the rounds in which both ran. */
export function pairsOf(
  observations: readonly Observation[],
  benchmark: string,
  baseline: string,
  other: string,
): Pair[] {
  const whole = observations.filter(isWholeRun);
  return groupsOf(whole, ({ round }) => String(round)).flatMap((runs) => {
    const [first, second] = [baseline, other].map(
      (side) => runs.find(({ variant }) => variant === side)?.loads.get(benchmark)?.work,
    );
    return first && second ? [[first, second] as const] : [];
  });
}

/** Many programs choose the unit by the size of the number, so 1.2s looks far less than 900ms. */
export function mixedUnits(pairs: readonly Pair[], group: string): string | undefined {
  const units = new Set(pairs.flat().flatMap((work) => [...(work.units?.get(group)?.keys() ?? [])]));
  const names = listed([...units].map((unit) => (unit ? `"${unit}"` : 'none')));
  return units.size > 1
    ? `"${group}" was printed with different units, ${names}; have the command print one`
    : undefined;
}

/** A gate may change the work on purpose, so these are warnings. */
export function workWarnings(observations: readonly Observation[], sides: readonly string[]): Warning[] {
  const sources = new Map<string, string>();
  // In a comparison of files, each round has its own.
  for (const [benchmark, { source }] of observations.flatMap(({ loads }) => [...loads]))
    sources.set(benchmark, (sources.get(benchmark) ?? source) === source ? source : 'The load');
  return [...sources].flatMap(([benchmark, source]) => {
    const [baseline = '', ...others] = sides.filter((side) =>
      observations.some(({ variant, loads }) => variant === side && loads.has(benchmark)),
    );
    return others.flatMap((other) => {
      const pairs = pairsOf(observations, benchmark, baseline, other);
      const differences = differencesIn(withoutPolls(withComparableSizes(pairs)));
      const [connect] = inRoundsAtLeast(pairs.length, connecting, pairs);
      const [before] = inRoundsAtLeast(Math.max(STEADY.rounds, pairs.length), longerBeforeEach, pairs);
      const timesCrossed = (name: string, side: 0 | 1): number =>
        pairs.filter((pair) => pair[side].crossed?.includes(name)).length;
      const crossed = [...new Set(pairs.flatMap(([, second]) => second.crossed ?? []))].filter(
        (name) => timesCrossed(name, 0) === 0 && isInAThird(timesCrossed(name, 1), pairs),
      );
      const subject = `${source} on ${other}`;
      const all: (Warning | false)[] = [
        differences.length > 0 && {
          code: 'different-work',
          message: `${subject} did other work than on ${baseline}: ${differences.join('; ')}. Unless that is intended, its times cannot be compared.`,
        },
        connect !== undefined && {
          code: 'connect-time',
          message: `${subject} differs from ${baseline} in the time spent on connections: ${connect} a request. Latency leaves that out; to judge it, give "connect_time" a bar.`,
        },
        before !== undefined && {
          code: 'cost-left-out',
          message: `${subject} spent longer in before-each than on ${baseline}: ${before}. No metric counts that, so a cost may have moved there. To judge it, time that step in a benchmark of its own.`,
        },
        crossed.length > 0 && {
          code: 'threshold-crossed',
          message: `${subject} crossed the script's threshold on ${listed(crossed)}, and ${baseline} did not. To block on that, give it a bar.`,
        },
      ];
      return all.filter((warning) => warning !== false);
    });
  });
}
