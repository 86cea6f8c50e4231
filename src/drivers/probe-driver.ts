import { finished } from 'node:stream/promises';
import { Agent, request } from 'undici';
import type { ProbeSettings } from '../config/benchmark-schema';
import { probeTarget } from '../config/config';
import { countOf, milliseconds } from '../config/quantities';
import { ExperimentError, messageOf } from '../errors';
import type { Warning } from '../metrics/measurements';
import { requestField, type Traffic } from '../metrics/requests';
import { seriesOf, sum } from '../metrics/series';
import { type Host, sleep, withDeadline } from '../system/host';
import type { Driver, Output } from './driver';
import { asIteration } from './iteration';

interface Probe {
  /** To the first good answer, or for as long as one was waited for. */
  readonly ms: number;
  /** The part of that which went by while the answers were ignored statuses. */
  readonly ignoredMs: number;
  readonly wasAnswered: boolean;
  /** The first bad status if there was one, else the last. */
  readonly status: number | undefined;
  readonly failure: string | undefined;
}

const DEFAULT_COUNT = '10';
const DEFAULT_TIMEOUT = '30s';
const RETRY_MS = 5;
/** After waiting this long in all without one good answer, the URL is wrong rather than slow. */
const HOPELESS_MS = 90_000;

/** With a quarter of the time being something else, a change of 13% clears a bar of 10%. */
const MOST_IGNORED_SHARE = 0.25;

class TimedOut extends Error {}

/** Times the first good answer, again and again: for cold starts. */
export function probeDriver(settings: ProbeSettings): Driver {
  return {
    whyWhole: 'a cold start needs unbroken time',
    open({ deployment, window }) {
      const { count = DEFAULT_COUNT, discard = '0' } = deployment.variables.expand({
        count: settings.count,
        discard: settings.discard,
      });
      const all: Probe[] = [];
      const probeOnce = async (host: Host): Promise<void> => {
        const work = (): Promise<Probe> => firstGoodAnswer(host, deployment.variables.expand(probeTarget(settings)));
        const probe = await asIteration(host, deployment, settings, all.length + 1, work);
        all.push(probe);
        if (all.length < 3 || all.some(({ wasAnswered }) => wasAnswered) || sum(timesOf(all)) < HOPELESS_MS) return;
        throw new ExperimentError(
          `None of ${all.length} probes got a good answer (${probe.failure}). Check the URL and before-each.`,
        );
      };
      return {
        turns: countOf(count),
        async begin(host) {
          while (all.length < Number(discard)) await probeOnce(host);
        },
        async takeTurn(host) {
          await window.open();
          await probeOnce(host);
        },
        output: () => outputOf(all, Number(discard), settings),
      };
    },
  };
}

/** A bad answer marks the probe as failed, and its clock runs on: a quick 500 must not look like a quick start. */
async function firstGoodAnswer(
  host: Host,
  { url, headers, ignore = [], start, timeout = DEFAULT_TIMEOUT }: ProbeSettings,
): Promise<Probe> {
  if (!URL.canParse(url)) throw new ExperimentError(`"${url}" is not a URL. Start it with http:// or https://.`);
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const seen: { status?: number; bad?: number; last: string } = { last: 'no answer' };
  let ignoredMs = 0;
  /** When the first request was sent that was neither ignored nor refused. */
  let acceptedAt: number | undefined;
  const poll = async (limited: Host): Promise<boolean> => {
    for (;;) {
      const sentAt = performance.now();
      let outcome: 'accepted' | 'ignored' | 'refused' = 'accepted';
      try {
        const { statusCode, body } = await request(url, { headers, dispatcher, signal: limited.signal });
        await finished(body.resume());
        Object.assign(seen, { status: statusCode, last: `status ${statusCode}` });
        if (ignore.includes(statusCode)) outcome = 'ignored';
        else if (statusCode < 400) return true;
        else seen.bad ??= statusCode;
      } catch (error) {
        limited.signal.throwIfAborted();
        seen.last = messageOf(error) || 'no connection';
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
  return { ms, ignoredMs, wasAnswered, status: seen.bad ?? seen.status, failure: failure || undefined };
}

function timesOf(probes: readonly Probe[]): Traffic['latency'] {
  return seriesOf(probes.map(({ ms }) => ms));
}

function ignoredAnswers(probes: readonly Probe[], { ignore = [], start }: ProbeSettings): Warning[] {
  const share = sum(seriesOf(probes.map(({ ignoredMs }) => ignoredMs))) / sum(timesOf(probes));
  const message = `spent ${Math.round(share * 100)}% of its time on ignored answers (${ignore.join(', ')}), which can hide a change in the rest. Set "start: first-answer" to leave them out, or "start: first-request" if they are part of the cold start.`;
  return start === undefined && share > MOST_IGNORED_SHARE ? [{ code: 'ignored-answers', message }] : [];
}

function outputOf(all: readonly Probe[], discard: number, settings: ProbeSettings): Output {
  const probes = all.slice(discard);
  const failures = probes.flatMap(({ failure }) => failure ?? []);
  const statuses = new Map<number, number>();
  for (const { status } of probes) if (status) statuses.set(status, (statuses.get(status) ?? 0) + 1);
  const latency = timesOf(probes);
  const traffic = {
    requests: probes.length,
    errors: failures.length,
    dropped: 0,
    statuses,
    latency,
    activeMs: sum(latency),
  };
  const lines = all.map(({ ms, failure }, index) =>
    JSON.stringify({ iteration: index + 1, ms, failure, discarded: index < discard }),
  );
  return {
    fields: (name) => requestField(traffic, name),
    attempts: [{ total: probes.length, failed: failures.length, noun: 'request', example: failures[0] }],
    warnings: ignoredAnswers(probes, settings),
    latency,
    log: `${lines.join('\n')}\n`,
  };
}
