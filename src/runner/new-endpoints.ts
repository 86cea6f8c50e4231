import type { Output } from '../drivers/driver';
import { ENDPOINT, partsIn } from '../measure/breakdown';

/** The load script comes from the change, so it may ask for endpoints that the baseline does not have yet. */
export class NewEndpoints {
  private readonly lacking = new Set<string>();
  /** The baseline has them after all, or the candidate lacks them too. */
  private readonly notNew = new Set<string>();

  /** Of the baseline and the candidate. The baseline runs first in the first measured round, so all sides leave out the same. */
  constructor(private readonly sides: readonly [string | undefined, string | undefined]) {}

  learnFrom(variant: string, { breakdown }: Output): void {
    const parts = [...partsIn(breakdown, ENDPOINT)];
    const unknown = parts.flatMap(([name, { tally }]) => (tally?.isUnknown ? name : []));
    const known = parts.flatMap(([name, { tally }]) => (tally && !tally.isUnknown ? name : []));
    const [baseline, candidate] = this.sides;
    // With no endpoint left, it is more likely the address that is wrong.
    if (variant === baseline && known.length > 0) for (const name of unknown) this.lacking.add(name);
    for (const name of variant === baseline ? known : variant === candidate ? unknown : []) this.notNew.add(name);
  }

  leaveOut(output: Output): Output {
    const names = new Set([...this.lacking].filter((name) => !this.notNew.has(name)));
    return (names.size > 0 && output.without?.(names)) || output;
  }
}
