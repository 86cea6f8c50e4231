import { quotable } from '../../formats/printed-failures';
import type { Warning } from '../../warnings';

// A build, a test run or an import may do its work once, and find it done in every run that is measured. A client may only ask for it.

const ALREADY_DONE =
  /\b(?<!executed, .*)up.to.date\b|\bnothing to (do|be done)\b|\bno work to do\b|\(cached\)|FULL TURBO|\balready (done|built|processed|satisfied)\b/i;
const ONLY_BEGUN =
  /^background\b.*\b(started|scheduled)|\b(started|running|continuing) in (the )?background|^submitted\b.*\bjob\b|^(job|task|backup|snapshot|export|import)\b.*\b(submitted|queued|scheduled|started)\W*$/i;
/** make and go print these after the line that tells. */
const TRAILER = /^\s*$|Leaving directory|\[no test files\]/;

/** For a command that is only timed. One that builds first and then does its work prints more. */
export function skippedWork(stdout: string): Warning[] {
  const last = stdout.split('\n').findLast((line) => !TRAILER.test(line)) ?? '';
  const quoted = (words: RegExp): string => `ended with "${quotable(last) ?? words.exec(last)?.[0]}"`;
  if (ONLY_BEGUN.test(last)) {
    const message = `${quoted(ONLY_BEGUN)}, so it may take only the time to start the work. Have it wait for the work.`;
    return [{ code: 'cost-left-out', message }];
  }
  const message = `${quoted(ALREADY_DONE)}, so it may have found its work done by an earlier run. Remove what that left in "before-each", or turn the tool's cache off.`;
  return ALREADY_DONE.test(last) ? [{ code: 'different-work', message }] : [];
}
