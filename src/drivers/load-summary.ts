import { partsIn } from '../measure/breakdown';
import { isMissing, isSeries } from '../measure/fields';
import { mean, percentile } from '../measure/series';
import { shortSessionsIn } from '../measure/sessions';
import { type Checks, contentsIn, type Work } from '../measure/work';
import type { Output } from './driver';

export interface Judged {
  readonly wanted: readonly string[];
  readonly by: readonly string[];
}

/** The few figures by which two loads of one side can be compared. NaN where one is unknown. */
export interface LoadSummary {
  /** Of an iteration towards the end of the load, since a queue that begins empty takes a while to fill. */
  readonly lateMs: number;
  readonly meanMs: number;
  readonly tailMs: number;
  /** The times that metrics read, and the steadier ones also for each endpoint if they do. */
  readonly judgedMs: ReadonlyMap<string, number>;
  /** The requests, iterations or checks that failed most often. */
  readonly failed: { readonly count: number; readonly share: number };
  /** Only its WebSocket sessions. */
  readonly sessions: Work;
  /** By what an answer may have, such as a status or a JSON field: the share that had it, of how many, and the endpoint. */
  readonly answers: ReadonlyMap<string, { readonly share: number; readonly total: number; readonly of?: string }>;
}

const FEWEST_LATE = 30;
const STEADY_FIELD = /^(mean|median|p[1-8]\d|p9[0-5])$/;

export const isTail = (field: string): boolean => /^p9[6-9]/.test(field);

export function summaryOf(output: Partial<Output> = {}, judged?: Judged): LoadSummary {
  const { pace, latency, attempts = [], work } = output;
  const late = latency && !latency.weights && latency.values.subarray(-Math.ceil(latency.values.length / 3));
  const growth = latency && late && late.length >= FEWEST_LATE ? mean({ values: late }) / mean(latency) : 1;
  const [failed = { count: 0, share: 0 }] = [...attempts, work?.checks]
    .flatMap((each) => (each?.total ? { count: each.failed, share: each.failed / each.total } : []))
    .sort((left, right) => right.share - left.share);
  return {
    lateMs: (pace?.iterationMs ?? Number.NaN) * growth,
    meanMs: (work?.requestMs ?? Number.NaN) / (work?.requests ?? 0),
    tailMs: latency ? percentile(latency, 98) : Number.NaN,
    judgedMs: new Map(judged && timesIn(output, judged)),
    failed,
    sessions: { requests: 0, sessionsByMessages: work?.sessionsByMessages },
    answers: work ? answersIn(work) : new Map(),
  };
}

/** Reads what failed most often in one of the loads. A session counts as cut short by the same limit in all of them. */
export function failuresAmong(loads: readonly LoadSummary[]): (load: LoadSummary) => LoadSummary['failed'] {
  const shortIn = shortSessionsIn([loads.map(({ sessions }) => sessions)]);
  return ({ failed, sessions }) => {
    const short = shortIn(sessions);
    return short.failed > failed.share * short.total
      ? { count: short.failed, share: short.failed / short.total }
      : failed;
  };
}

function answersIn(work: Work): LoadSummary['answers'] {
  const { requests, statuses = new Map(), ownFailures = new Map<string, Checks>() } = work;
  const all: { name: string; had: number; total: number; of?: string }[] = [
    ...[...statuses].map(([status, had]) => ({ name: `status ${status}`, had, total: requests })),
    ...contentsIn(work).flatMap(([of, { withErrors, filled, answers }]) =>
      [['an error', withErrors] as const, ...filled].map(([name, had]) => ({
        name: name + of,
        had,
        total: answers,
        of,
      })),
    ),
    ...[...ownFailures].map(([name, { failed, total }]) => ({ name: `"${name}"`, had: failed, total })),
  ];
  return new Map(
    all.flatMap(({ name, had, total, of }) => (total > 0 ? [[name, { share: had / total, total, of }]] : [])),
  );
}

function timesIn({ fields, breakdown }: Partial<Output>, { wanted, by }: Judged): [string, number][] {
  const parts = by.flatMap((each) => [...partsIn(breakdown, each)]);
  return wanted.flatMap((name) =>
    [['', { fields }] as const, ...parts].flatMap(([part, each]): [string, number][] => {
      const field = each.fields?.(name);
      if (!field || isMissing(field)) return [];
      const label = part ? `${name} of ${part}` : name;
      if (isSeries(field)) return [[label, percentile(field, 90)]];
      return STEADY_FIELD.test(name) || (!part && isTail(name)) ? [[label, field.value]] : [];
    }),
  );
}
