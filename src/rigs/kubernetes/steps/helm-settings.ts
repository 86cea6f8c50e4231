import type * as z from 'zod';
import type { Step } from '../../../deployment/step';
import { filledText, listOf, section, textMap } from '../../../settings/values';

export const helmSchema = section({
  chart: filledText.describe('A folder or archive, a URL, or a name in `repo`.'),
  repo: filledText.optional().describe("The URL of the chart's repository."),
  version: filledText.optional().describe("The chart's version in its repository."),
  release: filledText.optional().describe("Default: the chart's name."),
  namespace: filledText.optional().describe("Default: the variant's own."),
  values: listOf(filledText).optional().describe('Files of values.'),
  set: textMap.optional().describe('Values by key. Booleans and integers are typed, and commas are never split on.'),
  'set-string': textMap.optional().describe('Values that stay text.'),
}).meta({ id: 'helm' });

export type HelmSettings = z.output<typeof helmSchema>;

/** Whether `chart` names a folder or archive on disk rather than something to fetch. */
export function isLocalChart({ chart, repo }: HelmSettings): boolean {
  return repo === undefined && !/^[a-z]+:\/\//.test(chart);
}

export function helmSettingsOf({ written }: Step): HelmSettings | undefined {
  return (written as { helm?: HelmSettings }).helm;
}
