import { Agent, request } from 'undici';
import { ExperimentError, messageOf } from '../../errors';
import type { SampledAnswer } from '../../formats/answer-contents';
import { BodyEnds } from '../../formats/body-ends';
import { MOST_BYTES } from '../../limits';
import { milliseconds } from '../../settings/quantities';
import type { Values } from '../../settings/variables';
import { fixForConnection } from '../../system/answers';
import { type Host, sleep, withDeadline } from '../../system/host';
import { eagerConnector } from './eager-connector';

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
  /** What went by before `start: first-answer` began the clock. */
  readonly uncountedMs: number;
  readonly wasAnswered: boolean;
  readonly wasRetried: boolean;
  /** The first bad status if there was one, else the last. */
  readonly status: number | undefined;
  readonly failure: string | undefined;
  /** A connection was accepted, and closed with no answer. A proxy does that too, while nothing is behind it. */
  readonly wasDropped: boolean;
  /** Of the last answer. */
  readonly bytes: number;
  readonly goodAnswer: SampledAnswer | undefined;
}

interface Seen {
  status?: number;
  bad?: number;
  wasCut?: boolean;
  wasRetried?: boolean;
  wasDropped?: boolean;
  last: string;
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
  let dispatcher: Agent | undefined;
  const seen: Seen = { last: 'no answer' };
  let [ignoredMs, bytes] = [0, 0];
  let ends = new BodyEnds();
  let received: object = {};
  /** When the first request was sent that was neither ignored nor refused. */
  let acceptedAt: number | undefined;
  const poll = async (limited: Host): Promise<boolean> => {
    const connect = eagerConnector(limited.signal);
    dispatcher = new Agent({ connect, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: MOST_BYTES.headers });
    for (;;) {
      const sentAt = performance.now();
      let outcome: 'accepted' | 'ignored' | 'refused' = 'accepted';
      let status: number | undefined;
      try {
        const answer = await request(url, { headers, dispatcher, signal: limited.signal });
        status = answer.statusCode;
        if (ignore.includes(status)) outcome = 'ignored';
        else if (status >= 400) seen.bad ??= status;
        [bytes, ends, received] = [0, new BodyEnds(), answer.headers];
        for await (const chunk of answer.body) {
          ends.add(chunk);
          bytes += chunk.length;
        }
        Object.assign(seen, { status, last: `status ${status}` });
        if (outcome === 'accepted' && status < 400) return true;
      } catch (error) {
        limited.signal.throwIfAborted();
        seen.last = fixForConnection(error) ?? (messageOf(error) || 'no connection');
        if ((error as NodeJS.ErrnoException).code === 'ECONNREFUSED') outcome = 'refused';
        else if (status === undefined) seen.wasDropped = true;
        else if (outcome === 'accepted') seen.wasCut = true;
      } finally {
        if (outcome === 'accepted') acceptedAt ??= sentAt;
      }
      seen.wasRetried = true;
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
  const startedAt = (start === 'first-answer' && wasAnswered && acceptedAt) || firstSentAt;
  const ms = performance.now() - startedAt;
  await dispatcher?.destroy();
  const failure = wasAnswered ? failureBefore(seen) : `${seen.last} after ${timeout}`;
  const byName = new Map(Object.entries(received).map(([name, values]) => [name, [values].flat().join(', ')]));
  const { pathname, search } = new URL(url);
  return {
    ms,
    ignoredMs,
    uncountedMs: startedAt - firstSentAt,
    bytes,
    goodAnswer: wasAnswered
      ? {
          body: ends.text(),
          middle: ends.middle(),
          size: byName?.has('content-encoding') ? undefined : ends.size,
          headers: byName,
          request: pathname + search,
          options: Object.values(headers ?? {}).join(' '),
        }
      : undefined,
    wasAnswered,
    wasRetried: seen.wasRetried === true,
    wasDropped: seen.wasDropped === true,
    status: seen.bad ?? seen.status,
    failure,
  };
}

function failureBefore({ bad, wasCut }: Seen): string | undefined {
  if (bad === undefined) return wasCut ? 'an answer broke off before the good one' : undefined;
  return `status ${bad}${bad < 500 ? ' before the good answer; if it means "not yet", list it under ignore' : ''}`;
}
