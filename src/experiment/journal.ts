import { ExperimentError } from '../errors';
import type { Warning } from '../metrics/measurements';

export type Phase =
  'tools' | 'build' | 'cluster and images' | 'setup' | 'deploy' | 'warm-up' | 'load' | 'undeploy' | 'teardown';

/** A failure, and what the gate was doing at the time. */
export class StageError extends ExperimentError {
  readonly stage: string;

  constructor(stage: string, cause: ExperimentError) {
    super(cause.message, cause.output);
    this.stage = stage;
  }
}

export async function inStage<T>(stage: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ExperimentError && !(error instanceof StageError) ? new StageError(stage, error) : error;
  }
}

/** What is worth telling about an experiment besides its numbers. */
export class Journal {
  /** Lines for the report's description of the rig. */
  readonly facts = new Map<string, string>();
  /** The cell under way, which a warning names. */
  place = '';
  private readonly phaseMs = new Map<Phase, number>();
  private readonly start = performance.now();
  private isTiming = false;
  private readonly bySubject = new Map<string, Warning>();

  get warnings(): Warning[] {
    return [...this.bySubject.values()];
  }

  /** Each kind of warning is given once for each subject, however many runs earn it. */
  warn(warning: Warning, subject = ''): void {
    const key = `${warning.code} ${subject}`;
    const message = this.place === '' ? warning.message : `First seen at ${this.place}: ${warning.message}`;
    if (!this.bySubject.has(key)) this.bySubject.set(key, { ...warning, message });
  }

  warnOfEach(warnings: readonly Warning[]): void {
    for (const warning of warnings) this.warn(warning, warning.message);
  }

  /** Where the wall time went. The parts add up to all of it. */
  get phases(): [Phase | 'other', number][] {
    const timed = [...this.phaseMs.values()].reduce((total, ms) => total + ms, 0);
    return [...this.phaseMs, ['other', performance.now() - this.start - timed]];
  }

  /** Work that is timed inside another phase counts for that one alone. */
  async time<T>(phase: Phase, work: () => Promise<T>): Promise<T> {
    if (this.isTiming) return work();
    this.isTiming = true;
    const start = performance.now();
    try {
      return await work();
    } finally {
      this.isTiming = false;
      this.phaseMs.set(phase, (this.phaseMs.get(phase) ?? 0) + performance.now() - start);
    }
  }
}
