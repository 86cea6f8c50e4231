import { Agent, request } from 'undici';
import { ExperimentError, messageOf } from '../../errors';
import { KEPT_BYTES } from '../../formats/answer-contents';
import { MOST_BYTES } from '../../limits';
import { milliseconds } from '../../settings/quantities';
import type { Values } from '../../settings/variables';
import { fixForConnection } from '../../system/answers';
import { type Host, sleep, withDeadline } from '../../system/host';

interface ProbeRequest {
  readonly url: string;
  readonly headers?: Values;
  readonly ignore?: readonly number[];
  readonly start?: 'first-request' | 'first-answer';
  readonly timeout?: string;
}

export interface Probe {
  /** To the first good answer, or for as long as one was waited for. */
  readonly ms: number;
  /** The part of that which went by while the answers were ignored statuses. */
  readonly ignoredMs: number;
  readonly wasAnswered: boolean;
  /** The first bad status if there was one, else the last. */
  readonly status: number | undefined;
  readonly failure: string | undefined;
  /** Of the last answer. */
  readonly bytes: number;
  /** The start of the good answer. */
  readonly body: string | undefined;
}

const DEFAULT_TIMEOUT = '30s';
const RETRY_MS = 5;

class TimedOut extends Error {}

/** A bad answer marks the probe as failed, and its clock runs on: a quick 500 must not look like a quick start. */
export async function firstGoodAnswer(
  host: Host,
  { url, headers, ignore = [], start, timeout = DEFAULT_TIMEOUT }: ProbeRequest,
): Promise<Probe> {
  if (!URL.canParse(url)) throw new ExperimentError(`"${url}" is not a URL. Start it with http:// or https://.`);
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: MOST_BYTES.headers });
  const seen: { status?: number; bad?: number; last: string } = { last: 'no answer' };
  let [ignoredMs, bytes] = [0, 0];
  let kept: Buffer[] = [];
  /** When the first request was sent that was neither ignored nor refused. */
  let acceptedAt: number | undefined;
  const poll = async (limited: Host): Promise<boolean> => {
    for (;;) {
      const sentAt = performance.now();
      let outcome: 'accepted' | 'ignored' | 'refused' = 'accepted';
      try {
        const { statusCode, body } = await request(url, { headers, dispatcher, signal: limited.signal });
        [bytes, kept] = [0, []];
        for await (const chunk of body) {
          if (bytes < KEPT_BYTES) kept.push(chunk);
          bytes += chunk.length;
        }
        Object.assign(seen, { status: statusCode, last: `status ${statusCode}` });
        if (ignore.includes(statusCode)) outcome = 'ignored';
        else if (statusCode < 400) return true;
        else seen.bad ??= statusCode;
      } catch (error) {
        limited.signal.throwIfAborted();
        seen.last = fixForConnection(error) ?? (messageOf(error) || 'no connection');
        if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') outcome = 'refused';
      } finally {
        if (outcome === 'accepted') acceptedAt ??= sentAt;
      }
      await sleep(limited, RETRY_MS);
      if (outcome === 'ignored') ignoredMs += performance.now() - sentAt;
    }
  };
  const firstSentAt = performance.now();
  const wasAnswered = await withDeadline(host, milliseconds(timeout), () => new TimedOut(), poll).catch(
    (error: unknown) => {
      if (error instanceof TimedOut) return false;
      throw error;
    },
  );
  // A probe that timed out counts with all the time that it waited.
  const ms = performance.now() - ((start === 'first-answer' && wasAnswered && acceptedAt) || firstSentAt);
  await dispatcher.destroy();
  const failure = wasAnswered
    ? seen.bad &&
      `status ${seen.bad}${seen.bad < 500 ? ' before the good answer; if it means "not yet", list it under ignore' : ''}`
    : `${seen.last} after ${timeout}`;
  const body = wasAnswered ? Buffer.concat(kept).toString('latin1', 0, KEPT_BYTES) : undefined;
  return { ms, ignoredMs, bytes, body, wasAnswered, status: seen.bad ?? seen.status, failure: failure || undefined };
}
