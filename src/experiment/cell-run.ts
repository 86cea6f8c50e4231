import type { Config } from '../config/config';
import type { Pairing } from '../config/schema';
import { ExperimentError } from '../errors';
import type { Measurements, Run } from '../metrics/measurements';
import { type Cell, describeCell } from '../plan/cells';
import { type Host, withDeadline } from '../system/host';
import { listed, plural } from '../words';
import { RestlessSide } from './alternation';
import { type Journal, StageError } from './journal';
import { BenchmarkFailure, type RoundRunner, type Turn } from './rounds';

export interface CellState {
  readonly cell: Cell;
  /** As this cell sees it. */
  readonly config: Config;
  readonly measurements: Measurements;
  readonly pairing: Pairing;
  /** The budget ended it, so its last round is the final look. */
  readonly isOutOfTime: boolean;
  /** What broke it, in a sweep that went on. */
  readonly failure: ExperimentError | undefined;
  /** By name, those that failed while others went on. */
  readonly failedBenchmarks: ReadonlyMap<string, ExperimentError>;
  /** Its sides are known not to be able to run at once. */
  readonly cannotInterleave: boolean;
}

export interface Oversight {
  readonly journal: Journal;
  readonly shouldStop: (cell: CellState) => boolean;
  readonly onTurn: (turn: Turn, cell: CellState) => void;
  /** Called after every run. */
  readonly onProgress: () => void;
}

class OutOfTime extends Error {}

/** A round that the budget cuts after twice the longest one and this much more was not slow, but stuck. */
const STUCK_MS = 5000;

export function tooFewRounds(done: number, needed: number): ExperimentError {
  const message = `The budget allows ${plural(done, 'round')}, and a verdict needs ${needed}. Raise it, or shorten the benchmarks.`;
  return new StageError('budget', new ExperimentError(message));
}

/** The rounds of one cell, until it is told to stop. */
export class CellRun implements CellState {
  readonly cell: Cell;
  readonly config: Config;
  measurements: Measurements = { runs: [], rounds: 0 };
  pairing: Pairing;
  isOutOfTime = false;
  failure: ExperimentError | undefined;
  failedBenchmarks: ReadonlyMap<string, ExperimentError> = new Map();
  cannotInterleave = false;
  private readonly oversight: Oversight;
  private underWay: { turn: Turn; since: number } | undefined;
  private longestRoundMs = 0;

  constructor(cell: Cell, config: Config, oversight: Oversight) {
    this.cell = cell;
    this.config = config;
    this.pairing = config.pairing;
    this.oversight = oversight;
  }

  /** It stops at its share of the budget once it has the fewest rounds, and may take all that is left to get them. */
  async run(host: Host, runner: RoundRunner, { leftMs, shareMs }: { leftMs: number; shareMs: number }): Promise<void> {
    const work = (limited: Host): Promise<void> => this.measure(limited, runner, performance.now() + shareMs);
    try {
      await (Number.isFinite(leftMs)
        ? withDeadline(host, Math.max(0, leftMs), () => new OutOfTime(), work)
        : work(host));
    } catch (error) {
      // What goes wrong after a benchmark has failed may only be its echo.
      const [first] = this.failedBenchmarks.values();
      if (first && (error instanceof OutOfTime || error instanceof ExperimentError)) throw first;
      if (!(error instanceof OutOfTime)) throw error;
      if (this.measurements.rounds < this.config.rounds.min)
        throw tooFewRounds(this.measurements.rounds, this.config.rounds.min);
      this.refuseIfStuck();
      this.isOutOfTime = true;
    } finally {
      runner.warnOfWarming();
    }
  }

  private async measure(host: Host, runner: RoundRunner, deadline: number): Promise<void> {
    const { discard, min, max } = this.config.rounds;
    let lastRoundMs = 0;
    for (let index = 1; this.measurements.rounds < max; index++) {
      const start = performance.now();
      if (start + lastRoundMs > deadline && this.measurements.rounds >= min) throw new OutOfTime();
      const number = index <= discard ? 0 : this.measurements.rounds + 1;
      try {
        await this.runRound(host, runner, number, number === 0 ? `Discarded round ${index}` : `Round ${number}`);
      } catch (error) {
        if (!(error instanceof RestlessSide)) throw error;
        this.fallBackToFlip(host, error);
      }
      // The gate is an ERROR by now, so the other bars get only their first look.
      if (this.failedBenchmarks.size > 0 && this.measurements.rounds >= min) return;
      if (this.measurements.rounds > 0 && this.oversight.shouldStop(this)) return;
      lastRoundMs = performance.now() - start;
      this.longestRoundMs = Math.max(this.longestRoundMs, lastRoundMs);
    }
  }

  /** A benchmark that fails may leave its deployment broken, so the round starts again without it. */
  private async runRound(host: Host, runner: RoundRunner, number: number, name: string): Promise<void> {
    const { measurements } = this;
    try {
      await this.attemptRound(host, runner, number, name);
    } catch (error) {
      if (!(error instanceof BenchmarkFailure) || host.signal.aborted) throw error;
      if (this.failedBenchmarks.size + 1 === this.config.benchmarks.length) throw error;
      host.log(`${error.benchmark} failed, and the other benchmarks go on without it: ${error.message}`);
      this.failedBenchmarks = new Map([...this.failedBenchmarks, [error.benchmark, error]]);
      this.measurements = measurements;
      await this.runRound(host, runner, number, `${name} again`);
    }
  }

  private async attemptRound(host: Host, runner: RoundRunner, number: number, name: string): Promise<void> {
    const since = performance.now();
    const onTurn = (turn: Turn): void => {
      this.underWay = { turn, since };
      this.oversight.onTurn(turn, this);
    };
    const round = { number, name, pairing: this.pairing, without: [...this.failedBenchmarks.keys()] };
    for await (const finished of runner.run(host, round, onTurn)) {
      if (number === 0) continue;
      const runs: Run[] = [...this.measurements.runs, ...finished];
      this.measurements = { runs, rounds: Math.floor(runs.length / this.config.variants.length) };
      this.oversight.onProgress();
    }
    this.underWay = undefined;
  }

  /** The earlier rounds would give a verdict on a system that has since hung. */
  private refuseIfStuck(): void {
    if (!this.underWay) return;
    const { turn, since } = this.underWay;
    const ms = performance.now() - since;
    const cut = `The budget ran out ${Math.round(ms / 1000)} s into ${turn.round.name.toLowerCase()}, on ${listed(turn.variants)}`;
    if (ms > 2 * this.longestRoundMs + STUCK_MS)
      throw new StageError(
        'budget',
        new ExperimentError(
          `${cut}. No other round took half as long, so something hangs. To see what, give the steps a timeout.`,
        ),
      );
    this.oversight.journal.warn({ code: 'round-cut', message: `${cut}. That round does not count.` });
  }

  /** Rounds taken side by side are dropped whatever they showed, so this is no second chance at a verdict. */
  private fallBackToFlip(host: Host, { message: cause }: RestlessSide): void {
    const { journal } = this.oversight;
    const message = `${cause}, which would slow the other side and hide its own cost. The sides were measured one at a time instead.`;
    host.log(message);
    journal.warn({ code: 'idle-cpu', message }, describeCell(this.cell.labels));
    for (const { name } of this.config.benchmarks) journal.facts.delete(`Load of ${name}`);
    this.pairing = 'flip';
    this.cannotInterleave = true;
    this.measurements = { runs: [], rounds: 0 };
  }
}
