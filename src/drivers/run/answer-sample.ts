import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Deployment } from '../../deployment/deployment';
import { groupsOf } from '../../groups';
import { endpointOf } from '../../measure/endpoints';
import type { Traffic } from '../../measure/requests';
import { joinWork, type Work } from '../../measure/work';
import { readText } from '../../system/files';
import type { Host } from '../../system/host';
import { Generator } from '../http/generator';
import { targetOf } from '../http/target';
import { pipesCurl, timesCurlAlone } from './curl';
import { type SentRequest, sentRequestsIn } from './sent-requests';
import type { Call } from './shell-trace';

// Most load tools show nothing of an answer but its size and whether its status was an error.

const MOST = { requests: 100, ms: 500, perSecond: 400, endpoints: 50, msOfMany: 2000 };
const FEWEST_OF_AN_ENDPOINT = 8;
const FEWEST_OF_THE_LOAD = 20;
/** For a tool whose report was not read. */
const UNKNOWN_LOAD = { requests: 50, commandMs: 500 };
const TOO_MANY_REQUESTS = 429;

/** The requests that a command's load tools have just sent. */
export function requestsOf(
  command: string,
  calls: readonly Call[],
  { folder, variables }: Deployment,
  durationMs: number,
): SentRequest[] {
  const folders = calls.flatMap(([program, path = '']) => (program === 'cd' ? path : []));
  const input = /(?<!<)< *["']?([^\s"';|&<(]+)/.exec(command)?.[1];
  const values = variables.environment();
  return sentRequestsIn(calls, {
    input: input && variables.expandIfKnown(input),
    curlMs: timesCurlAlone(command) || pipesCurl(command) ? durationMs : undefined,
    values,
    isOfTheSystem: ({ host, port }) =>
      Object.values(values).some((value) => value.includes(`//${host}`) || (port && value === port)),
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

/** Sends the tool's requests a few more times, and at its pace, so as to meet the limits that the load did and no others. */
export async function sampleAnswers(host: Host, sent: readonly SentRequest[], load: Work): Promise<Work> {
  const { requests, commandMs = 0 } = load.requests > 0 ? load : UNKNOWN_LOAD;
  const endpoints = groupsOf(sent, ({ method, url }) => `${new URL(url).origin} ${endpointOf(method, url)}`);
  const chosen = requests < FEWEST_OF_THE_LOAD ? [] : endpoints.slice(0, MOST.endpoints);
  const mostRequests = Math.floor(Math.max(FEWEST_OF_AN_ENDPOINT, Math.min(MOST.requests, requests) / chosen.length));
  const rate = Math.min(MOST.perSecond, (1000 * requests) / commandMs) / chosen.length;
  const durationMs = Math.min(MOST.msOfMany, MOST.ms * chosen.length);
  const samples = chosen.map(async (same): Promise<Work> => {
    const [{ method, url, concurrency }] = same;
    const generator = new Generator({
      ...targetOf({ url }, ''),
      // With a body, targetOf would add a media type that the tool did not send.
      requests: same
        .slice(0, mostRequests)
        .flatMap(({ body, concurrency: _, mayWrite: __, ...rest }) =>
          targetOf(rest, '').requests.map((each) => ({ ...each, body })),
        ),
      hasManyPaths: same.some((each) => each.url !== url),
      concurrency: Math.ceil((concurrency ?? MOST.requests) / chosen.length),
      rate: concurrency ? undefined : rate,
      durationMs,
      mostRequests,
    });
    await generator.runUntil(host, durationMs).finally(() => generator.close());
    return workOfSample(`${endpointOf(method, url)} after the load`, generator.result().traffic, load);
  });
  return joinWork(await Promise.all(samples)) ?? { requests: 0, isUnsampled: true };
}

function workOfSample(name: string, { requests, errors = 0, statuses, kinds, contents }: Traffic, load: Work): Work {
  const failed = errors - (statuses?.get(TOO_MANY_REQUESTS) ?? 0);
  // hey takes an answer that breaks off for a success, and of two tools only one is read.
  const uncounted = load.errors === 0 ? failed : 0;
  // The pages of failures are of other kinds.
  const ofFailures = uncounted > 0 ? new Map([['requests that failed or broke off', uncounted]]) : undefined;
  const sample = { requests: (contents?.answers ?? 0) + uncounted, contents, kinds: errors ? ofFailures : kinds };
  return {
    requests: 0,
    sampledAfterLoad: new Map([[name, sample]]),
    failedAfterLoad: load.requests > 0 ? undefined : { total: requests, failed },
  };
}
