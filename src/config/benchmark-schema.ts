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
  NOTHING,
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
  from: z
    .enum(['runner', 'cluster'])
    .optional()
    .describe(
      "`runner`, or `cluster` for a Job in the variant's namespace. Default: `cluster` on an existing cluster or with `parallelism`, else `runner`.",
    ),
  parallelism: count
    .optional()
    .describe(
      "The pods that share the load: k6's users and rates, or `concurrency`, `rate` and `requests`. Default 1.",
    ),
  image: filledText
    .optional()
    .describe(
      "The pods' image. It needs `sh`, and `node` or else `k6` and `gzip`. Default `node:24-slim` or `grafana/k6` at the runner's k6 version.",
    ),
};

const k6 = section({
  script: filledText.describe('An ordinary k6 script. Variables are in `__ENV`.'),
  env: textMap.optional().describe('More variables for it.'),
  args: listOf(text).optional().describe('More arguments for `k6 run`.'),
  ...placement,
}).meta({ id: 'k6' });

const STATUS = 'Write an HTTP status such as 200, or a list of them.';
const statuses = listOf(z.int(STATUS).min(200, STATUS).max(599, STATUS));

const http = section({
  url: url.describe('Where the requests go.'),
  method: filledText.optional().describe('Default GET, or POST with a body.'),
  headers: textMap.optional().describe('To send with each request.'),
  body: text.optional().describe('Text to send.'),
  json: z.unknown().optional().describe('A value to send as JSON.'),
  bodies: filledText.optional().describe('A file with one body a line, sent in rotation.'),
  expect: statuses.optional().describe('The statuses that are a success. Default: below 400.'),
  concurrency: count.optional().describe('Connections. Default 10, or 256 with `rate`.'),
  rate: rate
    .optional()
    .describe('Arrivals a second. Without it, each connection sends again as soon as it is answered.'),
  duration: duration.optional().describe('When to stop. Default `10s`.'),
  requests: count.optional().describe('Instead of `duration`: how many to send.'),
  timeout: duration.optional().describe('For one request. Default `10s`.'),
  ...placement,
})
  .superRefine(atMostOneOf(['body', 'json', 'bodies']))
  .superRefine(atMostOneOf(['duration', 'requests']))
  .meta({ id: 'http' });

const probe = section({
  url: url.describe('Asked every 5 ms, from the end of `before-each`, until it answers below 400.'),
  headers: textMap.optional().describe('To send with it.'),
  count: count.optional().describe('Measured iterations. Default 10.'),
  discard: countFromZero
    .optional()
    .describe('Unmeasured ones before them. `$ITERATION` counts through both. Default 0.'),
  ignore: statuses.optional().describe('Statuses that only mean "not yet", as a refused connection does.'),
  start: z
    .enum(['first-request', 'first-answer'])
    .optional()
    .describe('`first-answer` starts the clock with the first request that is not ignored. Default `first-request`.'),
  timeout: duration.optional().describe('For one iteration. Default `30s`.'),
  'before-each': steps
    .optional()
    .describe('Steps before each iteration. perf-gate does not wait for the cluster after them.'),
  'after-each': steps.optional().describe('Steps after each iteration.'),
}).meta({ id: 'probe' });

const timedStep = section({
  at: moment.describe('How long after the load starts.'),
  run: filledText.describe('The command.'),
  timeout: fixedDuration.optional().describe('How long it may take.'),
}).meta({ id: 'timed-step' });

const parse = section({
  format: z
    .enum(FORMAT_NAMES)
    .meta({ or: [{ type: 'object', required: ['regex'] }] })
    .optional()
    .describe('The format, or the tool that wrote it.'),
  regex: readableBy(compilePattern).optional().describe('Instead of a format: each named group is a field.'),
  from: filledText.optional().describe('`stdout` (default), `stderr`, or a file that the command writes.'),
})
  .superRefine(exactlyOneOf(['format', 'regex'], 'parse'))
  .meta({ id: 'parse' });

/** `{format: {regex}}` is the long way to write `{regex}`. */
function liftRegex(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('format' in value)) return value;
  const { format, ...rest } = value;
  return typeof format === 'object' && format !== null && 'regex' in format ? { ...rest, ...format } : value;
}

const drivers = {
  k6: shortFor('script', k6).optional().describe('A k6 script.'),
  http: shortFor('url', http).optional().describe('Load from the built-in generator.'),
  probe: shortFor('url', probe).optional().describe('The time to a first good answer, for cold starts.'),
  run: filledText.optional().describe('A command to time, and to `parse`.'),
  stages: filledMap(z.string(), z.preprocess((value) => value ?? [], steps).meta({ or: [NOTHING] }))
    .optional()
    .describe('Label → steps. The collectors are read after each.'),
};

export type DriverKind = keyof typeof drivers;
export const DRIVER_KINDS = Object.keys(drivers) as DriverKind[];

export const benchmark = section({
  ...drivers,
  parse: z.preprocess(liftRegex, shortFor('format', parse)).optional().describe("How to read `run`'s output."),
  repeat: count.optional().describe('How often `run` runs in one run. Default 1.'),
  timeout: fixedDuration.optional().describe('For one repeat of `run`. Default `1h`.'),
  'before-each': steps.optional().describe('Steps before each repeat of `run`.'),
  'after-each': steps.optional().describe('Steps after each repeat of `run`.'),
  before: steps.optional().describe('Steps before the load.'),
  after: steps.optional().describe('Steps after the load, also when it failed.'),
  during: listOf(timedStep)
    .optional()
    .describe(
      '`{at, run, timeout}`: commands to run this long after the load starts. One that fails, or is due after the load, is an ERROR.',
    ),
  collect: filledMap(identifier, collector).optional().describe('Name → a [collector](#collectors).'),
  once: z
    .boolean()
    .optional()
    .describe('Run in the first measured round only, as for a soak. Its bars rest on that one measurement.'),
  only: listOf(filledText).optional().describe('The variants that it runs on.'),
  warmup: duration.optional().describe('For `k6`, `http` and `run`: this much unmeasured load first, in every run.'),
  'max-errors': z
    .union([share, z.record(z.string(), share)])
    .optional()
    .describe('The share of failed requests that a run may have, or variant → share. Default `1%`.'),
  'allow-restarts': z.boolean().optional().describe('Do not treat a pod or process that ends under load as an ERROR.'),
})
  .superRefine(exactlyOneOf(DRIVER_KINDS, 'A benchmark'))
  .superRefine(onlyBeside('run', ['parse', 'repeat', 'timeout', 'before-each', 'after-each']))
  .superRefine(onlyBeside(['k6', 'http', 'run'], ['warmup']))
  .superRefine(atMostOneOf(['stages', 'during']))
  .meta({ id: 'benchmark' });

export type BenchmarkSettings = z.output<typeof benchmark>;
export type K6Settings = z.output<typeof k6>;
export type HttpSettings = z.output<typeof http>;
export type ParseSettings = z.output<typeof parse>;
export type ProbeSettings = z.output<typeof probe>;
