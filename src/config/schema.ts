import * as z from 'zod';
import { parseFormula } from '../metrics/formula';
import { readBarWords } from '../verdict/bar';
import { benchmark } from './benchmark-schema';
import { atMostOneOf, exactlyOneOf, onlyBeside } from './rules';
import { steps } from './step-schema';
import {
  filledMap,
  filledText,
  fixedDuration,
  identifier,
  listOf,
  readableBy,
  section,
  service,
  shortFor,
  text,
  textMap,
  wholeNumber,
} from './values';

export const PAIRINGS = ['flip', 'interleave'] as const;

const kind = section({ config: filledText.optional(), 'node-image': filledText.optional() });

const image = section({
  tag: filledText,
  build: filledText.optional(),
  file: filledText.optional(),
  args: textMap.optional(),
  push: z.boolean().optional(),
}).superRefine(onlyBeside('build', ['file', 'args', 'push']));

const formula = readableBy(parseFormula);

const metric = section({
  value: formula,
  bar: z
    .preprocess((value) => (value === null ? [] : value), listOf(readableBy(readBarWords)))
    .refine((bars) => bars.length > 0, 'bar is empty. Write one, such as "under 10% higher", or remove it.')
    .optional(),
  unit: filledText.optional(),
  better: z.enum(['lower', 'higher']).optional(),
  only: listOf(filledText).optional(),
  compare: z.tuple([filledText, filledText], 'Write two variants: [baseline, candidate].').optional(),
  'every-run': z.boolean().optional(),
  delta: z.enum(['percent', 'ratio']).optional(),
  detail: listOf(formula).optional(),
});

const rounds = section({
  min: wholeNumber(1).optional(),
  max: wholeNumber(1).optional(),
  discard: wholeNumber(0).optional(),
});

const variables = z.record(identifier, text);

const variant = section({
  vars: variables.optional(),
  ref: filledText.optional(),
  recorded: filledMap(z.string(), filledText).optional(),
})
  .superRefine(atMostOneOf(['vars', 'recorded']))
  .superRefine(atMostOneOf(['ref', 'recorded']));

const axis = z.union([
  z.array(text).min(1, 'This is empty. Add at least one value.'),
  filledMap(z.string(), variables.nullable()),
]);

const table = section({
  title: filledText,
  metrics: listOf(filledText).optional(),
  rows: listOf(filledText).optional(),
  columns: listOf(filledText).optional(),
  where: textMap.optional(),
});

export const settings = section({
  title: filledText.optional(),
  cluster: z.union([z.enum(['kind', 'existing', 'none']), section({ kind: kind.nullable() })]).optional(),
  images: listOf(shortFor('tag', image)).optional(),
  vars: variables.optional(),
  secrets: listOf(identifier).optional(),
  gates: filledMap(identifier, z.tuple([text, text], 'A gate has two values. Write [off value, on value].')).optional(),
  variants: filledMap(z.string(), variant.nullable()).optional(),
  sweep: filledMap(
    identifier,
    z.preprocess((value) => (typeof value === 'object' ? value : [value]), axis),
  ).optional(),
  exclude: listOf(filledMap(z.string(), text)).optional(),
  setup: steps.optional(),
  deploy: steps.optional(),
  teardown: steps.optional(),
  expose: z.record(identifier, service).optional(),
  benchmarks: filledMap(identifier, benchmark),
  metrics: filledMap(z.string(), shortFor('value', metric)),
  tables: listOf(table).optional(),
  template: filledText.optional(),
  rounds: z.union([wholeNumber(1), rounds]).optional(),
  pairing: z.enum(PAIRINGS).optional(),
  budget: fixedDuration.optional(),
  'on-inconclusive': z.enum(['auto', 'block', 'allow']).optional(),
}).superRefine(exactlyOneOf(['gates', 'variants'], 'The config'));

/** The file as written, with short forms spelt out. */
export type Settings = z.output<typeof settings>;
export type MetricSettings = z.output<typeof metric>;
export type Image = z.output<typeof image>;
export type Pairing = (typeof PAIRINGS)[number];
export type TableSettings = z.output<typeof table>;
