import type { Benchmark } from '../config/config';
import type { Step } from '../config/step-schema';
import type { Driver } from './driver';
import { checkLateCrashes, checkSurvival } from './survival';

/** Each stage is some steps, with a window of its own for the collectors. */
export function stagesDriver(stages: Readonly<Record<string, readonly Step[]>>, benchmark: Benchmark): Driver {
  const { stageOrder } = benchmark;
  return {
    whyWhole: 'each stage is one turn',
    open(side) {
      const { deployment, window, isFirstRun } = side;
      const durations = new Map<string, number>();
      return {
        turns: stageOrder.length,
        async takeTurn(host, turn) {
          const stage = stageOrder[turn - 1] ?? '';
          const steps = stages[stage] ?? [];
          const replacesPods = steps.some(({ helm, apply, restart }) => helm ?? apply ?? restart);
          // A pod that the last stage killed would take the news with it.
          if (replacesPods && turn > 1 && isFirstRun) await checkLateCrashes(host, [side], benchmark);
          await window.open(stage);
          const start = performance.now();
          await deployment.perform(host, steps);
          durations.set(`${stage}.duration`, performance.now() - start);
          await checkSurvival(host, side, benchmark, { excusesDeletion: replacesPods });
          await deployment.settle(host);
          await window.close();
        },
        output: () => ({
          fields(name) {
            const value = durations.get(name);
            return value === undefined ? { missing: `there is no ${name}` } : { value };
          },
          attempts: [],
          warnings: [],
          log: `${JSON.stringify(Object.fromEntries(durations))}\n`,
        }),
      };
    },
  };
}
