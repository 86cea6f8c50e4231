import { milliseconds } from '../../config/quantities';
import { STEP_KINDS, type Step, type StepKind } from '../../config/step-schema';
import { ExperimentError } from '../../errors';
import { type Host, sleep, withDeadline } from '../../system/host';
import { shortCommand } from '../processes';
import { applyStep } from './apply';
import { helmStep } from './helm';
import { restartStep } from './restart';
import { shellStep } from './shell';
import type { StepContext } from './step';
import { waitStep } from './wait';

type Settings = { [Kind in StepKind]: NonNullable<Step[Kind]> };
type Performer<Kind extends StepKind> = (
  host: Host,
  settings: Settings[Kind],
  context: StepContext,
  step: Step,
) => Promise<void>;

const STEPS: { [Kind in StepKind]: { perform: Performer<Kind>; timeout: string } } = {
  run: { perform: (host, command, context, step) => shellStep(host, command, step, context), timeout: '30m' },
  helm: { perform: helmStep, timeout: '10m' },
  apply: { perform: applyStep, timeout: '5m' },
  restart: { perform: (_, selector, context) => restartStep(selector, context), timeout: '5m' },
  wait: { perform: waitStep, timeout: '2m' },
  sleep: { perform: (host, time, { variables }) => sleep(host, milliseconds(variables.expand(time))), timeout: '24h' },
};

export function timeoutOf({ timeout }: Step, kind: StepKind): { text: string; ms: number } {
  const text = timeout ?? STEPS[kind].timeout;
  return { text, ms: milliseconds(text) };
}

export async function performStep(host: Host, step: Step, context: StepContext): Promise<void> {
  for (const kind of STEP_KINDS) {
    const settings = step[kind];
    if (settings === undefined) continue;
    const timeout = timeoutOf(step, kind);
    const what = step.run === undefined ? `The ${kind} step` : `The command "${shortCommand(step.run)}"`;
    const mend = step.run === undefined ? '' : ', or for a server add "background: true"';
    const late = (): Error =>
      new ExperimentError(`${what} was not done after ${timeout.text}. If it needs longer, give it a timeout${mend}.`);
    await withDeadline(host, timeout.ms, late, (limited) => perform(kind, limited, settings, context, step));
  }
}

function perform<Kind extends StepKind>(kind: Kind, ...call: Parameters<Performer<Kind>>): Promise<void> {
  return STEPS[kind].perform(...call);
}
