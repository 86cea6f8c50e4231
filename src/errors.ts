/** The user asked for something that cannot be done as written. Exit code 2. */
export class UsageError extends Error {}

/** The experiment cannot answer: a step failed, or the rig broke. Exit code 3. */
export class ExperimentError extends Error {
  constructor(
    message: string,
    /** What the failing program or pod last said. */
    readonly output = '',
  ) {
    super(message);
  }
}

export class Interrupted extends Error {
  constructor(readonly signal: NodeJS.Signals) {
    super(`Interrupted by ${signal}.`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
