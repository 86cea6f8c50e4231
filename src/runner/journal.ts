import { ExperimentError, Interrupted, messageOf } from '../errors';
import type { Failure } from '../measure/observations';
import type { Notes } from '../pairings/pairing';
import { seenAt, type Warning } from '../warnings';

export type Phase =
  'tools' | 'build' | 'cluster and images' | 'setup' | 'deploy' | 'warm-up' | 'load' | 'undeploy' | 'teardown';

/** A failure, and what the gate was doing at the time. */
export class StageError extends ExperimentError {
  constructor(
    readonly stage: string,
    cause: ExperimentError,
  ) {
    super(cause.message, cause.output);
  }
}

export async function inStage<T>(stage: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ExperimentError && !(error instanceof StageError) ? new StageError(stage, error) : error;
  }
}

export function failureOf(thrown: unknown): Failure {
  const stage = thrown instanceof StageError ? thrown.stage : 'the run';
  if (thrown instanceof ExperimentError) return { stage, message: thrown.message, output: thrown.output };
  if (thrown instanceof Interrupted) return { stage, message: thrown.message, output: '' };
  const output = thrown instanceof Error ? (thrown.stack ?? '') : '';
  return { stage: 'perf-gate itself', message: `${messageOf(thrown)}. Please report this.`, output };
}

/** What is worth telling about an experiment besides its numbers. */
export class Journal implements Notes {
  constructor(
    /** The cell that its warnings name. */
    private readonly place = '',
    /** Lines for the report's description of the rig. */
    readonly facts = new Map<string, string>(),
    private readonly bySubject = new Map<string, Warning>(),
    private readonly clock = { start: performance.now(), isTiming: false, phaseMs: new Map<Phase, number>() },
  ) {}

  /** The same journal, for one cell. */
  at(place: string): Journal {
    return new Journal(place, this.facts, this.bySubject, this.clock);
  }

  /** The same journal, for a comparison whose warnings say nothing of the others. */
  withOwnWarnings(): Journal {
    return new Journal(this.place, this.facts, new Map(), this.clock);
  }

  get warnings(): Warning[] {
    return [...this.bySubject.values()];
  }

  /** Each kind of warning is given once for each subject, however many runs earn it. */
  warn(warning: Warning, subject = ''): void {
    const key = `${warning.code} ${subject}`;
    if (!this.bySubject.has(key)) this.bySubject.set(key, seenAt(this.place, warning));
  }

  warnOfEach(warnings: readonly Warning[]): void {
    for (const warning of warnings) this.warn(warning, warning.message);
  }

  /** Where the wall time went. The parts add up to all of it. */
  get phases(): [Phase | 'other', number][] {
    const { phaseMs, start } = this.clock;
    const timed = [...phaseMs.values()].reduce((total, ms) => total + ms, 0);
    return [...phaseMs, ['other', performance.now() - start - timed]];
  }

  /** Work that is timed inside another phase counts for that one alone. */
  async time<T>(phase: Phase, work: () => Promise<T>): Promise<T> {
    const { clock } = this;
    if (clock.isTiming) return work();
    clock.isTiming = true;
    const start = performance.now();
    try {
      return await work();
    } finally {
      clock.isTiming = false;
      clock.phaseMs.set(phase, (clock.phaseMs.get(phase) ?? 0) + performance.now() - start);
    }
  }
}
