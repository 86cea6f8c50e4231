import type { RequestTally } from './breakdown';
import type { Contents, Traffic } from './requests';
import { percentile } from './series';

const STALL = { leastMs: 500, medians: 50 };

/** Among a step's counts, a number with nothing to say what it is. */
export const BARE_NUMBER = 'the printed number';

export interface Checks {
  readonly total: number;
  readonly failed: number;
  /** For an endpoint: every answer said that there is no such thing. */
  readonly isUnknown?: boolean;
  /** For an endpoint: the size of all its answers, and their statuses. */
  readonly bytes?: number;
  readonly statuses?: ReadonlyMap<number, number>;
  readonly sizes?: RequestTally['sizes'];
  readonly polls?: RequestTally['polls'];
}

export interface Logged {
  readonly count: number;
  readonly example?: string;
}

/** What a load made the system do in one run. Two sides' times can be compared only if this is alike. */
export interface Work {
  readonly requests: number;
  readonly errors?: number;
  /** By HTTP status. */
  readonly statuses?: ReadonlyMap<number, number>;
  readonly bytes?: number;
  readonly iterations?: number;
  /** The time that the iterations took in all. */
  readonly iterationMs?: number;
  /** The time spent on connections and handshakes, and that on the requests themselves. */
  readonly connectMs?: number;
  readonly requestMs?: number;
  /** The part of the latter that went to requests which took far longer than the usual one. */
  readonly stalledMs?: number;
  /** The time that probes waited before their clock began. */
  readonly uncountedMs?: number;
  /** The time in `before-each`, beside that of the iterations themselves. */
  readonly beforeEach?: { readonly count: number; readonly ms: number; readonly timedMs: number };
  readonly fastestMs?: number;
  /** From a tool that gives no fastest time. */
  readonly medianMs?: number;
  /** The length of the load times its connections, for a tool that does not count the requests that hang. */
  readonly offeredMs?: number;
  /** For such a tool that does not tell its connections. Its load lasts as long on each side. */
  readonly omitsHangs?: boolean;
  /** The requests, and how many were lost with a connection. A server without keep-alive causes that too. */
  readonly unanswered?: Checks;
  /** The iterations that k6 gave up on at the end. */
  readonly cutOff?: number;
  /** Those of them that had long been waiting for an answer. */
  readonly stuck?: number;
  /** The WebSocket sessions by how many messages they got. */
  readonly sessionsByMessages?: ReadonlyMap<number, number>;
  /** The mean length of those sessions, where the latency is that of other requests. */
  readonly sessionMs?: number;
  /** The connections that were opened after each user's first. */
  readonly reconnections?: number;
  /** The tool leaves out the requests that got no answer. */
  readonly omitsFailures?: boolean;
  /** The errors that a script logged, or that a command printed. */
  readonly logged?: Logged & { readonly byMessage?: ReadonlyMap<string, Logged> };
  /** All that a load script printed beside its report. */
  readonly printedLines?: Work['logged'];
  /** The system's processes and containers that were there at the start of the load, and not at its end. */
  readonly endedProcesses?: number;
  readonly executions?: number;
  /** How many of a command's executions left processes behind. */
  readonly leftRunning?: number;
  /** How long a command's executions took in all. */
  readonly commandMs?: number;
  /** The benchmarks that a tool has a result for. */
  readonly resultNames?: readonly string[];
  /** A command's latest report. An exact one would not come out the same by chance. */
  readonly report?: { readonly hash: string; readonly isExact: boolean };
  /** For a command that was repeated. */
  readonly fastestRepeatMs?: number;
  /** For a command that is only timed: the size of its stdout. */
  readonly printedBytes?: number;
  /** For such a command: how many lines it printed, how many were read, and those of them that only tell an outcome. */
  readonly replyLines?: {
    readonly total: number;
    readonly read: number;
    readonly byMessage?: ReadonlyMap<string, Logged>;
  };
  /** For such a command: the counts of work in its last line. */
  readonly closingCounts?: string;
  /** For such a command: the size of the files that it is known to have written. */
  readonly writtenBytes?: number;
  /** The amounts in a program's own fields that no metric reads: those whose names tell of failures, and the others. */
  readonly failureFields?: ReadonlyMap<string, number>;
  readonly resultFields?: ReadonlyMap<string, number>;
  /** The counts of work done in text that is meant for people, or beside a benchmark's time. */
  readonly printedCounts?: ReadonlyMap<string, number>;
  /** How far the system's own counts of work and of backlogs rose. */
  readonly systemCounts?: ReadonlyMap<string, number>;
  /** By a counter and its label for an outcome, how far it rose. */
  readonly scrapedOutcomes?: ReadonlyMap<string, number>;
  /** The answers by their media type and by where they redirect to, or the results by their unit and outcome. */
  readonly kinds?: ReadonlyMap<string, number>;
  readonly contents?: Contents;
  /** Under k6: what a sample of each endpoint's good answers had. */
  readonly sampledByEndpoint?: ReadonlyMap<string, Work>;
  /** Under k6: by endpoint, what the answers to setup() had, and what those to teardown() counted. */
  readonly aroundTheLoad?: ReadonlyMap<string, Work>;
  /** By endpoint, what a load tool's request got when it was sent again. It does not show what happens only under load. */
  readonly sampledAfterLoad?: ReadonlyMap<string, Work>;
  /** None of the load's answers could be sampled, also not by sending its requests again. */
  readonly isUnsampled?: boolean;
  /** How those requests went, if the tool's own count of failures was not read. */
  readonly failedAfterLoad?: Checks;
  /** For a client that tells no sizes: all that ghz read, or the answers that curl printed. */
  readonly receivedBytes?: number;
  /** The size of the smallest good answer. */
  readonly leastBytes?: number;
  /** Received over WebSockets and gRPC streams. */
  readonly messages?: number;
  readonly sentMessages?: number;
  /** How often a user sent a message and then got one, and the time in between in all. */
  readonly replies?: { readonly count: number; readonly ms: number };
  /** For output of no known tool: how many values the metrics found, in how many lines, and among how many different words. */
  readonly printed?: { readonly values: number; readonly lines: number; readonly words?: number };
  /** For such output: the statuses that it printed, and how many were no success. */
  readonly printedStatuses?: Checks;
  /** For such output: the rows with a field such as "success", and how many of them failed. */
  readonly outcomes?: Checks;
  /** By field, how many samples a series that a metric reads had. */
  readonly samples?: ReadonlyMap<string, number>;
  /** By field, the lowest value of such a series. */
  readonly lowest?: ReadonlyMap<string, number>;
  /** By the group of a regex, how often each unit was printed after it. */
  readonly units?: ReadonlyMap<string, ReadonlyMap<string, number>>;
  readonly checks?: Checks;
  readonly checksByName?: ReadonlyMap<string, Checks>;
  /** By metric, the failures that a k6 script counts itself. */
  readonly ownFailures?: ReadonlyMap<string, Checks>;
  /** By metric, a k6 script's other rates, where false counts as failed. */
  readonly ownRates?: ReadonlyMap<string, Checks>;
  /** By a gauge's field, the replicas that were scraped, and how many of them lacked it. */
  readonly replicas?: ReadonlyMap<string, Checks>;
  /** The requests, and how many of them failed. */
  readonly byEndpoint?: ReadonlyMap<string, Checks>;
  /** The metrics whose k6 thresholds were crossed. */
  readonly crossed?: readonly string[];
}

