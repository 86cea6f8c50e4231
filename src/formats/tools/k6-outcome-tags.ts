import { goesBySpeed, marksFailure, tellsOfFailure } from '../../measure/field-names';

const OF_AN_OUTCOME = /(^|_)(status|state|outcome|result|code|reason)$/;
/** More than these are data. */
const MOST_KINDS = 20;

/** A script may tag each count or time with how the operation went. The time of a failure is often a short one. */
export class OutcomeTags {
  readonly failed = new Map<string, number>();
  private readonly others = new Map<string, number>();

  /** The samples by each other outcome, whose meaning is unknown. */
  get kinds(): ReadonlyMap<string, number> {
    return this.others.size > MOST_KINDS ? new Map() : this.others;
  }

  add(metric: string, tags: Readonly<Record<string, string>>): void {
    for (const [tag, value] of Object.entries(tags)) {
      const name = `${metric}{${tag}:${value}}`;
      if (tellsOfFailure(value) || marksFailure(tag, value)) this.failed.set(name, (this.failed.get(name) ?? 0) + 1);
      else if (OF_AN_OUTCOME.test(tag) && !goesBySpeed(value) && this.others.size <= MOST_KINDS)
        this.others.set(name, (this.others.get(name) ?? 0) + 1);
    }
  }
}
