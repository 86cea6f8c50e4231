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
  chart: filledText.describe('A folder or archive, a URL, or a name in `repo`.'),
  repo: filledText.optional().describe("The URL of the chart's repository."),
  version: filledText.optional().describe("The chart's version in its repository."),
  release: filledText.optional().describe("Default: the chart's name."),
  namespace: filledText.optional().describe("Default: the variant's own."),
  values: listOf(filledText).optional().describe('Files of values.'),
  set: textMap.optional().describe('Values by key. Booleans and integers are typed, and commas are never split on.'),
  'set-string': textMap.optional().describe('Values that stay text.'),
}).meta({ id: 'helm' });

const wait = section({
  url: url.optional().describe('Wait until it answers below 400.'),
  headers: textMap.optional().describe('To send with it.'),
  contains: text.optional().describe('Text that the answer must have: the way to prove that a gate took effect.'),
  consecutive: count.optional().describe('How many good answers in a row. Default 1.'),
  pods: filledText.optional().describe('Wait until the pods with these labels are ready.'),
  namespace: filledText.optional().describe("Default: the variant's own."),
  ready: count.optional().describe('How many of them. Default: all.'),
})
  .superRefine(exactlyOneOf(['url', 'pods'], 'A wait'))
  .superRefine(onlyBeside('url', ['headers', 'contains', 'consecutive']))
  .superRefine(onlyBeside('pods', ['namespace', 'ready']))
  .meta({ id: 'wait' });

const kinds = {
  run: filledText.optional().describe('A command for bash, with `-eo pipefail`. Variables are in its environment.'),
  helm: shortFor('chart', helm).optional().describe('Installs or upgrades a chart.'),
  apply: filledText
    .optional()
    .describe('A manifest, a folder of them, or a kustomization. `${{ NAME }}` in them is a variable.'),
  restart: filledText.optional().describe('New pods for the workloads with these labels, or for `deployment/NAME`.'),
  wait: shortFor('url', wait).optional().describe('Waits for a URL or for pods.'),
  sleep: duration.optional().describe('A time to do nothing.'),
};

export type StepKind = keyof typeof kinds;
export const STEP_KINDS = Object.keys(kinds) as StepKind[];

const step = section({
  ...kinds,
  save: identifier.optional().describe('A variable to keep the trimmed stdout in.'),
  secret: z.boolean().optional().describe('Mask what is saved.'),
  background: z
    .boolean()
    .optional()
    .describe('Leave the command running until its run ends, or from `setup` until teardown.'),
  timeout: fixedDuration.optional().describe('How long the step may take.'),
})
  .superRefine(exactlyOneOf(STEP_KINDS, 'A step'))
  .superRefine(onlyBeside('run', ['save', 'background']))
  .superRefine(onlyBeside('save', ['secret']))
  .superRefine(atMostOneOf(['background', 'save']))
  .meta({ id: 'step' });

export const steps = listOf(shortFor('run', step));

/** For `build`, which runs before there is a cluster or a system. */
export const commands = steps.superRefine((all, context) => {
  for (const [index, { run, background }] of all.entries()) {
    const message = 'build takes only commands that run to their end. Move this step to setup or deploy.';
    if (run === undefined || background) context.addIssue({ code: 'custom', path: [index], message });
  }
});

export type Step = z.output<typeof step>;
export type HelmSettings = z.output<typeof helm>;
export type WaitSettings = z.output<typeof wait>;

/** Whether `chart` names a folder or archive on disk rather than something to fetch. */
export function isLocalChart({ chart, repo }: HelmSettings): boolean {
  return repo === undefined && !/^[a-z]+:\/\//.test(chart);
}