export function workOf(traffic: Traffic): Work {
  const { requests, errors, statuses, bytes, connectMs, kinds, contents, leastBytes, latency } = traffic;
  const msBeyond = (limit: number): number =>
    latency.values.reduce((total, ms, index) => total + (ms > limit ? ms * (latency.weights?.[index] ?? 1) : 0), 0);
  // The median takes a sort, which most loads can do without.
  const stalledMs = msBeyond(STALL.leastMs) && msBeyond(stallLimitOf(percentile(latency, 50)));
  return {
    requests,
    errors,
    statuses,
    bytes,
    connectMs,
    kinds,
    contents,
    leastBytes,
    requestMs: msBeyond(0),
    stalledMs,
    fastestMs: latency.values.length > 0 ? latency.values.reduce((least, ms) => Math.min(least, ms)) : undefined,
  };
}

/** The requests, without those that failed with no status. */
export function answersIn({ requests, errors = 0, statuses }: Work): number {
  const withStatus = [...(statuses?.values() ?? [requests])].reduce((total, count) => total + count, 0);
  return Math.max(Math.min(requests, withStatus), requests - errors);
}

/** Each sample of bodies, after words such as " for GET /cart" if it is one endpoint's. */
export function contentsIn(work: Work): [string, Contents][] {
  const ofEndpoints = [...(work.sampledByEndpoint ?? [])].map(([name, each]) => [` for ${name}`, each] as const);
  return [['', work] as const, ...ofEndpoints].flatMap(([of, { contents }]) => (contents ? [[of, contents]] : []));
}

export function stallLimitOf(medianMs: number): number {
  return Math.max(STALL.leastMs, STALL.medians * medianMs);
}

/** The work of several repeats: counts are added up, and of anything else the last is kept. */
export function joinWork(all: readonly Work[]): Work | undefined {
  return all.reduce<Work | undefined>(added, undefined);
}

function added<T>(earlier: T | undefined, later: T | undefined): T | undefined {
  if (earlier === undefined || later === undefined) return later ?? earlier;
  if (typeof earlier === 'number' && typeof later === 'number') return (earlier + later) as T;
  if (earlier instanceof Map && later instanceof Map) {
    const keys = [...earlier.keys(), ...later.keys()];
    return new Map(keys.map((key) => [key, added(earlier.get(key), later.get(key))])) as T;
  }
  if (typeof later !== 'object' || Array.isArray(later)) return later;
  const keys = Object.keys({ ...earlier, ...later } as object) as (keyof T)[];
  return Object.fromEntries(keys.map((key) => [key, added(earlier?.[key], later?.[key])])) as T;
}
