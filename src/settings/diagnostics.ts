import type { Problem } from './problems';

/** What `validate` has to say about a config. */
export class Diagnostics {
  /** Sure to fail. */
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** What could not be looked at, and why. */
  readonly unchecked: Problem[] = [];

  /** An error, unless something that was not seen could put it right. `excuse` is a sentence that says what. */
  fault(problem: Problem, excuse: string | undefined): void {
    if (excuse === undefined) this.errors.push(problem);
    else this.warnings.push({ ...problem, message: `${problem.message} ${excuse}` });
  }
}
