import type { Output } from '../drivers/driver';
import { summaryOf } from '../drivers/load-summary';
import { rounded } from '../words';
import { flip } from './flip';
import { PairingError } from './pairing';

/** The first load met a cold system, and the machine's speed wanders, so only a large difference in every round tells. */
const LEAST = { factor: 1.5, ms: 1, rounds: 2 };
/** Failures are quick, and would make any later answer look slow. */
const MOST_FAILED = 0.1;

/** On a deployment that all sides share, a gate may go on slowing the system after it is switched off. The sides then look alike. */
export class LastingEffect {
  /** The baseline's latency before any other side had load. */
  private untouchedMs = Number.POSITIVE_INFINITY;
  private isTouched = false;
  private readonly laterMs: number[] = [];

  constructor(private readonly baseline: string) {}

  /** For every load and warm-up in turn. Throws once the baseline has stayed far slower than it began. */
  note(variants: readonly string[], outputs: readonly Output[], counts: boolean): void {
    const { meanMs, failed } = summaryOf(outputs[variants.indexOf(this.baseline)]);
    // The first round that counts is in slices, if the load allows.
    const isUntouched = !this.isTouched && variants[0] === this.baseline && (variants.length === 1 || !counts);
    if (isUntouched && failed.share < MOST_FAILED && meanMs < this.untouchedMs) this.untouchedMs = meanMs;
    if (!isUntouched && counts && variants.includes(this.baseline)) this.laterMs.push(meanMs);
    this.isTouched ||= variants.some((variant) => variant !== this.baseline);
    const leastMs = Math.min(...this.laterMs);
    const { untouchedMs } = this;
    if (!counts || this.laterMs.length < LEAST.rounds || !(leastMs > LEAST.factor * untouchedMs + LEAST.ms)) return;
    const message = `${this.baseline} answered in ${rounded(untouchedMs)} ms at first, and never in under ${rounded(leastMs)} ms once another side had run, so switching back may not undo the change. Each side got its own deployments instead.`;
    throw new PairingError({ code: 'slices-disagree', message }, flip);
  }
}
