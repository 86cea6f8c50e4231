import { groupsOf } from '../groups';
import type { Observation } from '../measure/observations';
import type { Checks, Work } from '../measure/work';
import type { Warning } from '../warnings';
import { listed, percent, plural, rounded } from '../words';

/** One benchmark's work on the baseline and on another side, in one round. */
export type Pair = readonly [baseline: Work, other: Work];

/** A difference between two runs, as what each side had. */
type Difference = (pair: Pair) => readonly [string, string] | undefined;

const MOST_MOVED_SHARE = 0.1;
const FAILING_SHARE = 0.25;
const LEAST_PARTIAL_SHARE = 0.05;
const LOST_SAMPLES_FACTOR = 1.5;
const STEADY = { rounds: 3, leastBytes: 100, scatters: 5 };
export const FEWEST_EVENTS = 5;
export const STANDARD_ERRORS = 3;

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

const statusMix: Difference = (pair) => {
  const [first, second] = pair.map(({ statuses }) => {
    const total = [...(statuses?.values() ?? [])].reduce((sum, count) => sum + count, 0);
    return new Map([...(statuses ?? [])].map(([status, count]) => [status, count / total]));
  });
  if (!first?.size || !second?.size) return undefined;
  const moved = [...first].reduce(
    (total, [status, share]) => total + Math.max(0, share - (second.get(status) ?? 0)),
    0,
  );
  const noise = STANDARD_ERRORS * 0.5 * Math.sqrt(1 / pair[0].requests + 1 / pair[1].requests);
  const show = (shares: Map<number, number>): string =>
    listed(
      [...shares]
        .sort(([, a], [, b]) => b - a)
        .map(([status, share]) => (share === 1 ? `status ${status}` : `${percent(share)} status ${status}`)),
      'and',
      3,
    );
  return moved > Math.min(0.99, Math.max(MOST_MOVED_SHARE, noise)) ? [show(first), show(second)] : undefined;
};

/** For a quantity of which one side has `factor` times as much, and at least `least` more. */
function ratio(
  read: (work: Work) => number | undefined,
  factor: number,
  least: (pair: Pair) => number,
  show: (value: number) => string,
): Difference {
  return (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(read);
    const [low, high] = [Math.min(first, second), Math.max(first, second)];
    return high > factor * low && high - low >= least(pair) && Number.isFinite(high)
      ? [show(first), show(second)]
      : undefined;
  };
}

const perRequest =
  (key: 'bytes' | 'connectMs' | 'requestMs' | 'messages' | 'reconnections') =>
  (work: Work): number =>
    (work[key] ?? Number.NaN) / work.requests;

/** A line that says "timed out" in place of a number leaves only the fast results. */
const unreadLines: Difference = ([{ printed: first }, { printed: second }]) => {
  if (!first || !second || first.values > first.lines) return undefined;
  const show = ({ values, lines }: typeof first): string => `${plural(values, 'result')} in ${plural(lines, 'line')}`;
  const hasLost = second.values < first.values && second.lines - second.values > first.lines - first.values;
  return hasLost ? [show(first), show(second)] : undefined;
};

/** A slower side makes fewer of everything. Output of no known tool may not count its requests. */
const paceOf = ([first, second]: Pair): number =>
  second.requests < first.requests ? second.requests / first.requests : 1;

/** A script that takes another branch skips requests, and the checks on them. */
const goneFrom =
  (key: 'byEndpoint' | 'checksByName', show: (name: string) => string): Difference =>
  ([first, second]) => {
    const pace = paceOf([first, second]);
    const [name, tally] =
      [...(first[key] ?? [])].find(([each, { total }]) => total * pace >= FEWEST_EVENTS && !second[key]?.has(each)) ??
      [];
    return name && tally ? [tally.total.toLocaleString('en-US'), `no ${show(name)}`] : undefined;
  };

const shareOf = (checks: Checks | undefined): number => (checks?.total ? checks.failed / checks.total : Number.NaN);

/** A raised max-errors lets this through. */
const failingEndpoint: Difference = ([first, second]) => {
  for (const [name, tally] of second.byEndpoint ?? []) {
    const usual = shareOf(first.byEndpoint?.get(name));
    if (second.byEndpoint?.size !== 1 && shareOf(tally) - usual > FAILING_SHARE)
      return [percent(usual), `${percent(shareOf(tally))} of the requests to ${name} failing`];
  }
  return undefined;
};

/** Where all of the baseline's sessions get the same number of messages, one that gets fewer was cut short. */
const partialSessions: Difference = ([first, second]) =>
  shareOf(first.partialSessions) === 0 && shareOf(second.partialSessions) > LEAST_PARTIAL_SHARE
    ? ['none', `${percent(shareOf(second.partialSessions))} of the WebSocket sessions ending early`]
    : undefined;

/** What fails leaves no sample, and the rest may be the fast part. A series may grow with the time or with the requests. */
const lostSamples: Difference = ([first, second]) => {
  const pace = paceOf([first, second]);
  for (const [name, usual] of first.samples ?? []) {
    const own = second.samples?.get(name) ?? Number.NaN;
    if (own * LOST_SAMPLES_FACTOR < usual * pace && usual * pace - own >= FEWEST_EVENTS)
      return [usual.toLocaleString('en-US'), `${plural(own, 'sample')} of ${name}`];
  }
  return undefined;
};

const answerSize = (factor: number): Difference =>
  ratio(
    perRequest('bytes'),
    factor,
    () => 50,
    (bytes) => `${bytes < 1000 ? `${Math.round(bytes)} B` : `${rounded(bytes / 1000)} kB`} an answer`,
  );

