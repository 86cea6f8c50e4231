import * as z from 'zod';
import { MOST } from '../limits';
import { readAlternatives } from '../measure/bar';
import { parseFormula } from '../measure/formula';
import { PAIRING_NAMES, PAIRINGS } from '../pairings/pairings';
import { imageSchema } from '../rigs/images';
import { RIGS } from '../rigs/rigs';
import { atMostOneOf, exactlyOneOf } from '../settings/rules';
import {
  filledMap,
  filledText,
  fixedDuration,
  identifier,
  listOf,
  readableBy,
  SCALAR,
  section,
  shortFor,
  text,
  textMap,
  wholeNumber,
} from '../settings/values';
import { commands, steps } from '../steps/steps';
import { listed } from '../words';
import { benchmarkSchema } from './benchmark-schema';

const rigNames = RIGS.map(({ name }) => name);
const rigOptions = RIGS.flatMap(({ name, options }) => (options ? [section({ [name]: options.nullable() })] : []));

const formula = readableBy(parseFormula);

const metric = section({
  value: formula.describe('The formula, such as `warm.p95`.'),
  bar: z
    .preprocess((value) => (value === null ? [] : value), listOf(readableBy(readAlternatives)))
    .refine((bars) => bars.length > 0, 'bar is empty. Write one, such as "under 10% higher", or remove it.')
    .optional()
    .describe('A bar such as `under 10% higher`, or a list of them. Without one the metric is only reported.'),
  since: shortFor(
    'ref',
    section({
      ref: filledText.describe('`latest-tag`, or any git ref.'),
      bar: readableBy(readAlternatives).describe('How much worse than that ref the metric may get in all.'),
    }).meta({ id: 'since' }),
  )
    .optional()
    .describe('`{ref, bar}`: also compare with a release, to [catch slow creep](history.md#creep).'),
  by: filledText
    .optional()
    .describe(
      "[A row for each](endpoints.md) `endpoint`, `scenario`, `group`, other k6 tag, or `name` in a tool's output.",
    ),
  unit: filledText
    .optional()
    .describe(
      'The unit that the value is in: `ns` to `h`, `B` to `GiB`, or your own. `"%"` shows a fraction as a percentage. Request fields bring theirs.',
    ),
  better: z
    .enum(['lower', 'higher'])
    .optional()
    .describe('Times and sizes default to `lower`, and units ending in `/s` to `higher`.'),
  only: listOf(filledText)
    .optional()
    .describe(
      'The variants that it applies to. An absolute bar judges each of them; without `only`, the candidate alone.',
    ),
  compare: z
    .tuple([filledText, filledText], 'Write two variants: [baseline, candidate].')
    .optional()
    .describe('`[A, B]`: another pair than baseline and candidate.'),
  'every-run': z.boolean().optional().describe('Check an absolute bar in every measured run, with no statistics.'),
  delta: z.enum(['percent', 'ratio']).optional().describe('`ratio` shows 400× instead of a percentage.'),
  detail: listOf(formula)
    .optional()
    .describe(
      'Formulas to show beside the value: their mean, or their range over the rounds if the value combines several fields.',
    ),
}).meta({ id: 'metric' });

const rounds = section({
  min: wholeNumber(1).optional().describe('The rounds that run before anything is judged. Default 3.'),
  max: wholeNumber(1).optional().describe('The most rounds that run. Default 12.'),
  discard: wholeNumber(0).optional().describe('Unmeasured rounds first. Default 1, or 0 when `max` is below 3.'),
}).meta({ id: 'rounds' });

const variables = z
  .record(identifier, text)
  .refine(
    (map) => Object.keys(map).length <= MOST.variables,
    `There may be ${MOST.variables} variables here. Put the data in a file.`,
  );

const variant = section({
  vars: variables.optional().describe('Its variables.'),
  ref: filledText.optional().describe('`base` or any git ref, whose checkout it is built and deployed from.'),
  recorded: filledMap(z.string(), filledText)
    .optional()
    .describe('Metric label → a fixed value. Such a variant is never deployed.'),
})
  .superRefine(atMostOneOf(['vars', 'recorded']))
  .superRefine(atMostOneOf(['ref', 'recorded']))
  .meta({ id: 'variant' });

const axis = z.union([
  z.array(text).min(1, 'This is empty. Add at least one value.'),
  filledMap(z.string(), variables.nullable()),
]);

