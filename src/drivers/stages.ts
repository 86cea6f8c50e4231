import * as z from 'zod';
import type { Step } from '../deployment/step';
import { workInText } from '../formats/printed-counts';
import { printedResultsIn } from '../formats/printed-results';
import { statusesInText, workOfStatuses } from '../formats/printed-statuses';
import { TIME } from '../measure/meaning';
import { joinWork, type Work } from '../measure/work';
import { atMostOneOf } from '../settings/rules';
import { filledMap, NOTHING } from '../settings/values';
import { steps } from '../steps/steps';
import { checkForCrashes, checkLateCrashes } from './crashes';
import type { DriverKind } from './description';
import type { Driver } from './driver';

type Stage = readonly [label: string, steps: readonly Step[]];

/** Each stage is some steps, with a window of its own for the collectors. */
export const stagesDriver: DriverKind<Record<string, Step[]>> = {
  key: 'stages',
  schema: filledMap(z.string(), z.preprocess((value) => value ?? [], steps).meta({ or: [NOTHING] })).describe(
    'Label → steps. The collectors are read after each.',
  ),
  rules: [atMostOneOf(['stages', 'during']), atMostOneOf(['stages', 'profile'])],
  describe(written, _, { inOrder }) {
    const stages = inOrder(['stages'], written);
    return {
      fieldNames: ['duration'],
      meaningOf: (name) => (name === 'duration' ? TIME : undefined),
      stages: stages.map(([label]) => label),
      templates: { stages: { any: [] } },
      stepLists: stages.map(([label, own]) => ({ path: ['stages', label], steps: own, precedesLoad: true })),
      create: ({ allowsRestarts }) => stagedLoad(stages, allowsRestarts),
    };
  },
};

function stagedLoad(stages: readonly Stage[], allowsRestarts: boolean): Driver {
  return {
    whyWhole: 'each stage is one turn',
    open(side) {
      const { deployment, window, isFirstRun } = side;
      const durations = new Map<string, number>();
      const printed: string[] = [];
      return {
        turns: stages.length,
        async takeTurn(host, turn) {
          const [stage = '', own = []] = stages[turn - 1] ?? [];
          const replacesPods = own.some(({ installs }) => installs);
          // A pod that the last stage killed would take the news with it.
          if (replacesPods && turn > 1 && isFirstRun) await checkLateCrashes(host, [side], allowsRestarts);
          await window.open(stage);
          const start = performance.now();
          printed.push(await deployment.performAndRead(host, own));
          durations.set(`${stage}.duration`, performance.now() - start);
          await checkForCrashes(host, side, allowsRestarts, { excusesDeletion: replacesPods });
          await deployment.settle(host);
          await window.close();
        },
        output: () => ({
          fields(name) {
            const value = durations.get(name);
            return value === undefined ? { missing: `there is no ${name}` } : { value };
          },
          attempts: [],
          work: workOfStages(printed),
          warnings: [],
          log: `${JSON.stringify(Object.fromEntries(durations))}\n`,
        }),
      };
    },
  };
}

function workOfStages(printed: readonly string[]): Work | undefined {
  const text = printed.join('\n');
  return joinWork([
    { requests: 0, ...printedResultsIn(text) },
    workInText(printed),
    workOfStatuses(statusesInText(text)),
  ]);
}
