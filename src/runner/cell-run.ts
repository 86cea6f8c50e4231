import type { Config } from '../config/config';
import { ExperimentError, messageOf } from '../errors';
import { type CellRecord, type Labels, type Observation, valuesByRound } from '../measure/observations';
import { type Pairing, PairingError, RepeatRound } from '../pairings/pairing';
import { describeCell } from '../settings/cells';
import { type Host, stoppable } from '../system/host';
import { listed, plural } from '../words';
import type { DueRound, Round, RunEvent, Turn } from './events';
import { failureOf, type Journal, StageError } from './journal';
import { PairingChecks, type PairingQuestions } from './pairing-checks';
import { BenchmarkFailure, type RoundRunner } from './rounds';

/** All that the runner asks of those who judge. */
export interface Questions extends PairingQuestions {
  shouldStop(cell: CellRecord): boolean;
  shouldProfile(cell: CellRecord): boolean;
}

interface TimeLimits {
  readonly leftMs: number;
  readonly shareMs: number;
}

class OutOfTime extends Error {}

/** A round that the budget cuts after twice the longest one and this much more was not slow, but stuck. */
const STUCK_MS = 5000;

export function tooFewRounds(done: number, needed: number): ExperimentError {
  const message = `The budget allows ${plural(done, 'round')}, and a verdict needs ${needed}. Raise it, or shorten the benchmarks.`;
  return new StageError('budget', new ExperimentError(message));
}

/** The rounds of one cell, until it is told to stop. */
export class CellRun {
  record: CellRecord;
  readonly place: string;
  readonly journal: Journal;
  private pairing: Pairing;
  private firstFailure: BenchmarkFailure | undefined;
  private underWay: { turn: Turn; since: number } | undefined;
  private longestRoundMs = 0;
  /** For the present pairing. */
  private checks: PairingChecks | undefined;

  /** `config` is as this cell sees it. */
  constructor(
    index: number,
    labels: Labels,
    readonly config: Config,
    journal: Journal,
    private readonly questions: Questions,
  ) {
    this.pairing = config.pairing;
    this.place = describeCell(labels);
    this.journal = journal.at(this.place);
    const untouched = { observations: [], rounds: 0, isOutOfTime: false, cannotInterleave: false };
    this.record = { ...untouched, index, labels, pairing: this.pairing.name, failedBenchmarks: new Map() };
  }

  update(change: Partial<CellRecord>): void {
    this.record = { ...this.record, ...change };
  }

  /** It stops at its share of the budget once it has the fewest rounds, and may take all that is left to get them. */
  async *run(host: Host, runner: RoundRunner, limits: TimeLimits): AsyncGenerator<RunEvent> {
    const deadline = performance.now() + limits.shareMs;
    try {
      yield* this.measureWithin(host, runner, limits);
      if (this.config.benchmarks.some(({ profile }) => profile) && this.questions.shouldProfile(this.record))
        yield* this.profile(host, runner, deadline - performance.now());
    } catch (error) {
      await runner.deployer.endShared(host).catch(() => {});
      throw error;
    }
    await runner.deployer.endShared(host);
  }

  private async *measureWithin(
    outer: Host,
    runner: RoundRunner,
    { leftMs, shareMs }: TimeLimits,
  ): AsyncGenerator<RunEvent> {
    outer.signal.throwIfAborted();
    const { host, stop, release } = stoppable(outer);
    const timer = Number.isFinite(leftMs) ? setTimeout(stop, Math.max(0, leftMs), new OutOfTime()) : undefined;
    try {
      const deadline = performance.now() + shareMs;
      do yield* this.measure(host, runner, deadline);
      while (!(yield* this.confirm(host, runner)));
    } catch (error) {
      // What goes wrong after a benchmark has failed may only be its echo.
      if (this.firstFailure && (error instanceof OutOfTime || error instanceof ExperimentError))
        throw this.firstFailure;
      if (!(error instanceof OutOfTime)) throw error;
      if (this.record.rounds < this.config.rounds.min) throw tooFewRounds(this.record.rounds, this.config.rounds.min);
      this.refuseIfStuck();
      this.update({ isOutOfTime: true });
    } finally {
      clearTimeout(timer);
      release();
    }
  }

  /** One more round, after the verdict. Nothing that goes wrong in it changes that, not even the end of the budget. */
  private async *profile(outer: Host, runner: RoundRunner, leftMs: number): AsyncGenerator<RunEvent> {
    const benchmarks = this.config.benchmarks.flatMap(({ name, profile }) => (profile ? name : []));
    const round: Round = { number: 0, name: 'Profile round', pairing: this.pairing, without: [], purpose: 'profiles' };
    const { host, stop, release } = stoppable(outer);
    const late = new OutOfTime('the budget left no time for it');
    const timer = Number.isFinite(leftMs) ? setTimeout(stop, Math.max(0, leftMs), late) : undefined;
    let failure: string | undefined;
    try {
      for await (const next of runner.run(host, round))
        if (!Array.isArray(next)) yield { kind: 'turn', turn: next, cell: this.record };
    } catch (error) {
      outer.signal.throwIfAborted();
      failure = messageOf(error).replace(/\.$/, '');
    } finally {
      clearTimeout(timer);
      release();
    }
    this.update({
      profiles: runner.profiles.records(
        benchmarks,
        this.config.variants.map(({ label }) => label),
        failure,
      ),
    });
  }

