import * as z from 'zod';
import { atMostOneOf, exactlyOneOf, onlyBeside } from './rules';
import {
  count,
  duration,
  filledText,
  fixedDuration,
  identifier,
  listOf,
  section,
  shortFor,
  text,
  textMap,
  url,
} from './values';

const helm = section({
  chart: filledText,
  repo: filledText.optional(),
  version: filledText.optional(),
  release: filledText.optional(),
  namespace: filledText.optional(),
  values: listOf(filledText).optional(),
  set: textMap.optional(),
  'set-string': textMap.optional(),
});

const wait = section({
  url: url.optional(),
  headers: textMap.optional(),
  contains: text.optional(),
  consecutive: count.optional(),
  pods: filledText.optional(),
  namespace: filledText.optional(),
  ready: count.optional(),
})
  .superRefine(exactlyOneOf(['url', 'pods'], 'A wait'))
  .superRefine(onlyBeside('url', ['headers', 'contains', 'consecutive']))
  .superRefine(onlyBeside('pods', ['namespace', 'ready']));

const kinds = {
  run: filledText.optional(),
  helm: shortFor('chart', helm).optional(),
  apply: filledText.optional(),
  restart: filledText.optional(),
  wait: shortFor('url', wait).optional(),
  sleep: duration.optional(),
};

export type StepKind = keyof typeof kinds;
export const STEP_KINDS = Object.keys(kinds) as StepKind[];

const step = section({
  ...kinds,
  save: identifier.optional(),
  secret: z.boolean().optional(),
  background: z.boolean().optional(),
  timeout: fixedDuration.optional(),
})
  .superRefine(exactlyOneOf(STEP_KINDS, 'A step'))
  .superRefine(onlyBeside('run', ['save', 'background']))
  .superRefine(onlyBeside('save', ['secret']))
  .superRefine(atMostOneOf(['background', 'save']));

export const steps = listOf(shortFor('run', step));

export type Step = z.output<typeof step>;
export type HelmSettings = z.output<typeof helm>;
export type WaitSettings = z.output<typeof wait>;

/** Whether `chart` names a folder or archive on disk rather than something to fetch. */
export function isLocalChart({ chart, repo }: HelmSettings): boolean {
  return repo === undefined && !/^[a-z]+:\/\//.test(chart);
}
