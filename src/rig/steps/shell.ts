import type { Step } from '../../config/step-schema';
import { ExperimentError } from '../../errors';
import { MOST_BYTES, megabytes } from '../../limits';
import { describeExit } from '../../system/child';
import type { Host } from '../../system/host';
import { waitFor } from '../../system/run-tool';
import { shortCommand, transcript } from '../processes';
import type { StepContext } from './step';

export async function shellStep(
  host: Host,
  command: string,
  { save, secret, background }: Step,
  context: StepContext,
): Promise<void> {
  const name = shortCommand(command);
  const child = context.startShell(host, command);
  if (background) return context.processes.add(child, name, true);

  // A secret that a failing step printed has never been registered for masking, so its stdout is not shown at all.
  const output = (): string => (secret ? child.tail('stderr') : child.lastWords());
  const exit = await waitFor(host, child).catch((error: unknown) => {
    throw error instanceof ExperimentError && error.output === ''
      ? new ExperimentError(error.message, output())
      : error;
  });
  if (exit.code !== 0) {
    await child.stop();
    throw new ExperimentError(`The command "${name}" ${describeExit(exit)}.`, output());
  }
  if (save) {
    if (child.sizeOf('stdout') > MOST_BYTES.saved)
      throw new ExperimentError(
        `The command "${name}" printed over ${megabytes(MOST_BYTES.saved)}, too much to save as ${save}. Write it to a file.`,
      );
    const value = child.read('stdout').trim();
    if (secret) host.secrets.add(value);
    if (value === '') throw new ExperimentError(`The command "${name}" printed nothing to save as ${save}.`, output());
    if (value.includes('\0')) throw new ExperimentError(`The command "${name}" printed no text to save as ${save}.`);
    context.save(save, value);
  }
  if (child.isAlive()) return context.processes.add(child, name, false);
  context.note(transcript(name, child));
  child.discardOutput();
}
