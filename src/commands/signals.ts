import { constants } from 'node:os';
import { EXIT } from '../analysis/outcome';
import { Interrupted, UsageError } from '../errors';

export function exitCodeOfFailure(error: unknown): number {
  if (error instanceof Interrupted) return 128 + constants.signals[error.signal];
  return error instanceof UsageError ? EXIT.usage : EXIT.error;
}

/** A runner sends SIGTERM 7.5 s after SIGINT. */
const CANCEL_MS = 6000;
const ECHO_MS = 300;

/**
 * The first signal stops the work and lets it clean up. The second, or on a runner the end of its patience,
 * ends the process at once and leaves the rest to the cleanup process or the post step.
 */
export function abortOnSignals(log: (message: string) => void, isOnARunner: boolean): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    const leave = (): never => process.exit(exitCodeOfFailure(new Interrupted(signal)));
    process.on(signal, () => {
      // timeout and npm send one stop twice: to the process, and to its group.
      if (controller.signal.aborted) return performance.now() > firstAt + ECHO_MS && leave();
      firstAt = performance.now();
      if (isOnARunner) setTimeout(leave, CANCEL_MS);
      log(`${signal}: cleaning up. A second one leaves at once.`);
      controller.abort(new Interrupted(signal));
    });
  }
  return controller.signal;
}
