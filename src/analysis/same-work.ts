import { groupsOf } from '../groups';
import type { Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { type Difference, isInAThird, type Pair } from './difference';
import { newAnswers, steadyDifferences } from './steady-differences';
import { inRounds, STEADY } from './steady-loss';
import { connecting } from './traffic-differences';
import { AGAINST_A_STEADY_BASELINE, IN_MOST_ROUNDS, inAnyRound, inEveryRound } from './work-differences';

/** In the rounds in which both ran. */
export function pairsOf(
  observations: readonly Observation[],
  benchmark: string,
  baseline: string,
  other: string,
): Pair[] {
  const whole = observations.filter(({ labels }) => Object.keys(labels).length === 0);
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

function inOddRounds(difference: Difference, pairs: readonly Pair[]): string[] {
  const usual = pairs.map(([first]) => first);
  const odd = pairs.filter(([, second]) => usual.every((first) => difference([first, second])));
  const found = pairs.length >= STEADY.rounds && odd[0] && difference(odd[0]);
  return found && !usual.some((first) => usual.some((second) => difference([first, second])))
    ? [`${found[1]} against ${found[0]}, ${inRounds(odd.map((pair) => pairs.indexOf(pair) + 1))}`]
    : [];
}

/** A gate may change the work on purpose, so these are warnings. A small difference counts only if every round has it. */
export function workWarnings(
  observations: readonly Observation[],
  [baseline = '', ...others]: readonly string[],
): Warning[] {
  const sources = new Map<string, string>();
  // In a comparison of files, each round has its own.
  for (const [benchmark, { source }] of observations.flatMap(({ loads }) => [...loads]))
    sources.set(benchmark, (sources.get(benchmark) ?? source) === source ? source : 'The load');
  return [...sources].flatMap(([benchmark, source]) =>
    others.flatMap((other) => {
      const pairs = pairsOf(observations, benchmark, baseline, other);
      const most = Math.floor(pairs.length / 2) + 1;
      const found = (difference: Difference, rounds = pairs.length): string[] => {
        const all = pairs.map(difference).filter(Boolean);
        const last = all.length >= rounds && all.at(-1);
        return last ? [`${last[1]} against ${last[0]}`] : [];
      };
      const foundOnce = (difference: Difference): string[] => {
        const all = pairs.map(difference);
        const first = all.find(Boolean);
        return first ? [`${first[1]} against ${first[0]}, in round ${all.indexOf(first) + 1}`] : [];
      };
      const always = [
        ...inEveryRound(pairs).flatMap((each) => found(each)),
        ...IN_MOST_ROUNDS.flatMap((each) => found(each, most)),
      ];
      const [connect] = found(connecting);
      const plain = always.length > 0 ? always : inAnyRound(pairs).flatMap(foundOnce);
      const added = newAnswers(pairs).filter((name) => !plain.some((text) => text.includes(name)));
      const clear = [...plain, ...added.map((name) => `${name}, which the baseline never had`)];
      const odd = clear.length > 0 ? clear : AGAINST_A_STEADY_BASELINE.flatMap((each) => inOddRounds(each, pairs));
      const differences = odd.length > 0 ? odd : steadyDifferences(pairs);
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
        crossed.length > 0 && {
          code: 'threshold-crossed',
          message: `${subject} crossed the script's threshold on ${listed(crossed)}, and ${baseline} did not. To block on that, give it a bar.`,
        },
      ];
      return all.filter((warning) => warning !== false);
    }),
  );
}
