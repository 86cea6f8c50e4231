import * as z from 'zod';

// Objects are loose and additions have defaults, so that a file opens whole in earlier and later releases of its format.

export const FORMAT = 1;
/** The reason of a row that another row's verdict cut short. */
export const STOPPED = 'stopped';

/** The reason of a row that was judged without an interval. */
export const SINGLE_MEASUREMENT = 'single measurement, no confidence';

/** The reasons of a row that `by` gave and that is not judged. */
export const [NEW, GONE, FEW_SAMPLES] = ['new', 'gone', 'too few samples'];

/** The container of a cost that is that of the whole system. */
export const ALL_CONTAINERS = '(all)';

/** Ends the reason of an undecided row that more rounds would not settle. */
export const IN_VAIN = 'more rounds would hardly help';
export const UNSTEADY = 'it seems to behave differently from one deployment to the next';

export const WORST_FIRST = ['error', 'fail', 'inconclusive', 'pass'] as const;

const verdict = z.enum(WORST_FIRST);
const byVariant = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string(), value);

const row = z.looseObject({
  metric: z.string(),
  cell: z.record(z.string(), z.string()),
  unit: z.string().nullable(),
  bar: z.string().nullable(),
  baseline: z.string().nullable(),
  candidate: z.string().nullable(),
  values: byVariant(z.number().nullable()),
  delta: z.number().nullable(),
  scale: z.enum(['relative', 'difference', 'absolute']).nullable(),
  interval: z.tuple([z.number(), z.number()]).nullable(),
  samples: byVariant(z.array(z.number().nullable())),
  rounds: z.number(),
  verdict: verdict.nullable(),
  blocking: z.boolean(),
  reason: z.string().nullable(),
  /** The bar's short form. */
  barLabel: z.string().optional(),
  /** Where the bar lies, on its own scale, which is not `scale` once a relative bar has met a zero. */
  limits: z
    .object({
      scale: z.enum(['relative', 'difference', 'absolute']),
      at: z.array(z.number()),
      /** For each, 1 where the value must stay below it. */
      sides: z.array(z.literal([1, -1])).optional(),
    })
    .optional(),
  /** The key of `cell` that holds its endpoint, or whatever else its metric has a row for. */
  by: z.string().optional(),
  /** Its baseline is a release. `of` is the metric that has the `since`, and `base` that one's baseline. */
  since: z.object({ of: z.string(), base: z.string() }).optional(),
  /** It has `by`, and surely changed by 5% or more. */
  moved: z.boolean().optional(),
  /** It or its fastest answer is far better in every round, which no bar asked for, and only the timings of the work were seen. */
  uncheckedGain: z.boolean().optional(),
  /** Its load tool shows no answers, and none could be sampled after the load. */
  unseenAnswers: z.boolean().optional(),
  better: z.enum(['lower', 'higher']).optional(),
  /** The variant that an absolute bar's interval is of. */
  judged: z.string().optional(),
  everyRun: z.boolean().optional(),
  /** The variants whose value comes from the config. */
  recorded: z.array(z.string()).optional(),
  /** The value is over all runs, and stands under each variant that went into it. */
  total: z.boolean().optional(),
  /** What it takes to join a total with the same total of other cells and shards. */
  tally: z
    .object({
      formula: z.string(),
      factor: z.number(),
      sums: z.array(z.number()).nullable(),
      fault: z.string().optional(),
      /** A cell ended before the fewest rounds. */
      isCutShort: z.boolean(),
      limits: z.array(z.object({ side: z.literal([1, -1]), at: z.number(), strict: z.boolean() })),
    })
    .optional(),
  /** Rounds, from 1, that the estimate leaves out. */
  setAside: z.array(z.number()).optional(),
  /** The standard deviation of one round, as a fraction. */
  noise: z.number().optional(),
  /** Why a variant that the metric applies to has no value. */
  missing: byVariant(z.string()).optional(),
  /** Its numbers come from a run with too many failures, or another flaw. */
  unsound: z.boolean().optional(),
  deltaStyle: z.enum(['percent', 'ratio']).optional(),
  details: z
    .array(
      z.object({
        label: z.string(),
        unit: z.string(),
        /** The mean over the rounds. */
        values: byVariant(z.number().nullable()),
        /** The least and the most of a round. Given where the metric's formula would not make its value from the means. */
        ranges: byVariant(z.tuple([z.number(), z.number()]).nullable()).optional(),
      }),
    )
    .optional(),
});

/** Samples in few enough points to draw. A distribution's x is a percentile, and a trace's the number of a sample. */
const figure = z.looseObject({
  kind: z.string(),
  name: z.string(),
  cell: z.record(z.string(), z.string()),
  unit: z.string(),
  points: byVariant(z.array(z.tuple([z.number(), z.number()]))),
});

/** Two sides' CPU profiles, compared. Amounts are for one request, or for the whole load where it has none. */
const profile = z.looseObject({
  benchmark: z.string(),
  cell: z.record(z.string(), z.string()),
  /** Why there is no comparison. */
  failure: z.string().optional(),
  unit: z.string().default('ms'),
  per: z.string().default('request'),
  /** Those that explain a rise, the largest first. */
  functions: z
    .array(
      z.object({
        name: z.string(),
        file: z.string().optional(),
        line: z.number().optional(),
        caller: z.string().optional(),
        added: z.number(),
      }),
    )
    .default([]),
  /** Latency rose by far more than CPU time did. */
  isWaiting: z.boolean().optional(),
  /** The call tree, each frame after its parent: the parent's index, the name, and the baseline's and the candidate's amount. */
  frames: z.array(z.tuple([z.int(), z.string(), z.number(), z.number()])).default([]),
});