const table = section({
  title: filledText.describe('Its heading, and its name in a template.'),
  metrics: listOf(filledText).optional().describe('Labels, in order. Default: all.'),
  rows: listOf(filledText).optional().describe('Dimensions down: `metric`, `variant`, `stage`, or an axis.'),
  columns: listOf(filledText)
    .optional()
    .describe(
      'Dimensions across; `variant` also gives the delta. Default `variant`, or `metric` if the rows have that.',
    ),
  where: textMap.optional().describe('Dimension → the one value to keep.'),
}).meta({ id: 'table' });

export const settings = section({
  title: filledText.optional().describe("The report's name."),
  cluster: z
    .union([z.enum(rigNames), ...rigOptions])
    .optional()
    .describe(
      `Where the system runs: ${listed(
        RIGS.map(({ name, summary }) => `\`${name}\` (${summary})`),
        'or',
      )}.`,
    ),
  build: commands.optional().describe('Commands that run once for each revision, before its images are built.'),
  images: listOf(shortFor('tag', imageSchema))
    .optional()
    .describe('[Images](#images) to build or pull before anything is timed.'),
  vars: variables.optional().describe('Default variables. A value may name other variables.'),
  ports: listOf(identifier).optional().describe('Names of more variables like `$PORT`.'),
  secrets: listOf(identifier)
    .optional()
    .describe('Names of environment variables. They become variables, and are masked in every output.'),
  gates: filledMap(identifier, z.tuple([text, text], 'A gate has two values. Write [off value, on value].'))
    .optional()
    .describe('`NAME: [off value, on value]`. Makes the variants `Gates off` and `Gates on`.'),
  variants: filledMap(z.string(), variant.nullable())
    .optional()
    .describe(
      'Instead of `gates`: label → `{vars, ref}` or [`{recorded}`](#recorded-variants). The first is the baseline and the last the candidate.',
    ),
  sweep: filledMap(
    identifier,
    z.preprocess((value) => (typeof value === 'object' ? value : [value]), axis).meta({ or: [SCALAR] }),
  )
    .optional()
    .describe('Axis → a list of values, or → `{label: vars}`. Each [cell](sweeps.md) adds rows.'),
  exclude: listOf(filledMap(z.string(), text))
    .optional()
    .describe('Cells, or variants within cells, to leave out of a sweep.'),
  setup: steps.optional().describe('[Steps](#steps) that run once.'),
  deploy: steps.optional().describe('Steps that start the system, in every run.'),
  switch: steps
    .optional()
    .describe('With [`pairing: switch`](switch.md), steps that put the running system on a side.'),
  undeploy: steps.optional().describe('Steps at the end of every run, before perf-gate removes anything.'),
  teardown: steps.optional().describe('Steps that always run at the end.'),
  expose: z
    .record(identifier, filledText)
    .optional()
    .describe('Variable → `service:port`. The variable becomes the URL of that service.'),
  benchmarks: filledMap(identifier, benchmarkSchema).describe(
    'Name → [a benchmark](benchmarks.md). Names hold letters, digits and `_`.',
  ),
  metrics: filledMap(z.string(), shortFor('value', metric)).describe(
    'Label → [a metric](metrics.md), or only its formula.',
  ),
  tables: listOf(table).optional().describe('[Tables](sweeps.md#tables) of your own.'),
  template: filledText.optional().describe('A Markdown file with [your prose](sweeps.md#template) around the numbers.'),
  rounds: z
    .union([wholeNumber(1), rounds])
    .optional()
    .describe('[How many rounds](#rounds) run, as `{min, max, discard}` or as one number.'),
  pairing: z
    .enum(PAIRING_NAMES)
    .optional()
    .describe(
      `${listed(
        PAIRINGS.map(({ name, summary }) => `\`${name}\` (${summary})`),
        'or',
      )}.`,
    ),
  budget: fixedDuration
    .optional()
    .describe('A limit on the time of the whole gate, such as `10m`. Cleaning up does not count.'),
  'on-inconclusive': z
    .enum(['auto', 'block', 'allow'])
    .optional()
    .describe(
      'Whether an [INCONCLUSIVE](verdicts.md#when-inconclusive-blocks) blocks: `auto` (default), `block` or `allow`.',
    ),
}).superRefine(exactlyOneOf(['gates', 'variants'], 'The config'));

/** The file as written, with short forms spelt out. */
export type Settings = z.output<typeof settings>;
export type MetricSettings = z.output<typeof metric>;
export type TableSettings = z.output<typeof table>;
