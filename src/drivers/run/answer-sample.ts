import { endpointOf } from '../../measure/endpoints';
import type { Work } from '../../measure/work';
import type { Host } from '../../system/host';
import { Generator } from '../http/generator';
import { targetOf } from '../http/target';
import type { PlainGet } from './plain-get';

// Most load tools show nothing of an answer but its size and whether its status was an error.

const MOST = { requests: 100, ms: 500, perSecond: 400 };
const FEWEST_OF_THE_LOAD = 20;

/** Sends the tool's request a few more times, and no faster than it did, so as to meet no limit that the load did not. */
export async function sampleAnswers(host: Host, get: PlainGet, { requests, commandMs = 0 }: Work): Promise<Work> {
  if (requests < FEWEST_OF_THE_LOAD) return { requests: 0 };
  const generator = new Generator({
    ...targetOf({ ...get, timeout: '2s' }, ''),
    rate: Math.min(MOST.perSecond, (1000 * requests) / commandMs),
    durationMs: MOST.ms,
    mostRequests: Math.min(MOST.requests, requests),
  });
  await generator.runUntil(host, MOST.ms).finally(() => generator.close());
  const { errors, kinds, contents } = generator.result().traffic;
  // The tool has counted the failures, and their pages are of other kinds.
  const sample = { requests: contents?.answers ?? 0, contents, kinds: errors ? undefined : kinds };
  return { requests: 0, sampledAfterLoad: new Map([[`${endpointOf('GET', get.url)} after the load`, sample]]) };
}
