import * as z from 'zod';
import { parseSelector } from '../formats/prometheus';
import { exactlyOneOf, needsBeside, onlyBeside } from './rules';
import { filledMap, filledText, identifier, readableBy, section, shortFor, textMap, url } from './values';

const by = z.enum(['pod']).optional();

const scrape = section({
  url: url.optional(),
  pods: filledText.optional(),
  namespace: filledText.optional(),
  port: filledText.optional(),
  path: filledText.optional(),
  by,
})
  .superRefine(exactlyOneOf(['url', 'pods'], 'A scrape'))
  .superRefine(onlyBeside('pods', ['namespace', 'port', 'path', 'by']))
  .superRefine(needsBeside('pods', 'port', 'the one that the pods serve their metrics on'));

const logs = section({
  pods: filledText.optional(),
  namespace: filledText.optional(),
  where: textMap.optional(),
}).superRefine(onlyBeside('pods', ['namespace']));

const kinds = {
  scrape: shortFor('url', scrape).optional(),
  pods: filledText.optional(),
  process: z.literal(true).optional(),
  logs: z.preprocess((value) => value ?? {}, shortFor('pods', logs)).optional(),
};

export type CollectorKind = keyof typeof kinds;
export const COLLECTOR_KINDS = Object.keys(kinds) as CollectorKind[];

export const collector = section({
  ...kinds,
  namespace: filledText.optional(),
  values: filledMap(identifier, filledText).optional(),
  by,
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
  });

export type CollectorSettings = z.output<typeof collector>;
export type ScrapeSettings = z.output<typeof scrape>;
export type LogsSettings = z.output<typeof logs>;
