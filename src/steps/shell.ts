import * as z from 'zod';
import { shortCommand, transcript } from '../deployment/processes';
import type { StepContext, StepKind } from '../deployment/step';
import { ExperimentError } from '../errors';
import { MOST_BYTES, megabytes } from '../limits';
import type { Keys } from '../settings/kinds';
import { atMostOneOf, onlyBeside } from '../settings/rules';
import { filledText, identifier } from '../settings/values';
import { describeExit } from '../system/child';
import type { Host } from '../system/host';
import { waitFor } from '../system/run-tool';

const beside = {
  save: identifier.optional().describe('A variable to keep the trimmed stdout in.'),
  secret: z.boolean().optional().describe('Mask what is saved.'),
  background: z.boolean().optional().describe('Leave it running until its run ends, or from `setup` until teardown.'),
};

export const shellStep: StepKind<string, Keys<typeof beside>> = {
  key: 'run',
  schema: filledText.describe('A command for bash, with `-eo pipefail`.'),
  beside,
  rules: [onlyBeside('save', ['secret']), atMostOneOf(['background', 'save'])],
  describe: (run, options) => ({
    defaultTimeout: '30m',
    run,
    save: options.save,
    background: options.background,
    perform: (host, context) => runCommand(host, run, options, context),
  }),
};

async function runCommand(
  host: Host,
  command: string,
  { save, secret, background }: Keys<typeof beside>,
  context: StepContext,
): Promise<void> {
  const name = shortCommand(command);
  const child = context.startShell(host, command);
  if (background) return context.processes.add(child, name, true);

  // A secret that a failing step printed has never been registered for masking, so its stdout is not shown at all.
  const output = (): string => (secret ? child.tail('stderr') : child.outputTail());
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
  if (!secret) context.notePrinted(command, `${child.tail('stdout')}\n${child.tail('stderr')}\n`);
  if (child.isAlive()) return context.processes.add(child, name, false);
  context.note(transcript(name, child));
  child.discardOutput();
}
