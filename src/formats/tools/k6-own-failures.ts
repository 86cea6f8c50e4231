import { isResultName } from '../../measure/field-names';
import type { Checks } from '../../measure/work';

const BUILT_IN = /^(http_req_failed|checks_failed|browser_.*)$/;
const OF_FAILURES = /(^|_)(?<!no_)(errors?|fails?|failed|failures?)(_|$)/i;
const OF_SUCCESSES = /(^|_)(?<!not?_)(success(es|ful)?|succeeded|ok|valid|correct|passed)(_|$)/i;

/** What a script's metric counts, by a name such as `loginFailures` or `success_rate`. One that a formula reads is left to that. */
export function outcomeCounted(
  metric: string,
  type: string,
  wanted: readonly string[],
): 'failures' | 'successes' | undefined {
  const isRead = wanted.some((name) => name.replace(/[{.].*/, '') === metric && name !== 'error_rate');
  if (isRead || BUILT_IN.test(metric) || !['rate', 'counter'].includes(type)) return undefined;
  const words = metric.replace(/([a-z])([A-Z])/g, '$1_$2');
  if (OF_FAILURES.test(words)) return 'failures';
  return type === 'rate' && OF_SUCCESSES.test(words) ? 'successes' : undefined;
}

/** A counter has no samples for what went well, and many scripts use a rate in the same way. */
export function asShareOfLoad({ total, failed }: Checks, attempts: number): Checks {
  return { total: failed < total ? total : Math.max(attempts, failed), failed };
}

/** A rate such as "priced" may be a check by another name. */
export function unreadRates(
  rates: Iterable<readonly [string, Checks]>,
  wanted: readonly string[],
): Map<string, Checks> {
  return new Map(
    [...rates].filter(([name]) => isResultName(name) && !wanted.some((each) => each.split(/[.{]/)[0] === name)),
  );
}
