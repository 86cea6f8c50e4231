import { UsageError } from '../../errors';
import { type Bar, meets, readBarWords, resolveBar } from '../../measure/bar';
import { isMissing, isSeries } from '../../measure/fields';
import { describesFailures, requestFieldMeaning } from '../../measure/requests';
import { percentile, type Series } from '../../measure/series';
import { shortSessionsIn } from '../../measure/sessions';
import type { Output } from '../driver';

/** One entry of `while`. */
export interface Condition {
  readonly field: string;
  readonly bar: Bar;
}

const MOST_FAILED = 0.01;
const MOST_SHORT_SESSIONS = 0.05;
/** A queue that grows by this share of the time that passes means that this much more arrives than is served. */
const MOST_QUEUE_GROWTH = 0.015;
const FEWEST_SAMPLES = 15;

export function readCondition(text: string): Condition {
  const [, field = '', rest = ''] = /^\s*(\w*)(.*)$/s.exec(text) ?? [];
  const meaning = requestFieldMeaning(field);
  const example = 'such as "p99 under 200ms" or "error_rate under 1%"';
  if (!meaning || meaning.isSeries) throw new UsageError(`"${text}" must start with a request field, ${example}.`);
  const bar = resolveBar(readBarWords(rest.trim()), meaning);
  if (bar.scale !== 'absolute')
    throw new UsageError(`"${text}" compares two sides. Write a limit for one, ${example}.`);
  return { field, bar };
}

/** Why a step of `stepMs` did not hold, if it did not. */
export function failureIn(output: Output, conditions: readonly Condition[], stepMs: number): string | undefined {
  if (output.flaw) return output.flaw;
  // Fast failures would meet any limit on latency.
  const allowsErrors = conditions.some(({ field }) => field !== 'dropped' && describesFailures(field));
  for (const { total, failed, noun, example } of output.attempts) {
    if (failed > MOST_FAILED * total && !(allowsErrors && noun === 'request'))
      return `${failed} of ${total} ${noun}s failed${example ? ` (${example})` : ''}`;
  }
  const { total = 0, failed = 0 } = output.work?.checks ?? {};
  if (failed > MOST_FAILED * total) return `${failed} of ${total} checks failed`;
  // A limit on errors covers a script's metric only if that has the name of a request field.
  for (const [name, own] of output.work?.ownFailures ?? [])
    if (own.failed > MOST_FAILED * own.total && !(allowsErrors && requestFieldMeaning(name)))
      return `"${name}" counted ${own.failed} of ${own.total} as failed`;
  for (const { field, bar } of conditions) {
    const reading = output.fields(field);
    if (isMissing(reading)) return reading.missing;
    if (isSeries(reading) || meets(bar, reading.value)) continue;
    const { unit = '' } = requestFieldMeaning(field) ?? {};
    const shown = Number((reading.value * (unit === '%' ? 100 : 1)).toPrecision(3));
    return `${field} was ${shown}${unit}, not ${bar.text}`;
  }
  return isQueueGrowing(output.latency, stepMs) ? 'answers took longer and longer, so a queue was growing' : undefined;
}

/** A server may shed WebSocket sessions by closing them, which k6 counts as no failure. `lowest` shows that all should get messages. */
export function droppedSessionsIn({ work }: Output, lowest: Output | undefined): string | undefined {
  if (!work || !lowest?.work) return undefined;
  const shortIn = shortSessionsIn([[lowest.work], [work]]);
  const { total, failed } = shortIn(work);
  return shortIn(lowest.work).failed === 0 && failed > MOST_SHORT_SESSIONS * total
    ? `${failed} of ${total} WebSocket sessions ended with few or no messages`
    : undefined;
}

/** Just above the limit a queue grows too slowly to cross a bar within one step, though it would in time. */
function isQueueGrowing(latency: Series | undefined, stepMs: number): boolean {
  if (!latency || latency.weights || latency.values.length < FEWEST_SAMPLES) return false;
  const third = Math.floor(latency.values.length / 3);
  const medianFrom = (start: number): number =>
    percentile({ values: latency.values.subarray(start, start + third) }, 50);
  const [first, middle, last] = [medianFrom(0), medianFrom(third), medianFrom(2 * third)];
  return first < middle && middle < last && last > 1.5 * first && last - first > (MOST_QUEUE_GROWTH * stepMs * 2) / 3;
}
