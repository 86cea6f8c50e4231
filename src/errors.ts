/** The user asked for something that cannot be done as written. Exit code 2. */
export class UsageError extends Error {}

/** The experiment cannot answer: a step failed, or the rig broke. Exit code 3. */
export class ExperimentError extends Error {
  /** What the failing program or pod last said. */
  readonly output: string;

  constructor(message: string, output = '') {
    super(message);
    this.output = output;
  }
}

export class Interrupted extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(`Interrupted by ${signal}.`);
    this.signal = signal;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
