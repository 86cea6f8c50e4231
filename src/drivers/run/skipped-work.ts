import { quotable } from '../../formats/printed-failures';
import type { Warning } from '../../warnings';

// A build, a test run or an import may do its work once, and find it done in every run that is measured.

const ALREADY_DONE =
  /\b(?<!executed, .*)up.to.date\b|\bnothing to (do|be done)\b|\bno work to do\b|\(cached\)|FULL TURBO|\balready (done|built|processed|satisfied)\b/i;
/** make and go print these after the line that tells. */
const TRAILER = /^\s*$|Leaving directory|\[no test files\]/;

/** For a command that is only timed. One that builds first and then does its work prints more. */
export function skippedWork(stdout: string): Warning[] {
  const last = stdout.split('\n').findLast((line) => !TRAILER.test(line)) ?? '';
  const said = quotable(last) ?? ALREADY_DONE.exec(last)?.[0];
  const message = `ended with "${said}", so it may have found its work done by an earlier run. Remove what that left in "before-each", or turn the tool's cache off.`;
  return ALREADY_DONE.test(last) ? [{ code: 'different-work', message }] : [];
}
