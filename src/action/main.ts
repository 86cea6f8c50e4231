import { exitCodeOfFailure } from '../commands/signals';
import { ExperimentError, Interrupted, UsageError } from '../errors';
import { explained } from '../system/files';
import { logError } from './log';
import { runAction } from './run-action';

try {
  process.exitCode = await runAction();
} catch (thrown) {
  const error = explained(thrown);
  const isExpected = error instanceof UsageError || error instanceof ExperimentError || error instanceof Interrupted;
  logError(isExpected ? error.message : String((error as Error).stack ?? error));
  process.exitCode = exitCodeOfFailure(error);
}
// An abandoned download must not keep the step alive.
process.stdout.write('', () => process.exit());
