import * as core from '@actions/core';
import { UsageError } from '../errors';
import { EXIT } from '../results/outcome';
import { defused } from './log';
import { runAction } from './run-action';

try {
  process.exitCode = await runAction();
} catch (error) {
  const isUsage = error instanceof UsageError;
  core.error(defused(isUsage ? error.message : String((error as Error).stack ?? error)));
  process.exitCode = isUsage ? EXIT.usage : EXIT.error;
}
// An abandoned download must not keep the step alive.
process.stdout.write('', () => process.exit());
