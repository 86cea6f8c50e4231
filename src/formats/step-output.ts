import { mayCountWork, tellsOfFailure } from '../measure/field-names';
import { BARE_NUMBER, type Work } from '../measure/work';
import { statusesInText, workOfStatuses } from './printed-statuses';
import { startLogOf } from './start-logs';

/** Its name may tell of the failure that it checks for. */
const PASSED_TEST = /\bPASS(ED)?\b|^\W*(✓|✔|ok \d)|\.\.\. ok$/;
const COUNTING_COMMAND = /(?<![a-z])count(?!r)|dbsize|wc -l|\b([lxh]len|[sz]card|length)\b/i;
/** Alone, or as the one cell of a table. */
const BARE_COUNT = /^\W*(?:count[^\n\d]{0,20}\n\W*|integer\W*)?(\d+(?:\.\d+)?)\W*(?:1 row\W*)?$/i;
/** As in `{"orders": 400}`. */
const COUNT_OF_THINGS = /"([a-z]{3,20}s)": ?(\d+)\s*[,}]/g;
const LONGEST_TABLE = 200;

/** What a step that seeds, disturbs or checks the system says about how that went. */
export function stepOutputOf(text: string, command = ''): Work {
  const lines = text.split('\n').filter((line) => !PASSED_TEST.test(line));
  const isCounting = text.length < LONGEST_TABLE && COUNTING_COMMAND.test(command) && !tellsOfFailure(command);
  const bare = isCounting ? BARE_COUNT.exec(text)?.[1] : undefined;
  const { printedCounts = [], ...logged } = startLogOf(lines);
  const members = text.length < LONGEST_TABLE ? [...text.matchAll(COUNT_OF_THINGS)] : [];
  const things = members.flatMap(([, name = '', count]) =>
    mayCountWork(name) ? [[name, Number(count)] as const] : [],
  );
  return {
    ...workOfStatuses(statusesInText(lines.join('\n'))),
    ...logged,
    printedCounts: new Map([...printedCounts, ...things]),
    ...(/^\s*\d+(\.\d+)?\s*$/.test(text) &&
      !tellsOfFailure(command) && { printedCounts: new Map([[BARE_NUMBER, Number(text)]]) }),
    ...(bare && { printedCounts: new Map([['count', Number(bare)]]) }),
  };
}
