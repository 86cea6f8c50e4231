import type { StartLog } from '../measure/system-state';
import { countsIn, SUCCESS_LINES } from './printed-counts';
import { errorsOf, hasFailure } from './printed-failures';

/** A start that goes well also says what it skips or drops, so only these words count. */
const ERROR = /\b(error|failed|fatal|exception|panic|traceback)\b|"level": ?[56]0\b/i;
/** A service may have to wait for another. */
const OF_WAITING =
  /refused|connect|retry|waiting|not ready|no such host|ENOTFOUND|EAI_AGAIN|timed? ?out|\b(healthz?|readyz?)\b/i;

/** What a part of a system logged before the load: an init container, a job that seeds it, or its own start. */
export function startLogOf(lines: readonly string[]): StartLog {
  const { printedCounts = [] } = countsIn([lines.join('\n').replaceAll('"', '')], []);
  return {
    logged: errorsOf(lines.filter((line) => ERROR.test(line) && hasFailure(line) && !OF_WAITING.test(line))),
    // Health checks may be logged as OK, and come more or less often.
    printedCounts: new Map([...printedCounts].filter(([name]) => name !== SUCCESS_LINES)),
  };
}
