import type { StartLog } from '../measure/system-state';
import { countsIn, SUCCESS_LINES } from './printed-counts';
import { errorsOf, hasFailure } from './printed-failures';

/** A start that goes well also says what it skips or drops, and names files and handlers after errors. So only these forms count. */
const ERROR_FORMS = [
  /(?<![\w./-])(failed|[Ff]atal|Failed|FAILED|ERROR|FATAL|PANIC|Traceback)(?![\w/-]|\.\w)/,
  /(?<![./-])(error|exception|panic)"?(:|\]| (while|when|at|on|in)\b)|(level|status)\W{1,3}error\b/i,
  /(?<![a-z] )\berror \w+ing\b|(?<![\w:.])\d+ errors?(?![\w/-]|\.\w)/i,
  /"level": ?[56]0\b/,
  /(permission|access) denied|not allowed|out of memory/i,
];
/** A service may have to wait for another. */
const OF_WAITING =
  /refused|connect|retry|waiting|not ready|no such host|ENOTFOUND|EAI_AGAIN|timed? ?out|\b(healthz?|readyz?)\b/i;
/** A change may well have fewer of these. */
const COUNT_OF_CODE = /\b(packages?|modules?|dependenc(y|ies)|compil(ed|ing)|layers?|migrations?|plugins?)\b/i;

/** What a part of a system logged before the load: an init container, a job that seeds it, or its own start. */
export function startLogOf(lines: readonly string[]): StartLog {
  const ofData = lines.filter((line) => !COUNT_OF_CODE.test(line));
  const { printedCounts = [], systemCounts } = countsIn([ofData.join('\n').replaceAll('"', '')], []);
  return {
    systemCounts,
    logged: errorsOf(
      lines.filter((line) => ERROR_FORMS.some((form) => form.test(line)) && hasFailure(line) && !OF_WAITING.test(line)),
    ),
    // Health checks may be logged as OK, and come more or less often.
    printedCounts: new Map([...printedCounts].filter(([name]) => name !== SUCCESS_LINES)),
  };
}