const commitName = z.object({ commit: z.string(), subject: z.string() });

/** What `bisect` found. The rows beside it are those of its last comparison. */
const bisection = z.looseObject({
  outcome: z.enum(['found', 'none', 'gradual', 'skipped']),
  commit: z.string().nullable(),
  subject: z.string().nullable(),
  /** The change lies after the first, and up to the second. */
  range: z.tuple([z.string(), z.string()]).nullable(),
  /** Each commit that was held against the good one, oldest first. */
  steps: z.array(
    commitName.extend({
      verdict: z.enum(['good', 'bad', 'skipped']),
      delta: z.number().nullable(),
      rounds: z.number(),
      reason: z.string().nullable(),
    }),
  ),
});

const names = z.array(z.string()).optional();
const pivot = z.object({
  title: z.string(),
  metrics: names,
  rows: names,
  columns: names,
  where: z.record(z.string(), z.string()).optional(),
});

export const results = z.looseObject({
  format: z.literal(FORMAT),
  complete: z.boolean(),
  verdict: z.enum([...verdict.options, 'none']),
  blocking: z.boolean(),
  pairing: z.string(),
  /** The sides were flipped, and are known not to be able to run at once. */
  cannotInterleave: z.boolean().optional(),
  variants: z.array(z.string()),
  rows: z.array(row),
  /** A later release may have more codes. */
  warnings: z.array<z.ZodType<{ code: string; message: string }>>(
    z.looseObject({ code: z.string(), message: z.string() }),
  ),
  title: z.string().default('Performance gate'),
  /** What ended the experiment early. */
  error: z.object({ stage: z.string(), message: z.string(), output: z.string() }).nullable().default(null),
  /** Name and text of each line that describes the rig. */
  rig: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** Where the wall time went. */
  phases: z.array(z.object({ name: z.string(), ms: z.number() })).default([]),
  figures: z.array(figure).optional(),
  /** Rows that no metric asked for, and that have no bar. */
  endpoints: z.array(row).optional(),
  costs: z.array(row).optional(),
  profiles: z.array(profile).optional(),
  /** Repeats the experiment on another machine. */
  command: z.string().optional(),
  /** Present when the baseline was measured against itself. */
  calibration: z
    .array(z.object({ metric: z.string(), noise: z.number().nullable(), smallestChange: z.number().nullable() }))
    .optional(),
  /** Every cell of the sweep, those of other shards too. */
  cells: z.array(z.record(z.string(), z.string())).optional(),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(9999) }).optional(),
  /** Shards can be merged only if they agree on it. */
  origin: z
    .object({
      command: z.string(),
      config: z.string(),
      commit: z.string().optional(),
      edits: z.string().optional(),
      refs: z.array(z.string()),
    })
    .optional(),
  /** `base` is the baseline's commit, if that is all in which the sides differ. `releases` has the commit of each variant for a `since`. */
  commits: z
    .object({ date: z.string(), subject: z.string(), base: z.string().optional(), releases: byVariant(z.string()) })
    .optional(),
  /** By metric, a hash of its formula and its benchmarks. */
  definitions: z.record(z.string(), z.string()).optional(),
  /** A sentence on what the history shows. */
  trend: z.string().optional(),
  /** A sentence from `calibrate` on the settings that would decide the bars soonest. */
  advice: z.string().optional(),
  bisection: bisection.optional(),
  /** The variants that have one gate on alone. */
  gatesAlone: names,
  tables: z.array(pivot).optional(),
  /** The author's Markdown. */
  template: z.string().optional(),
  /** What the action calls the gate. */
  gate: z.string().optional(),
  /** Why the gate did not need to run. */
  skipped: z.string().optional(),
  /** The label that lets a blocking verdict merge. */
  acceptedBy: z.string().optional(),
  /** The raw output that this run wrote, relative to the results folder. */
  files: z.array(z.string()).default([]),
});

export type Row = z.output<typeof row>;
export type Figure = z.output<typeof figure>;
export type ProfileComparison = z.output<typeof profile>;
export type Bisection = z.output<typeof bisection>;
export type Pivot = z.output<typeof pivot>;
export type Results = z.output<typeof results>;
export type Verdict = Results['verdict'];

/** Whether one of `files` is something that a step left in $ARTIFACTS. */
export function isArtifact(file: string): boolean {
  return /^runs(\/[\w-]+)+\/artifacts\/./.test(file) && !file.split('/').includes('..');
}

/** A row's metric, with its cell where it has one. */
export function nameOf({ metric, cell }: Pick<Row, 'metric' | 'cell'>): string {
  const place = Object.values(cell).join(', ');
  return place === '' ? metric : `${metric} (${place})`;
}

/** A row that compares with a release counts against a gate only if it blocks. */
export function isDecisive({ since, blocking, verdict }: Row): boolean {
  return !since || blocking || verdict === 'pass';
}

/** Those that a row applies to: they have a value, or a reason for lacking one. */
export function variantsOf({ values, missing }: Row): string[] {
  return Object.keys(values).filter((variant) => values[variant] !== null || missing?.[variant]);
}

/** Rows without a bar come last, and equals keep their order. */
export function worstFirst(rows: readonly Row[]): Row[] {
  return [...WORST_FIRST, null].flatMap((wanted) => rows.filter((each) => each.verdict === wanted));
}
