import * as z from 'zod';
import { parseSelector } from '../formats/prometheus';
import { exactlyOneOf, needsBeside, onlyBeside } from './rules';
import {
  filledMap,
  filledText,
  identifier,
  NOTHING,
  readableBy,
  SCALAR,
  section,
  shortFor,
  textMap,
  url,
} from './values';

const by = z.enum(['pod']).optional();

const scrape = section({
  url: url.optional().describe('The metrics of one process.'),
  pods: filledText.optional().describe('The labels of the pods to read.'),
  namespace: filledText.optional().describe("Default: the variant's own."),
  port: filledText.optional().describe('A number or a name.'),
  path: filledText.optional().describe('Default `/metrics`.'),
  headers: textMap.optional().describe('To send with it.'),
  by: by.describe('One value a pod instead of their sum.'),
})
  .superRefine(exactlyOneOf(['url', 'pods'], 'A scrape'))
  .superRefine(onlyBeside('pods', ['namespace', 'port', 'path', 'by']))
  .superRefine(needsBeside('pods', 'port', 'the one that the pods serve their metrics on'))
  .meta({ id: 'scrape' });

const logs = section({
  pods: filledText.optional().describe('The labels of the pods to read. Without it, the background processes.'),
  namespace: filledText.optional().describe("Default: the variant's own."),
  where: textMap.optional().describe('JSON path → the text that a line must have there.'),
})
  .superRefine(onlyBeside('pods', ['namespace']))
  .meta({ id: 'logs' });

const kinds = {
  scrape: shortFor('url', scrape).optional().describe('Prometheus text, from a URL or from pods.'),
  pods: filledText.optional().describe('CPU, memory, count and restarts of the pods with these labels.'),
  process: z.literal(true).optional().describe("CPU and memory of the run's background processes."),
  logs: z
    .preprocess((value) => value ?? {}, shortFor('pods', logs))
    .meta({ or: [SCALAR, NOTHING] })
    .optional()
    .describe('Series from JSON log lines.'),
};

export type CollectorKind = keyof typeof kinds;
export const COLLECTOR_KINDS = Object.keys(kinds) as CollectorKind[];

export const collector = section({
  ...kinds,
  namespace: filledText.optional().describe("Of `pods`. Default: the variant's own."),
  values: filledMap(identifier, filledText)
    .optional()
    .describe('Field → a Prometheus selector, or a JSON path in the logs.'),
  by: by.describe('One value a pod instead of their sum.'),
})
  .superRefine(exactlyOneOf(COLLECTOR_KINDS, 'A collector'))
  .superRefine(onlyBeside('pods', ['namespace']))
  .superRefine(onlyBeside('scrape', ['by']))
  .superRefine(onlyBeside(['scrape', 'logs'], ['values']))
  .superRefine(needsBeside('scrape', 'values', 'such as {hits: cache_hits_total}'))
  .superRefine(needsBeside('logs', 'values', 'such as {wait: timings.queue_ms}'))
  .superRefine(({ scrape: target, values = {} }, context) => {
    for (const [name, selector] of target ? Object.entries(values) : []) {
      for (const { message } of readableBy(parseSelector).safeParse(selector).error?.issues ?? [])
        context.addIssue({ code: 'custom', path: ['values', name], message });
    }
  })
  .meta({ id: 'collector' });

export type CollectorSettings = z.output<typeof collector>;
export type ScrapeSettings = z.output<typeof scrape>;
export type LogsSettings = z.output<typeof logs>;
