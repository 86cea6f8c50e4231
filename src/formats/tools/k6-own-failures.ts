import type { Checks } from '../../measure/work';

const BUILT_IN = /^(http_req_failed|checks_failed|browser_.*)$/;
const OF_FAILURES = /(^|_)(?<!no_)(errors?|fails?|failed|failures?)(_|$)/i;

/** Whether a script's rate or counter counts failures, as `errors` and `loginFailures` do. One that a formula reads is left to that. */
export function countsFailures(metric: string, wanted: readonly string[]): boolean {
  const isRead = wanted.some((name) => name.replace(/[{.].*/, '') === metric && name !== 'error_rate');
  return !isRead && !BUILT_IN.test(metric) && OF_FAILURES.test(metric.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

/** A counter has no samples for what went well, and many scripts use a rate in the same way. */
export function asShareOfLoad({ total, failed }: Checks, attempts: number): Checks {
  return { total: failed < total ? total : Math.max(attempts, failed), failed };
}
