import * as z from 'zod';

export const RECORD_FORMAT = 1;

const text = z.string().max(1000);
const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
/** The logarithm of candidate over baseline, and its standard error. */
const estimate = z.object({
  log: z.number().min(-50).max(50),
  error: z.number().min(0).max(50),
  rounds: z.int().min(1).max(10_000),
});

/** What a history keeps of one gate at one commit. */
export const historyRecord = z.object({
  format: z.literal(RECORD_FORMAT),
  gate: text,
  commit,
  /** Absent where the sides were not two commits, as with gates. */
  base: commit.optional(),
  date: z.iso.datetime({ offset: true }).optional(),
  /** When it was written, which orders commits of the same second. */
  recorded: z.iso.datetime().optional(),
  subject: text.default(''),
  runner: text,
  /** The change touched none of the gate's paths. */
  skipped: z.boolean().optional(),
  metrics: z.array(
    z.object({
      name: text,
      unit: text,
      better: z.enum(['lower', 'higher']).optional(),
      /** A hash of what it measures. */
      definition: text.optional(),
      /** The candidate's. */
      value: z.number(),
      change: estimate.optional(),
      /** Against this release. */
      since: estimate.extend({ commit }).optional(),
    }),
  ),
});

export type HistoryRecord = z.output<typeof historyRecord>;
export type RecordedMetric = HistoryRecord['metrics'][number];
export type Estimate = z.output<typeof estimate>;

/** Changes are fractions. */
export interface TrendPoint {
  readonly commit: string;
  /** Its place among all the commits of the history. */
  readonly index: number;
  readonly runner: string;
  readonly value: number;
  /** Since the start of the history, or for a gate, against its baseline. */
  readonly change: number | null;
  readonly interval: readonly [number, number] | null;
}

export interface TrendEvent {
  readonly kind: 'step' | 'gap' | 'renamed' | 'changed';
  readonly commit: string;
  readonly index: number;
  readonly subject: string;
  /** Of a step. */
  readonly change?: number;
  readonly interval?: readonly [number, number];
  /** Of a metric that was renamed. */
  readonly from?: string;
}

export interface Trend {
  readonly gate: string;
  readonly name: string;
  readonly unit: string;
  readonly better?: 'lower' | 'higher';
  /** Its points add up the changes of commits. Otherwise each is what the gate bought at that commit. */
  readonly isChained: boolean;
  readonly points: readonly TrendPoint[];
  readonly events: readonly TrendEvent[];
}

export interface History {
  readonly commits: number;
  readonly metrics: readonly Trend[];
  readonly warnings: readonly string[];
}
