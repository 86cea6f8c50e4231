import type { Config } from '../config/config';
import type { CellRecord, Observation } from '../measure/observations';
import { flip } from '../pairings/flip';
import { type Pairing, PairingError } from '../pairings/pairing';
import { listed } from '../words';
import type { DueRound, RunEvent } from './events';

export interface PairingQuestions {
  /** Whether it would matter if the pairing had hidden a change. */
  shouldConfirm(cell: CellRecord): boolean;
  /** The names of the rows that a round with the sides apart contradicts. */
  hiddenByPairing(cell: CellRecord, apart: readonly Observation[]): string[];
  /** What has become worse for the baseline on a shared deployment, since its run before any other side's. */
  lastingEffect(cell: CellRecord, untouched: readonly Observation[]): string | undefined;
}

/** The cell whose pairing is checked. */
export interface CheckedCell {
  readonly config: Config;
  readonly pairing: Pairing;
  /** Some load may move between the sides in slices. */
  readonly mayMixSides: boolean;
  record(): CellRecord;
  /** Gives what the round observed. */
  run(round: DueRound): AsyncGenerator<RunEvent, readonly Observation[]>;
}

const CHECKS_APART = 2;

/** The extra runs that show whether one pairing makes the sides look alike. It throws a PairingError if so. */
export class PairingChecks {
  /** Of the first round, if the sides were apart in it. */
  private apart: readonly Observation[] | undefined;

  constructor(
    private readonly cell: CheckedCell,
    private readonly questions: PairingQuestions,
  ) {}

  async *runRound(round: DueRound): AsyncGenerator<RunEvent> {
    const { cell } = this;
    if (this.needsUntouchedRun && round.number > 0 && cell.mayMixSides)
      this.apart = yield* cell.run({ number: 0, name: 'Untouched system', purpose: 'untouched', isApart: true });
    const isApart = this.needsUntouchedRun || (round.isFirst === true && round.number === 0 && this.needsRunApart);
    const observed = yield* cell.run({ ...round, isApart });
    if (isApart) this.apart = observed;
    if (cell.pairing.deploysOnce) this.refuseLastingEffect();
  }

  /** Before a gate passes. */
  async *confirm(): AsyncGenerator<RunEvent> {
    const { cell, apart } = this;
    const inWholeTurns = cell.pairing.needsConfirming && cell.mayMixSides;
    const ranApart = cell.pairing.isSideBySide && apart;
    if (!(inWholeTurns || ranApart) || !this.questions.shouldConfirm(cell.record())) return;
    if (ranApart) yield* this.compareWith(ranApart);
    else yield* cell.run({ number: 0, name: 'Check in whole turns', purpose: 'confirmation' });
  }

  /** A shared deployment shows the baseline as it is only until another side has had load. */
  private get needsUntouchedRun(): boolean {
    const { config, pairing } = this.cell;
    return pairing.deploysOnce === true && !this.apart && config.variants.length > 1 && config.rounds.max > 1;
  }

  /** Sides on one disk may share a cache or a lock. Between a command's repeats, a side may catch up on work. */
  private get needsRunApart(): boolean {
    const { cluster, deploy, variants, benchmarks } = this.cell.config;
    const hasOneDisk = !cluster.rig.selector || this.cell.record().sharesAFolder === true;
    const mayHide = (hasOneDisk && deploy.length > 0) || benchmarks.some(({ driver }) => driver.isRepeated);
    return this.cell.pairing.isSideBySide && mayHide && variants.length > 1;
  }

  private refuseLastingEffect(): void {
    const baseline = this.cell.config.variants[0]?.label;
    const untouched = this.apart?.filter(({ variant }) => variant === baseline) ?? [];
    const change = this.questions.lastingEffect(this.cell.record(), untouched);
    const message = `The shared deployment did worse once every side had run than with ${baseline} alone: ${change}. That can make the sides look alike, so each got its own deployments instead.`;
    if (change) throw new PairingError({ code: 'slices-disagree', message }, flip);
  }

  /** The discarded round may have met a cold machine, so it only gives cause for more. */
  private async *compareWith(discarded: readonly Observation[]): AsyncGenerator<RunEvent> {
    const { cell, questions } = this;
    let hidden = questions.hiddenByPairing(cell.record(), discarded);
    for (let check = 1; check <= CHECKS_APART && hidden.length > 0; check++) {
      const apart = yield* cell.run({ number: 0, name: `Check ${check} with the sides apart`, isApart: true });
      hidden = questions.hiddenByPairing(cell.record(), apart).filter((name) => hidden.includes(name));
    }
    if (hidden.length === 0) return;
    const message = `${listed(hidden)} missed the bar whenever each side ran alone, so the sides may share a cache or a lock, or catch up on work while they rest. They were measured one at a time instead.`;
    throw new PairingError({ code: 'slices-disagree', message }, flip);
  }
}
