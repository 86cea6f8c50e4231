import { constants } from 'node:os';
import { Interrupted, UsageError } from '../errors';
import { EXIT } from '../results/outcome';

export function exitCodeOfFailure(error: unknown): number {
  if (error instanceof Interrupted) return 128 + constants.signals[error.signal];
  return error instanceof UsageError ? EXIT.usage : EXIT.error;
}

/** The first signal stops the work and lets it clean up; the second ends the process at once. */
export function abortOnSignals(log: (message: string) => void): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (controller.signal.aborted) process.exit(exitCodeOfFailure(new Interrupted(signal)));
      log(`${signal}: cleaning up. A second one leaves at once.`);
      controller.abort(new Interrupted(signal));
    });
  }
  return controller.signal;
}
