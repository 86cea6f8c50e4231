import * as z from 'zod';
import { FORMAT_NAMES } from '../formats/formats';
import { compilePattern } from '../formats/regex';
import { collector } from './collector-schema';
import { atMostOneOf, exactlyOneOf, onlyBeside } from './rules';
import { steps } from './step-schema';
import {
  count,
  countFromZero,
  duration,
  filledMap,
  filledText,
  fixedDuration,
  identifier,
  listOf,
  moment,
  rate,
  readableBy,
  section,
  share,
  shortFor,
  text,
  textMap,
  url,
} from './values';

const placement = {
  from: z.enum(['runner', 'cluster']).optional(),
  parallelism: count.optional(),
  image: filledText.optional(),
};

const k6 = section({ script: filledText, env: textMap.optional(), args: listOf(text).optional(), ...placement });

const STATUS = 'Write an HTTP status such as 200, or a list of them.';
const statuses = listOf(z.int(STATUS).min(200, STATUS).max(599, STATUS));

const http = section({
  url,
  method: filledText.optional(),
  headers: textMap.optional(),
  body: text.optional(),
  json: z.unknown().optional(),
  bodies: filledText.optional(),
  expect: statuses.optional(),
  concurrency: count.optional(),
  rate: rate.optional(),
  duration: duration.optional(),
  requests: count.optional(),
  timeout: duration.optional(),
  ...placement,
})
  .superRefine(atMostOneOf(['body', 'json', 'bodies']))
  .superRefine(atMostOneOf(['duration', 'requests']));

const probe = section({
  url,
  headers: textMap.optional(),
  count: count.optional(),
  discard: countFromZero.optional(),
  ignore: statuses.optional(),
  timeout: duration.optional(),
  'before-each': steps.optional(),
  'after-each': steps.optional(),
});

const timedStep = section({ at: moment, run: filledText, timeout: fixedDuration.optional() });

const parse = section({
  format: z.enum(FORMAT_NAMES).optional(),
  regex: readableBy(compilePattern).optional(),
  from: filledText.optional(),
}).superRefine(exactlyOneOf(['format', 'regex'], 'parse'));

/** `{format: {regex}}` is the long way to write `{regex}`. */
function liftRegex(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('format' in value)) return value;
  const { format, ...rest } = value;
  return typeof format === 'object' && format !== null && 'regex' in format ? { ...rest, ...format } : value;
}

const drivers = {
  k6: shortFor('script', k6).optional(),
  http: shortFor('url', http).optional(),
  probe: shortFor('url', probe).optional(),
  run: filledText.optional(),
  stages: filledMap(
    z.string(),
    z.preprocess((value) => value ?? [], steps),
  ).optional(),
};

export type DriverKind = keyof typeof drivers;
export const DRIVER_KINDS = Object.keys(drivers) as DriverKind[];

export const benchmark = section({
  ...drivers,
  parse: z.preprocess(liftRegex, shortFor('format', parse)).optional(),
  repeat: count.optional(),
  timeout: fixedDuration.optional(),
  'before-each': steps.optional(),
  'after-each': steps.optional(),
  before: steps.optional(),
  after: steps.optional(),
  during: listOf(timedStep).optional(),
  collect: filledMap(identifier, collector).optional(),
  once: z.boolean().optional(),
  only: listOf(filledText).optional(),
  warmup: duration.optional(),
  'max-errors': z.union([share, z.record(z.string(), share)]).optional(),
  'allow-restarts': z.boolean().optional(),
})
  .superRefine(exactlyOneOf(DRIVER_KINDS, 'A benchmark'))
  .superRefine(onlyBeside('run', ['parse', 'repeat', 'timeout', 'before-each', 'after-each']))
  .superRefine(onlyBeside(['k6', 'http', 'run'], ['warmup']))
  .superRefine(atMostOneOf(['stages', 'during']));

export type BenchmarkSettings = z.output<typeof benchmark>;
export type K6Settings = z.output<typeof k6>;
export type HttpSettings = z.output<typeof http>;
export type ParseSettings = z.output<typeof parse>;
export type ProbeSettings = z.output<typeof probe>;
export type TimedStep = z.output<typeof timedStep>;