/** These are no noise even in one round, in which a deployment came up broken. */
const IN_ANY_ROUND: readonly Difference[] = [statusMix, answerSize(3)];

const OF_THE_WORK: readonly Difference[] = [
  statusMix,
  unreadLines,
  goneFrom('byEndpoint', (name) => `requests to ${name}`),
  goneFrom('checksByName', (name) => `checks of "${name}"`),
  failingEndpoint,
  partialSessions,
  lostSamples,
  ratio(
    ({ sessionMs }) => sessionMs,
    1.5,
    () => 5,
    (ms) => `WebSocket sessions of ${rounded(ms)} ms`,
  ),
  ratio(
    ({ requests, omitsFailures }) => (omitsFailures ? requests : undefined),
    1.05,
    () => FEWEST_EVENTS,
    (count) => plural(count, 'answer'),
  ),
  ratio(
    perRequest('messages'),
    1.1,
    () => 0.1,
    (count) => `${rounded(count)} ${rounded(count) === '1' ? 'message' : 'messages'} a request`,
  ),
  answerSize(1.1),
  // hey prints no size if every answer is empty.
  ([first, second]) =>
    perRequest('bytes')(first) > 0 && second.bytes === undefined && second.requests > 0
      ? ['answers with a size', 'answers that are empty or of no stated size']
      : undefined,
  // k6 sends a request again, and counts no failure, if the server closes a connection in place of an answer.
  ratio(
    perRequest('reconnections'),
    3,
    ([first, second]) => Math.max(0.02, FEWEST_EVENTS / Math.min(first.requests, second.requests)),
    (share) => `a new connection for ${percent(share)} of requests`,
  ),
  ([{ contentType: first }, { contentType: second }]) =>
    first && second && first !== second ? [first, second] : undefined,
  ratio(
    ({ logged }) => logged,
    3,
    () => 1,
    (count) => `${plural(count, 'error')} in its output`,
  ),
  ratio(
    ({ requests, iterations = 0 }) => (iterations < FEWEST_EVENTS ? undefined : requests / iterations),
    1.2,
    () => 0,
    (count) => `${rounded(count)} ${rounded(count) === '1' ? 'request' : 'requests'} an iteration`,
  ),
];

/** A worker that crashes and is replaced may fail too few requests for max-errors. */
function newFailures(pairs: readonly Pair[]): string[] {
  const totalOf = (side: 0 | 1, key: 'errors' | 'requests'): number =>
    pairs.reduce((total, pair) => total + (pair[side][key] ?? Number.NaN), 0);
  const failing = pairs.filter(([, { errors }]) => errors);
  const isClear = totalOf(0, 'errors') === 0 && failing.length > Math.max(1, pairs.length / 2);
  return isClear && totalOf(1, 'errors') >= FEWEST_EVENTS
    ? [
        `${totalOf(1, 'errors').toLocaleString('en-US')} of ${plural(totalOf(1, 'requests'), 'request')} failing against none`,
      ]
    : [];
}

/** A small answer that goes wrong hardly moves the mean beside a large one. It shows where the sizes never vary. */
function steadilyFewerBytes(pairs: readonly Pair[]): string[] {
  const [first = [], second = []] = ([0, 1] as const).map((side) =>
    pairs.map((pair) => (pair[side].bytes ?? Number.NaN) / (pair[side].iterations ?? Number.NaN)),
  );
  const scatter = Math.max(...[first, second].map((sizes) => Math.max(...sizes) - Math.min(...sizes)));
  const lost = Math.min(...first) - Math.max(...second);
  return pairs.length >= STEADY.rounds && lost > Math.max(STEADY.leastBytes, STEADY.scatters * scatter)
    ? [`${Math.round(lost).toLocaleString('en-US')} B less an iteration, in every round`]
    : [];
}

/** The first connections of a run are slow by chance, so it takes many requests' worth of time. */
const connecting = ratio(
  (work) => (work.requests < FEWEST_EVENTS ? undefined : perRequest('connectMs')(work)),
  2,
  ([first, second]) =>
    Math.max(2, 0.1 * perRequest('requestMs')(first), 200 / Math.min(first.requests, second.requests)),
  (ms) => `${rounded(ms)} ms`,
);

/** A gate may change the work on purpose, so these are warnings. Most differences count only if every round has them. */
export function workWarnings(
  observations: readonly Observation[],
  [baseline = '', ...others]: readonly string[],
): Warning[] {
  const sources = new Map(
    observations.flatMap(({ loads }) => [...loads].map(([benchmark, { source }]) => [benchmark, source])),
  );
  return [...sources].flatMap(([benchmark, source]) =>
    others.flatMap((other) => {
      const pairs = pairsOf(observations, benchmark, baseline, other);
      const found = (difference: Difference): string[] => {
        const all = pairs.map(difference);
        const last = all.every(Boolean) && all.at(-1);
        return last ? [`${last[1]} against ${last[0]}`] : [];
      };
      const foundOnce = (difference: Difference): string[] => {
        const all = pairs.map(difference);
        const first = all.find(Boolean);
        return first ? [`${first[1]} against ${first[0]}, in round ${all.indexOf(first) + 1}`] : [];
      };
      const [always, [connect]] = [OF_THE_WORK.flatMap(found), found(connecting)];
      const subtler = [IN_ANY_ROUND.flatMap(foundOnce), newFailures(pairs), steadilyFewerBytes(pairs)];
      const differences = [always, ...subtler].find(({ length }) => length > 0) ?? [];
      const crossed = (pairs[0]?.[1].crossed ?? []).filter((name) =>
        pairs.every(([first, second]) => second.crossed?.includes(name) && !first.crossed?.includes(name)),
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
