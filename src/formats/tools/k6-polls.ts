/** On a request that asks again for a job which was not done: the status of the answer before. */
export const POLL_METADATA = 'perf_gate_poll';
/** A counter of the jobs that the script stopped asking for before they were done. Its name is read as that of a failure. */
export const TIMED_OUT_METRIC = 'perf_gate_polls_timed_out';
/** A job's address has its id. One without, such as /v1/next, may hand out the work itself. */
export const HAS_AN_ID = /\/\/[^/]*\/(.*[/=:" ])?(?!v\d+\b)[\w-]*\d/s;
export const LONGEST_POLL = 1000;
export const UNFINISHED =
  /\b(pending|queued|started|waiting|running|processing|in.?progress)\b(?!" ?:)|"(is_?)?(done|ready|finished|completed?)": ?false|"(progress|percent\w*)": ?(0|[2-9]|[1-9]\d)(\.\d+)?(?![\d.])/i;

export function isUnfinished({ status, text = '' }: { readonly status?: number; readonly text?: string }): boolean {
  return status === 202 || (text.length < LONGEST_POLL && UNFINISHED.test(text));
}
