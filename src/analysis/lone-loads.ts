import { groupsOf } from '../groups';
import { isWholeRun, type Observation } from '../measure/observations';
import { shortSessionsIn } from '../measure/sessions';
import { type Checks, contentsIn, joinWork, type Work } from '../measure/work';
import type { Warning } from '../warnings';
import { percent, plural, rounded } from '../words';
import { FEWEST_EVENTS, perRequest } from './difference';
import { busyShareOf } from './hidden-failures';
import { errorsIn } from './output-differences';

const MOST_FAILED = 0.01;
const MOST_HIDDEN = 0.1;
/** A counter, or an outcome in a label or a log. A plain field may be a setting, such as a timeout. */
const COUNTS_EVENTS = /_total$|[{:=]/;
/** A login or a form rightly has some. k6 follows them, which makes them half of its requests at most. */
const MOST_REDIRECTS = 0.4;
const REDIRECTS = [301, 302, 303, 307, 308];
/** A tool rounds a shorter time so far that its connections look idle. */
const HUNG = { mostBusy: 0.25, leastMs: 2 };

/** With no other side to show what is usual, these may be by design, and so are warnings. */
export function loneLoadWarnings(observations: readonly Observation[]): Warning[] {
  const whole = observations.filter(isWholeRun);
  const isLoneSystem = new Set(whole.flatMap(({ variant, system }) => (system ? variant : []))).size === 1;
  const runs = whole.flatMap(({ variant, loads, system }) =>
    [...loads].map(([benchmark, load]) => ({ ...load, benchmark, variant, system })),
  );
  const found = groupsOf(runs, ({ benchmark }) => benchmark).flatMap((same) => {
    const { source, variant } = same[0];
    const work = same.every((each) => each.variant === variant) && joinWork(same.flatMap((each) => each.work ?? []));
    return (work ? signsOfFailure(work) : []).map(({ code, message }) => ({
      code,
      message: `${source} on ${variant} ${message}`,
    }));
  });
  return [...found, ...(isLoneSystem ? errorsInTheLog(whole.filter(({ system }) => system)) : [])].map(
    ({ code, message }) => ({ code, message: `${message}, and no other side shows whether that is usual.` }),
  );
}

function errorsInTheLog(runs: readonly Observation[]): Warning[] {
  const works = runs.flatMap(({ loads, system }) => [
    ...[...loads.values()].map(({ work }) => ({ requests: work?.requests ?? 0 })),
    { requests: 0, logged: system?.logged },
  ]);
  const { requests = 0, logged = { count: 0 } } = joinWork(works) ?? {};
  const message = `The system on ${runs[0]?.variant} had ${errorsIn('its log', logged)} for ${plural(requests, 'request')}`;
  return requests > 0 && isOver({ total: requests, failed: logged.count }, MOST_HIDDEN)
    ? [{ code: 'errors-uncounted', message }]
    : [];
}

function isOver({ total, failed }: Checks, share: number): boolean {
  return failed >= FEWEST_EVENTS && failed > share * total;
}

function signsOfFailure(work: Work): Warning[] {
  const shareOf = ({ total, failed }: Checks): string => percent(failed / total);
  const own = [...(work.ownFailures ?? [])].find(([, counts]) => isOver(counts, MOST_FAILED));
  const short = shortSessionsIn([[work]])(work);
  const isIdle = !work.iterations && busyShareOf(work) < HUNG.mostBusy && perRequest('requestMs')(work) > HUNG.leastMs;
  const redirects = {
    total: work.requests,
    failed: REDIRECTS.reduce((total, status) => total + (work.statuses?.get(status) ?? 0), 0),
  };
  const [messages] = contentsIn(work)
    .map(([of, { answers, errorMessages = 0 }]) => ({ of, total: answers, failed: errorMessages }))
    .filter((each) => isOver(each, MOST_HIDDEN));
  const printed = [work.outcomes, work.printedStatuses].find((each) => each && isOver(each, MOST_HIDDEN));
  const counted = [...(work.failureFields ?? [])].find(
    ([name, failed]) => COUNTS_EVENTS.test(name) && isOver({ total: work.requests || Number.NaN, failed }, MOST_HIDDEN),
  );
  const all: (Warning | false | undefined)[] = [
    own && {
      code: 'failed-checks',
      message: `counted ${shareOf(own[1])} as failed in the script's metric "${own[0]}"`,
    },
    isOver(short, MOST_HIDDEN) &&
      short.failed < short.total && {
        code: 'errors-uncounted',
        message: `ended ${shareOf(short)} of its WebSocket sessions with few or no messages`,
      },
    isOver(redirects, MOST_REDIRECTS) && {
      code: 'errors-uncounted',
      message: `got a redirect for ${shareOf(redirects)} of its requests`,
    },
    messages && {
      code: 'errors-uncounted',
      message: `got an error message in ${shareOf(messages)} of its good answers${messages.of}`,
    },
    printed && { code: 'errors-uncounted', message: `printed ${shareOf(printed)} of its results as failed` },
    counted && {
      code: 'errors-uncounted',
      message: `had ${rounded(counted[1])} of "${counted[0]}" for ${plural(work.requests, 'request')}`,
    },
    isIdle && {
      code: 'errors-uncounted',
      message: `spent only ${percent(busyShareOf(work))} of its time in answered requests, so the others may have hung`,
    },
  ];
  return all.filter((warning) => typeof warning === 'object');
}
