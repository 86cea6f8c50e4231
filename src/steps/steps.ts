import type * as z from 'zod';
import type { Step, StepKind } from '../deployment/step';
import { RIGS } from '../rigs/rigs';
import { describeChosen, onceChecked, sectionOf } from '../settings/kinds';
import { fixedDuration, listOf, shortFor } from '../settings/values';
import { shellStep } from './shell';
import { sleepStep } from './sleep';
import { waitStep } from './wait';

const STEPS: readonly StepKind[] = [shellStep, ...new Set(RIGS.flatMap((rig) => rig.steps ?? [])), waitStep, sleepStep];

export function stepOf(written: { readonly timeout?: string; readonly run?: string }): Step {
  const described = describeChosen(STEPS, written, undefined);
  return { ...described, written, timeout: written.timeout ?? described.defaultTimeout };
}

export const stepSchema = sectionOf(STEPS, 'A step', {
  timeout: fixedDuration.optional().describe('How long the step may take.'),
}).meta({ id: 'step' });

export const steps: z.ZodType<Step[]> = listOf(shortFor('run', stepSchema.transform(onceChecked(stepOf))));

/** For `build`, which runs before there is a cluster or a system. */
export const commands = steps.superRefine((all, context) => {
  for (const [index, { run, background }] of all.entries()) {
    const message = 'build takes only commands that run to their end. Move this step to setup or deploy.';
    if (run === undefined || background) context.addIssue({ code: 'custom', path: [index], message });
  }
});
