import { resolve } from 'node:path';
import { k6Meaning } from '../../formats/tools/k6';
import { selectorOf } from '../../formats/tools/k6-selection';
import { ENDPOINT } from '../../measure/breakdown';
import { parseDuration } from '../../measure/units';
import { shortFor } from '../../settings/values';
import { type DriverKind, warmup } from '../description';
import { placed } from '../placement';
import { K6Load } from './k6-load';
import { scriptFiles, scriptText, timeTrendsIn, variablesReadBy } from './script-text';
import { type K6Settings, k6Image, k6Schema } from './settings';
import { missedTarget, validateScript } from './validate';

export const k6Driver: DriverKind<K6Settings> = {
  key: 'k6',
  schema: shortFor('script', k6Schema).describe('A k6 script.'),
  beside: { warmup },
  describe(written, _, context) {
    const settings = placed(written, ['k6'], context);
    const { script, from } = settings;
    return {
      fieldNames: [],
      objectionToBy(by) {
        const meant = [ENDPOINT, 'scenario', 'group'].find(
          (each) => each !== by && each === by.toLowerCase().replace(/s$/, ''),
        );
        return meant && `Did you mean "${meant}"?`;
      },
      meaningOf(field) {
        const meaning = k6Meaning(field);
        const isTime =
          meaning.unit === undefined &&
          timeTrendsIn(scriptText(resolve(context.folder, script))).includes(selectorOf(field).metric);
        return isTime ? { unit: 'ms', isAssumed: true } : meaning;
      },
      templates: { k6: written },
      files: [{ path: ['k6', 'script'], name: script }],
      tools: ['k6'],
      from,
      podImage: (host) => k6Image(host, settings),
      scriptVariables(folder, variables) {
        const read = variablesReadBy(scriptText(resolve(folder, variables.expand(script))));
        // Its own `env` hides a gate or an address of the same name.
        return { ...read, names: read.names.filter((name) => !(name in (settings.env ?? {}))) };
      },
      mayCleanUp: (folder) => /\bteardown\b/.test(scriptText(resolve(folder, script))),
      sources: (folder) => [...scriptFiles(resolve(folder, script)).keys()],
      plannedMs: (folder, known) => plannedMs(settings, folder, known),
      validate: (around) => validateScript(settings, around),
      missedTarget: (around) => missedTarget(settings, around),
      create: (plan) => new K6Load(settings, plan),
    };
  },
};

/** Stages follow one another. Scenarios may not, so a script with them can come out too long. */
function plannedMs({ script, env }: K6Settings, folder: string, known: (text: string) => string): number {
  const text = scriptText(resolve(folder, known(script)));
  const durations = [...text.matchAll(/\bduration:\s*(?:["'](\w+)["']|__ENV\.(\w+))/g)].map(
    ([, written, name = '']) => parseDuration(known(written ?? env?.[name] ?? `$${name}`)) ?? Number.NaN,
  );
  return durations.length > 0 ? durations.reduce((total, ms) => total + ms) : Number.NaN;
}
