import { groupsOf } from '../groups';
import { isWholeRun, type Observation } from '../measure/observations';
import { shortSessionsIn } from '../measure/sessions';
import { type Checks, joinWork, type Work } from '../measure/work';
import type { Warning } from '../warnings';
import { percent } from '../words';
import { FEWEST_EVENTS, perRequest } from './difference';
import { busyShareOf } from './hidden-failures';

const MOST_FAILED = 0.01;
const MOST_SHORT_SESSIONS = 0.1;
const MOST_ERROR_MESSAGES = 0.1;
/** A login or a form rightly has some. k6 follows them, which makes them half of its requests at most. */
const MOST_REDIRECTS = 0.4;
const REDIRECTS = [301, 302, 303, 307, 308];
/** A tool rounds a shorter time so far that its connections look idle. */
const HUNG = { mostBusy: 0.25, leastMs: 2 };

/** With no other side to show what is usual, these may be by design, and so are warnings. */
export function loneLoadWarnings(observations: readonly Observation[]): Warning[] {
  const runs = observations
    .filter(isWholeRun)
    .flatMap(({ variant, loads }) => [...loads].map(([benchmark, load]) => ({ ...load, benchmark, variant })));
  return groupsOf(runs, ({ benchmark }) => benchmark).flatMap((same) => {
    const { source, variant } = same[0];
    const work = same.every((each) => each.variant === variant) && joinWork(same.flatMap((each) => each.work ?? []));
    return (work ? signsOfFailure(work) : []).map(({ code, message }) => ({
      code,
      message: `${source} on ${variant} ${message}, and no other side shows whether that is usual.`,
    }));
  });
}

function signsOfFailure(work: Work): Warning[] {
  const isOver = ({ total, failed }: Checks, share: number): boolean =>
    failed >= FEWEST_EVENTS && failed > share * total;
  const shareOf = ({ total, failed }: Checks): string => percent(failed / total);
  const own = [...(work.ownFailures ?? [])].find(([, counts]) => isOver(counts, MOST_FAILED));
  const short = shortSessionsIn([[work]])(work);
  const isIdle = !work.iterations && busyShareOf(work) < HUNG.mostBusy && perRequest('requestMs')(work) > HUNG.leastMs;
  const redirects = {
    total: work.requests,
    failed: REDIRECTS.reduce((total, status) => total + (work.statuses?.get(status) ?? 0), 0),
  };
  const messages = { total: work.contents?.answers ?? 0, failed: work.contents?.errorMessages ?? 0 };
  const all: (Warning | false | undefined)[] = [
    own && {
      code: 'failed-checks',
      message: `counted ${shareOf(own[1])} as failed in the script's metric "${own[0]}"`,
    },
    isOver(short, MOST_SHORT_SESSIONS) &&
      short.failed < short.total && {
        code: 'errors-uncounted',
        message: `ended ${shareOf(short)} of its WebSocket sessions with few or no messages`,
      },
    isOver(redirects, MOST_REDIRECTS) && {
      code: 'errors-uncounted',
      message: `got a redirect for ${shareOf(redirects)} of its requests`,
    },
    isOver(messages, MOST_ERROR_MESSAGES) && {
      code: 'errors-uncounted',
      message: `got an error message in ${shareOf(messages)} of its good answers`,
    },
    isIdle && {
      code: 'errors-uncounted',
      message: `spent only ${percent(busyShareOf(work))} of its time in answered requests, so the others may have hung`,
    },
  ];
  return all.filter((warning) => typeof warning === 'object');
}
