import type { Work } from '../measure/work';
import { errorsOf } from './printed-failures';

/** Short, and with no number but a 0 that is not a time. Any other line may differ with the data or the speed. */
const SAYS_AN_OUTCOME = /^(?=.{0,100}$)(?!.*\b0 ?[mµun]?s(ec\w*)?\b)(\D|(?<![\w.:,])0(?![\w.:,]))*$/;

/** For a client that prints a line for each reply. `tail` is the end of an output of `bytes`. */
export function replyLinesIn(tail: string, bytes: number): Work['replyLines'] {
  const lines = tail.split(/\r?\n/).slice(0, -1);
  const { byMessage } = errorsOf(lines.filter((line) => SAYS_AN_OUTCOME.test(line))) ?? {};
  return { read: lines.length, total: (lines.length * bytes) / (Buffer.byteLength(tail) || 1), byMessage };
}
