import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Deployment } from '../../deployment/deployment';
import { groupsOf } from '../../groups';
import { endpointOf } from '../../measure/endpoints';
import { joinWork, type Work } from '../../measure/work';
import { readText } from '../../system/files';
import type { Host } from '../../system/host';
import { Generator } from '../http/generator';
import { targetOf } from '../http/target';
import { type SentRequest, sentRequestsIn } from './sent-requests';
import type { Call } from './shell-trace';

// Most load tools show nothing of an answer but its size and whether its status was an error.

const MOST = { requests: 100, ms: 500, perSecond: 400, endpoints: 10 };
const FEWEST_OF_THE_LOAD = 20;
/** For a tool whose report was not read. */
const UNKNOWN_LOAD = { requests: 50, commandMs: 500 };
const BROKEN = 'requests without a whole answer';
const TOO_MANY_REQUESTS = 429;

/** The requests that a command's load tools have just sent. */
export function requestsOf(command: string, calls: readonly Call[], { folder, variables }: Deployment): SentRequest[] {
  const folders = calls.flatMap(([program, path = '']) => (program === 'cd' ? path : []));
  const input = /(?<!<)< *["']?([^\s"';|&<(]+)/.exec(command)?.[1];
  const values = Object.values(variables.environment());
  return sentRequestsIn(calls, {
    input: input && variables.expandIfKnown(input),
    isOfTheSystem: ({ host, port }) => values.some((value) => value.includes(`//${host}`) || (port && value === port)),
    read(file) {
      try {
        const path = resolve(folder, ...folders, file);
        // Reading a named pipe would wait for good.
        const text = statSync(path).isFile() ? readText(path) : undefined;
        return text?.includes('\0') || text?.includes('\ufffd') ? undefined : text;
      } catch {
        return undefined;
      }
    },
  });
}

/** Sends the tool's requests a few more times, and no faster than it did, so as to meet no limit that the load did not. */
export async function sampleAnswers(host: Host, sent: readonly SentRequest[], load: Work): Promise<Work> {
  const { requests, commandMs = 0 } = load.requests > 0 ? load : UNKNOWN_LOAD;
  const endpoints = groupsOf(sent, ({ method, url }) => `${new URL(url).origin} ${endpointOf(method, url)}`);
  const chosen = requests < FEWEST_OF_THE_LOAD ? [] : endpoints.slice(0, MOST.endpoints);
  const samples = chosen.map(async (same): Promise<Work> => {
    const generator = new Generator({
      ...targetOf({ url: same[0].url, timeout: '2s' }, ''),
      // With a body, targetOf would add a media type that the tool did not send.
      requests: same
        .slice(0, MOST.requests)
        .flatMap(({ body, ...rest }) => targetOf(rest, '').requests.map((each) => ({ ...each, body }))),
      hasManyPaths: same.some(({ url }) => url !== same[0].url),
      rate: Math.min(MOST.perSecond, (1000 * requests) / commandMs) / chosen.length,
      durationMs: MOST.ms,
      mostRequests: Math.floor(Math.min(MOST.requests, requests) / chosen.length),
    });
    await generator.runUntil(host, MOST.ms).finally(() => generator.close());
    const { requests: total, errors = 0, statuses, kinds, contents } = generator.result().traffic;
    // hey takes an answer that breaks off for a success. Other failures are counted, and their pages are of other kinds.
    const broken = total - [...(statuses?.values() ?? [])].reduce((sum, count) => sum + count, 0);
    const all = new Map([...(kinds ?? []), ...(broken > 0 && !load.errors ? [[BROKEN, broken] as const] : [])]);
    const sample = { requests: (contents?.answers ?? 0) + broken, contents, kinds: errors > broken ? undefined : all };
    const failed = errors - (statuses?.get(TOO_MANY_REQUESTS) ?? 0);
    return {
      requests: 0,
      sampledAfterLoad: new Map([[`${endpointOf(same[0].method, same[0].url)} after the load`, sample]]),
      failedAfterLoad: load.requests > 0 ? undefined : { total, failed },
    };
  });
  return joinWork(await Promise.all(samples)) ?? { requests: 0 };
}
