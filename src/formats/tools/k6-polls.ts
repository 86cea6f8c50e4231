/** On a request that asks again for a job which was not done: the status of the answer before. */
export const POLL_METADATA = 'perf_gate_poll';
export const LONGEST_POLL = 1000;
export const UNFINISHED =
  /\b(pending|queued|waiting|running|processing|in.?progress)\b(?!" ?:)|"(is_?)?(done|ready|finished|completed?)": ?false/i;

export function isUnfinished({ status, text = '' }: { readonly status?: number; readonly text?: string }): boolean {
  return status === 202 || (text.length < LONGEST_POLL && UNFINISHED.test(text));
}