  private async *measure(host: Host, runner: RoundRunner, deadline: number): AsyncGenerator<RunEvent> {
    const { discard, min, max } = this.config.rounds;
    const barred = this.config.metrics.flatMap(({ label, bars }) => (bars.length > 0 ? label : []));
    let lastRoundMs = 0;
    for (let index = 1; this.record.rounds < max; index++) {
      const start = performance.now();
      if (start + lastRoundMs > deadline && this.record.rounds >= min) return this.update({ isOutOfTime: true });
      const number = index <= discard ? 0 : this.record.rounds + 1;
      let isInDoubt = false;
      try {
        const purpose = number === 0 && this.config.mayCutDiscarded ? 'priming' : undefined;
        const name = number === 0 ? `Discarded round ${index}` : `Round ${number}`;
        yield* this.checksFor(host, runner).runRound({ number, name, purpose, isFirst: index === 1 });
        isInDoubt = this.pairing.needsAnotherRound?.(valuesByRound(this.record, barred)) ?? false;
      } catch (error) {
        if (error instanceof RepeatRound) host.log(error.message);
        else if (error instanceof PairingError) this.fallBack(host, error);
        else throw error;
        this.underWay = undefined;
      }
      if (this.record.rounds > 0 && !isInDoubt && this.questions.shouldStop(this.record)) return;
      lastRoundMs = performance.now() - start;
      this.longestRoundMs = Math.max(this.longestRoundMs, lastRoundMs);
    }
  }

  /** Gives whether the rounds stand. */
  private async *confirm(host: Host, runner: RoundRunner): AsyncGenerator<RunEvent, boolean> {
    try {
      yield* this.checksFor(host, runner).confirm();
      return true;
    } catch (error) {
      if (!(error instanceof PairingError)) throw error;
      this.fallBack(host, error);
      return false;
    }
  }

  private checksFor(host: Host, runner: RoundRunner): PairingChecks {
    const { config, pairing } = this;
    const run = (round: DueRound): AsyncGenerator<RunEvent, Observation[]> => this.runRound(host, runner, round);
    const cell = { config, pairing, mayMixSides: runner.mayMixSides(pairing), record: () => this.record, run };
    this.checks ??= new PairingChecks(cell, this.questions);
    return this.checks;
  }

  /** A benchmark that fails may leave its deployment broken, so the round starts again without it. */
  private async *runRound(host: Host, runner: RoundRunner, due: DueRound): AsyncGenerator<RunEvent, Observation[]> {
    const { number, name } = due;
    const before = this.record;
    const round = { ...due, pairing: this.pairing, without: [...before.failedBenchmarks.keys()] };
    const since = performance.now();
    const observed: Observation[] = [];
    try {
      for await (const next of runner.run(host, round)) {
        if (!Array.isArray(next)) {
          this.underWay = { turn: next, since };
          yield { kind: 'turn', turn: next, cell: this.record };
          continue;
        }
        observed.push(...next);
        if (number > 0) {
          const observations = [...this.record.observations, ...next];
          const isWhole = this.config.variants.every(({ label }) =>
            observations.some((each) => each.round === number && each.variant === label),
          );
          this.update({ observations, rounds: isWhole ? number : number - 1 });
          yield { kind: 'observed' };
        }
      }
      this.underWay = undefined;
      if (due.isFirst && number === 0 && !before.discarded) this.update({ discarded: observed });
      return observed;
    } catch (error) {
      if (!(error instanceof BenchmarkFailure) || host.signal.aborted) throw error;
      if (round.without.length + 1 === this.config.benchmarks.length) throw error;
      host.log(`${error.benchmark} failed, and the other benchmarks go on without it: ${error.message}`);
      this.firstFailure ??= error;
      this.update({
        ...before,
        failedBenchmarks: new Map(before.failedBenchmarks).set(error.benchmark, failureOf(error)),
      });
      return yield* this.runRound(host, runner, { ...due, name: `${name} again` });
    }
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
    this.journal.warn({ code: 'round-cut', message: `${cut}. That round does not count.` });
  }

  /** The rounds so far are dropped whatever they showed, so this is no second chance at a verdict. */
  private fallBack(host: Host, { warning, fallback }: PairingError): void {
    host.log(warning.message);
    this.journal.warn(warning, this.place);
    for (const { name } of this.config.benchmarks) this.journal.facts.delete(`Load of ${name}`);
    this.pairing = fallback;
    this.checks = undefined;
    this.update({ pairing: fallback.name, cannotInterleave: true, observations: [], rounds: 0, isOutOfTime: false });
  }
}
